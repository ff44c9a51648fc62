import type { Hook } from '@/hooks-client/hooks/context/hook'
import {
  noteProblem,
  readingStamp,
  readState,
  takeNews,
  updateState,
} from '@/hooks-client/team-file/state'
import { IN_A_HOOK, inBackground, isLarge } from './limits'

/** Imports the team file. While it is absent or unchanged, nothing more is loaded. */
export async function readAtStart(hook: Hook): Promise<void> {
  const stamp = readingStamp(hook)
  if (stamp !== readState(hook).read) {
    if (!stamp) hook.bestEffort(() => forgetFile(hook))
    else if (isLarge(hook.checkout))
      hook.bestEffort(() => inBackground(hook.checkout, '--read-only'))
    else {
      const { importTeamFile } = await import('@/hooks-client/team-file/import')
      hook.bestEffort(() => {
        if (!importTeamFile(hook, IN_A_HOOK.importMs).finished)
          inBackground(hook.checkout, '--read-only')
      })
    }
  }
  hook.bestEffort(() => {
    for (const news of takeNews(hook)) hook.notices.push(`Lehrgeld: ${news[hook.language]}`)
  })
}

function forgetFile(hook: Hook): void {
  updateState(hook, { read: undefined })
  noteProblem(hook, 'unusable', undefined)
}
