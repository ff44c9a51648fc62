import type { Version } from '@/app/_learning/editor/editor'
import type { Outcome } from '@/app/_page/outcome'
import type { Editable, Saved } from '@/lib/server/learnings/views'
import { edit, readEditable } from './actions'

export function versionOf({ start, subject, base }: Editable): Version<Saved> {
  return { start, subject, save: (patch) => edit({ ...base, patch }) }
}

export async function latestVersion(ref: string): Promise<Outcome<Version<Saved>>> {
  const read = await readEditable(ref)
  return read.ok ? { ok: true, value: versionOf(read.value) } : read
}
