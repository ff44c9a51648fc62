import { clausesOf, type Clause } from './clauses'
import type { Signal } from './model'
import { ownWords, partsOf, showsFailure } from './own-words'
import { plainCase } from './plain-cases'
import { moodOf } from './readings'
import { isReworded } from './reworded'
import { weigh } from './weigh'

export type { Signal }

interface PromptContext {
  /** The user's prompt before this one, to notice the same request in other words. */
  previousPrompt?: string
  /** The user has just interrupted the agent or refused a tool call. */
  interrupted?: boolean
  /** False while the agent has done nothing that could be judged. Defaults to true. */
  agentActed?: boolean
  /** The prompt before this one was a correction, so the agent's last work was its fix. */
  afterCorrection?: boolean
}

const CARRY_ON =
  /\b(?:continue|proceed|resume|go (?:on|ahead)|carry on|keep going|accident\w*|weiter(?:machen)?|fortfahren|versehen\w*)\b/

/** After an interruption, anything but "carry on", an apology, small talk or a question. */
function givesDirection(clauses: Clause[]): boolean {
  const aside = ['ok', 'yes', 'hmm', 'thanks', 'greeting', 'later', 'myfault']
  if (clauses.some(({ words }) => words.length <= 5 && CARRY_ON.test(words.join(' ')))) return false
  return clauses.some((clause) =>
    moodOf(clause) === 'question'
      ? clause.roles.includes('ask') && clause.roles.includes('task')
      : !aside.includes(clause.roles[0] ?? '') || clause.roles.includes('task'),
  )
}

/** "That didn't work" names nothing to look into, so it can only be about an earlier attempt. */
function isBareVerdict([first, ...rest]: Clause[]): boolean {
  const namesAThing = first?.roles.some((role) => ['the', 'task', 'word'].includes(role))
  return !namesAThing && rest.every((clause) => moodOf(clause) === 'request')
}

/** An opening "no" or a house rule. Before the agent has acted, any other complaint is a task. */
function isOutright(clauses: Clause[]): boolean {
  const opening = clauses[0]?.roles.filter((role) => role !== 'this' && role !== 'is').join()
  return (
    opening === 'no' || opening === 'wrong' || clauses.some(({ roles }) => roles.includes('custom'))
  )
}

/** What a prompt says about the agent's last piece of work. */
export function classifyPrompt(prompt: string, context: PromptContext = {}): Signal {
  const {
    previousPrompt,
    interrupted = false,
    agentActed = true,
    afterCorrection = false,
  } = context
  const { own, pasted } = partsOf(prompt)
  const clauses = clausesOf(own)
  if (clauses.length === 0) return agentActed && showsFailure(pasted) ? 'correction' : 'neither'
  // A correction that asks something gets an answer first, and no fix yet.
  const followsFix = afterCorrection && !previousPrompt?.includes('?')
  const signal = plainCase(clauses, followsFix) ?? weigh(clauses, pasted)
  if (!agentActed && !interrupted) {
    const isVerdict = isOutright(clauses) || (!pasted && isBareVerdict(clauses))
    return signal === 'correction' && isVerdict ? signal : 'neither'
  }
  if (signal !== 'neither') return signal
  if (interrupted && givesDirection(clauses)) return 'correction'
  return previousPrompt && isReworded(ownWords(previousPrompt), own) ? 'correction' : 'neither'
}
