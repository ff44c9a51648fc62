import { actionOf, evidenceText, proposalText } from '@/hooks-client/effect/proposal-text'
import { ownProposals, type OwnProposal } from '@/hooks-client/effect/proposals'
import { flawLines } from '@/hooks-client/effect/trial-lines'
import { openQuestions, type OpenQuestions } from '@/hooks-client/learnings/open-questions'
import { whyWithheld, withheldLines } from '@/hooks-client/learnings/withheld'
import { openLeads, type Lead } from '@/hooks-client/store/sessions/leads'
import { canAsk } from '@/hooks-client/terminal/ask'
import { paragraphs } from '@/hooks-client/terminal/table'
import { paint, printable } from '@/hooks-client/terminal/text'
import { flawsOf } from '@/lib/domain/effect/flaws'
import { toLearningJson } from '@/lib/domain/learning/json'
import type { Learning } from '@/lib/domain/learning/learning'
import { auditWords } from '@/lib/i18n/cli/audit'
import { effectWords } from '@/lib/i18n/cli/effect'
import { walkThrough } from './audit-walk'
import type { Cli } from './cli'
import { addCommand, type Commands } from './command'
import { leadTable } from './lead-table'
import { learningTable } from './learning-table'

export const auditCommands: Commands = (program, cli) => {
  const words = auditWords[cli.language]

  addCommand(program, cli, {
    usage: 'audit',
    summary: words.audit,
    examples: ['audit', 'audit --json'],
    decides: false,
  }).action(async () => {
    if (canAsk() && !cli.json) return walkThrough(cli)
    const open = openQuestions(cli)
    const leads = openLeads(cli.store, cli.checkout.project.name)
    const proposals = ownProposals(cli)
    const groups = (all: Learning[][]): unknown => all.map((group) => group.map(toLearningJson))
    cli.print(
      {
        pending: open.pending.map((learning) => ({
          ...toLearningJson(learning),
          flaws: flawsOf(learning.content),
          withheld: whyWithheld(cli, learning),
        })),
        proposals: proposals.map((proposal) => ({
          kind: proposal.kind,
          hardenTo: proposal.hardenTo,
          cause: proposal.evidence.cause,
          evidence: evidenceText(proposal, cli.language),
          learning: toLearningJson(proposal.learning),
        })),
        conflicts: groups(open.conflicts),
        duplicates: groups(open.duplicates),
        promotions: groups(open.promotions),
        leads,
      },
      () => overview(cli, open, proposals, leads) || words.nothingOpen,
    )
  })
}

function overview(cli: Cli, open: OpenQuestions, proposals: OwnProposal[], leads: Lead[]): string {
  const { language } = cli
  const { titles, howTo } = auditWords[language]
  const section = (name: keyof typeof titles, blocks: string[]): string | false =>
    blocks.length > 0 &&
    [paint.bold(titles[name]), blocks.join('\n\n'), paint.dim(howTo[name])].join('\n')
  const tables = (groups: Learning[][]): string[] =>
    groups.map((group) => learningTable(group, language, true))
  const flagged = open.pending.flatMap((learning) =>
    [...withheldLines(cli, learning), ...flawLines(learning.content, language)].map((line) =>
      paint.yellow(printable(`${learning.slug}: ${line}`)),
    ),
  )
  const proposed = proposals.map((proposal) => {
    const action = effectWords[language].actions[actionOf(proposal)]
    return `${paint.cyan(proposal.learning.slug)}: ${action}\n${printable(proposalText(cli, proposal))}`
  })
  return paragraphs(
    section(
      'pending',
      open.pending.length ? [learningTable(open.pending, language), ...flagged] : [],
    ),
    section('proposals', proposed),
    section('conflicts', tables(open.conflicts)),
    section('duplicates', tables(open.duplicates)),
    section('promotions', tables(open.promotions)),
    section('leads', leads.length ? [leadTable(leads, language)] : []),
  )
}
