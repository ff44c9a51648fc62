import type { Call, Outcome } from '@/hooks-client/hosts/event'
import { seenThroughPipes } from '@/hooks-client/hosts/hidden-failures'
import type { Moment } from '@/hooks-client/hosts/host'
import { ruleAgainst } from '@/hooks-client/learnings/withheld'
import type { Workspace } from '@/hooks-client/learnings/workspace'
import type { Language } from '@/lib/domain/content/content'
import { isLookingAround, isRetryOf, stillShows } from '@/lib/domain/errors/failure'
import { judgeFix, type Episode } from '@/lib/domain/errors/judge'
import { shortCommand } from '@/lib/domain/errors/short-command'
import { diagnose } from '@/lib/domain/errors/signature'
import { MAX_CALLS_WAITED, MAX_OPEN_FAILURES } from '@/lib/domain/learning/capture'
import { excerpt } from '@/lib/domain/redaction/excerpt'
import { scanWords } from '@/lib/i18n/cli/scan'
import type { Finding } from './finding'

const MAX_QUOTE_LENGTH = 240
const CALLS_KEPT = 50

type Failure = Omit<Episode, 'worked'> & { signature: string }

/** Follows one agent's commands, and picks out each failure that another command put right. */
export class Fixes {
  private readonly running = new Map<string, Call>()
  private failures: Failure[] = []

  constructor(
    private readonly workspace: Workspace,
    private readonly language: Language,
  ) {}

  see(moment: Moment): Finding[] {
    if (moment.kind === 'call') {
      if (this.running.size === CALLS_KEPT) this.running.clear()
      this.running.set(moment.call.id, { ...moment.call, content: undefined })
    }
    const call = moment.kind === 'result' && this.running.get(moment.callId)
    if (!call) return []
    this.running.delete(call.id)
    return this.after(
      seenThroughPipes({
        call,
        result: moment.failed ? 'failed' : 'worked',
        output: moment.output,
      }),
    )
  }

  private after({ call, result, output }: Outcome): Finding[] {
    if (call.kind === 'write' && result === 'worked')
      for (const open of this.failures) open.filesEdited = true
    if (!call.command || (result === 'worked' && this.failures.length === 0)) return []
    const command = shortCommand(call.command)
    const retried = this.failures.filter(
      ({ failed, headline }) =>
        isRetryOf(failed, command, headline) &&
        (result === 'failed' || !stillShows(output, headline)),
    )
    const others = this.failures.filter((open) => !retried.includes(open))
    if (result === 'failed') {
      const opened = { ...diagnose(output), failed: command, steps: [], filesEdited: false }
      this.failures = [...others, opened].slice(-MAX_OPEN_FAILURES)
      return []
    }
    if (!isLookingAround(command)) for (const { steps } of others) steps.push(command)
    this.failures = others.filter(({ steps }) => steps.length <= MAX_CALLS_WAITED)
    return retried.flatMap((failure) => this.findingOf(failure, command))
  }

  private findingOf(failure: Failure, worked: string): Finding[] {
    const judgement = judgeFix({ ...failure, worked })
    if ('objection' in judgement || ruleAgainst(this.workspace, judgement.commands)) return []
    const quote = (text: string): string => excerpt(text, MAX_QUOTE_LENGTH).replace(/\s+/g, ' ')
    const text = scanWords[this.language].fix(
      quote(failure.failed),
      quote(failure.headline),
      [...new Set([...judgement.commands, worked])].map(quote),
    )
    return [{ kind: 'fix', task: null, text, terms: [failure.signature] }]
  }
}
