import type { Verdict } from '@/hooks-client/hosts/host'

type Part = 'settings' | 'disk' | 'store' | 'learnings' | 'hooks' | 'faults' | 'sync' | 'teamFile'

/** About a part of Lehrgeld, or about a host: then `check` is its name in camel case, and `host` its title. */
export type Finding = Verdict & ({ check: Part } | { check: string; host: string })
