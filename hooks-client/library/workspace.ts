import { resolve } from 'node:path'
import { notedCheckout } from '@/hooks-client/learnings/checkouts'
import { refreshKnowledgeBases } from '@/hooks-client/learnings/knowledge-base'
import type { SkillWorkspace } from '@/hooks-client/skills/files'
import { keptStore } from '@/hooks-client/store/kept-store'
import { storeFile } from '@/hooks-client/store/store'
import type { Options } from './api'
import { readOptions } from './arguments'

const storeAt = keptStore()

export function inWorkspace<Result>(
  options: Options,
  work: (workspace: SkillWorkspace) => Result,
): Result {
  const { cwd, home, claudeHome } = readOptions(options)
  const store = storeAt(storeFile(home && resolve(home)))
  const result = work({ store, checkout: notedCheckout(store, cwd), claudeHome })
  refreshKnowledgeBases(store)
  return result
}
