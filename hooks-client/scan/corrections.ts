import type { Moment } from '@/hooks-client/hosts/host'
import { excerpt } from '@/lib/domain/redaction/excerpt'
import { classifyPrompt } from '@/lib/domain/signals/classify'
import { ownWords } from '@/lib/domain/signals/own-words'
import { statedRule } from '@/lib/domain/signals/stated-rule'
import { subjectOf } from '@/lib/domain/signals/subject'
import { teaches } from '@/lib/domain/signals/teaching'
import type { Finding } from './finding'

const MAX_SAID_LENGTH = 300

/** Follows one session's prompts, and picks out stated rules and corrections that teach something. */
export class Corrections {
  private previous: string | undefined
  private task: string | null = null
  private interrupted = false
  private agentActed = false

  see(moment: Moment): Finding[] {
    if (moment.kind === 'prompt') return this.judge(moment.text)
    if (moment.kind === 'interrupt') this.interrupted = true
    this.agentActed = true
    return []
  }

  private judge(prompt: string): Finding[] {
    const text = excerpt(ownWords(prompt), MAX_SAID_LENGTH).replace(/\s+/g, ' ')
    if (!text) return []
    const { previous: previousPrompt, interrupted, agentActed, task } = this
    const signal = classifyPrompt(prompt, { previousPrompt, interrupted, agentActed })
    this.previous = text
    this.interrupted = false
    if (signal === 'neither') this.task = text
    const lesson = statedRule(prompt) ?? (signal === 'correction' && teaches(prompt) ? text : '')
    const said = excerpt(lesson, MAX_SAID_LENGTH).replace(/\s+/g, ' ')
    const terms = subjectOf(said)
    return terms.length ? [{ kind: 'correction', task, text: said, terms }] : []
  }
}
