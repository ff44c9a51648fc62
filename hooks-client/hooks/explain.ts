// What the hooks would do, through their own code, in a fresh session and without changing anything.
import { DEFAULT_WIRE } from '@/hooks-client/hosts/all/wires'
import { kindOf } from '@/hooks-client/hosts/claude-code/wire'
import type { Call } from '@/hooks-client/hosts/event'
import type { Workspace } from '@/hooks-client/learnings/workspace'
import type { Offer } from '@/lib/domain/delivery/budget'
import { legacySignaturesOf } from '@/lib/domain/errors/legacy-signature'
import { diagnose, type Diagnosis } from '@/lib/domain/errors/signature'
import { detectLanguage } from '@/lib/domain/language/detect'
import type { Learning } from '@/lib/domain/learning/learning'
import { isMachineMade, ownWords } from '@/lib/domain/signals/own-words'
import { Hook } from './context/hook'
import { deliverAtPrompt } from './delivery/at-prompt'
import { decideToolCall, findingsFor } from './delivery/at-tool'
import { deliverFixes } from './errors/failed'
import { judgePrompt, type Judged } from './noticing/noticing'
import { ownCommandsIn } from './own-calls/recognise'

export interface Explained {
  learnings: Learning[]
  /** What the agent would get. */
  paragraphs: string[]
}

function dryRun({ store }: Workspace, cwd = process.cwd()): Hook {
  const place = { sessionId: store.clock.newId(), agentId: '', cwd }
  return new Hook(place, () => store, DEFAULT_WIRE, true)
}

export function explainPrompt(workspace: Workspace, prompt: string): Explained & Judged {
  if (isMachineMade(prompt)) return { signal: 'neither', rule: null, learnings: [], paragraphs: [] }
  const hook = dryRun(workspace)
  hook.session.language = detectLanguage(ownWords(prompt))
  return { ...judgePrompt(hook, prompt), ...deliverAtPrompt(hook, prompt) }
}

export function explainCall(
  workspace: Workspace,
  subject: Pick<Call, 'command' | 'path' | 'content'> & { tool?: string },
): Explained & { offers: Offer[]; blocked: boolean; notices: string[] } {
  const hook = dryRun(workspace)
  const tool = subject.tool ?? (subject.command === undefined ? 'Edit' : 'Bash')
  const call: Call = { ...subject, tool, id: '', kind: kindOf(tool) }
  const { alone } = ownCommandsIn(call, hook.settings.wrappers)
  const { offers, unchecked } = alone ? { offers: [], unchecked: [] } : findingsFor(hook, call)
  const { deny, context, ask } = decideToolCall(hook, call, { offers, unchecked })
  return {
    offers,
    learnings: offers.map(({ learning }) => learning),
    paragraphs: deny ?? context ?? [],
    blocked: deny !== undefined,
    notices: ask ? [...hook.notices, ask] : hook.notices,
  }
}

export function explainError(
  workspace: Workspace,
  output: string,
  cwd = workspace.checkout.root,
): Explained & Diagnosis {
  const diagnosis = diagnose(output)
  const hook = dryRun(workspace, cwd)
  return { ...diagnosis, ...deliverFixes(hook, diagnosis, legacySignaturesOf(output)) }
}
