import type { Hook } from '@/hooks-client/hooks/context/hook'
import { digest } from '@/hooks-client/machine/digest'
import { teamFileFacts } from '@/hooks-client/store/learnings/for-hooks'
import { isLinked } from '@/hooks-client/store/sync/links'
import { fileStamp, noteProblem, readState, updateState } from '@/hooks-client/team-file/state'
import { IN_A_HOOK, inBackground, isLarge } from './limits'

/** Writes the team file if anything in it could have changed, and starts the push. */
export async function writeAtEnd(hook: Hook): Promise<void> {
  const { autoPush } = hook.settings
  const { count, stamp } = shareable(hook)
  const writingStamp = (): string => `${stamp} ${fileStamp(hook.checkout)} ${autoPush}`
  const mayDiffer = count > 0 || fileStamp(hook.checkout) !== null
  if (mayDiffer && writingStamp() !== readState(hook).written) {
    if (count > IN_A_HOOK.learnings || isLarge(hook.checkout))
      return hook.bestEffort(() => inBackground(hook.checkout, ...(autoPush ? ['--push'] : [])))
    const { exportTeamFile } = await import('@/hooks-client/team-file/export')
    hook.bestEffort(() => {
      const outcome = exportTeamFile(hook, { unlessPushed: autoPush })
      if (outcome !== 'postponed') updateState(hook, { written: writingStamp() })
    })
  }
  hook.bestEffort(() => {
    const file = fileStamp(hook.checkout)
    if (autoPush && file && file !== readState(hook).settled) inBackground(hook.checkout, '--push')
    else noteProblem(hook, 'unpushed', undefined)
  })
}

/** How many learnings could be in the file, and a stamp of all about them that decides it. */
function shareable({ store: { db }, scopes, checkout }: Hook): { count: number; stamp: string } {
  const { count, facts } = teamFileFacts(db, scopes)
  return { count, stamp: digest([facts, isLinked(db, checkout.project.name)].join()) }
}
