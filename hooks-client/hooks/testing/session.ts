// Plays the host's side of a session against the real handler and a real store.
import { answerPayload } from '@/hooks-client/hooks/handle'
import { addLearning } from '@/hooks-client/learnings/add'
import { approveLearning } from '@/hooks-client/learnings/decide'
import type { Workspace } from '@/hooks-client/learnings/workspace'
import { parseLearningInput } from '@/lib/domain/learning/input'
import type { Learning } from '@/lib/domain/learning/learning'

interface Heard {
  /** What the agent gets as context. */
  context: string
  decision: string | undefined
  reason: string
  /** What the user alone sees. */
  notice: string
}

export function heard(output: string): Heard {
  const { hookSpecificOutput: specific = {}, systemMessage = '' } = JSON.parse(
    output.trim() || '{}',
  )
  return {
    context: specific.additionalContext ?? '',
    decision: specific.permissionDecision,
    reason: specific.permissionDecisionReason ?? '',
    notice: systemMessage,
  }
}

export const SILENCE = heard('')

let sessions = 0

/** A session that calls the handler in this process. `fields` go into every payload. */
export function hostSession({ store, checkout }: Workspace, fields: object = {}): HookSession {
  const hook = (payload: object) => answerPayload({ ...payload }, () => store)
  return hookSession(hook, { cwd: checkout.root, ...fields })
}

export type HookSession = ReturnType<typeof hookSession>

/** A session whose payloads `hook` answers. */
export function hookSession(hook: (payload: object) => Promise<string>, fields: { cwd: string }) {
  const place = { session_id: `session-${++sessions}`, ...fields }
  const send = async (hook_event_name: string, rest: object = {}): Promise<Heard> =>
    heard(await hook({ ...place, hook_event_name, ...rest }))
  const bash = (command: string) => ({ tool_name: 'Bash', tool_input: { command } })
  return {
    id: place.session_id,
    send,
    start: (source = 'startup') => send('SessionStart', { source }),
    say: (prompt: string) => send('UserPromptSubmit', { prompt }),
    tries: (command: string) => send('PreToolUse', bash(command)),
    ran: (command: string, stdout = '') =>
      send('PostToolUse', { ...bash(command), tool_response: { stdout } }),
    failed: (command: string, output: string) =>
      send('PostToolUseFailure', { ...bash(command), error: `Exit code 1\n${output}` }),
    edited: (file_path: string) =>
      send('PostToolUse', { tool_name: 'Edit', tool_input: { file_path } }),
  }
}

export const RESET_GUARD = {
  slug: 'no-hard-reset',
  type: 'guard',
  summary: 'Never reset the working tree with --hard.',
  problem: 'A day of uncommitted work was lost.',
  solution: 'Put changes aside with git stash -u.',
  triggers: { commandPatterns: ['\\bgit\\s+reset\\s+--hard'] },
}

/** Text that is like no other learning's, for tests that need many. */
export function numbered(number: number, fields: object = {}): object {
  const words = (field: string): string =>
    [1, 2, 3, 4].map((word) => `${field}${'x'.repeat(word)}${number}`).join(' ')
  return {
    slug: `number-${number}`,
    summary: words('rule'),
    problem: words('slip'),
    solution: words('cure'),
    ...fields,
  }
}

export function note(workspace: Workspace, input: object): Learning {
  const result = addLearning(workspace, parseLearningInput(input), 'cli')
  if (result.outcome !== 'added') throw new Error(`A duplicate of ${result.learning.slug}.`)
  return result.learning
}

export function rule(workspace: Workspace, input: object): Learning {
  return approveLearning(workspace, note(workspace, input).id)
}
