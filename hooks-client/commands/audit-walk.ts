// The audit as a conversation in the terminal. Each answer is saved at once.
import { actionOf, proposalText } from '@/hooks-client/effect/proposal-text'
import { acceptProposal, declineProposal, ownProposals } from '@/hooks-client/effect/proposals'
import { trialLines } from '@/hooks-client/effect/trial-lines'
import { mergeLearnings, promotedContent, promoteLearning } from '@/hooks-client/learnings/combine'
import {
  approveLearning,
  archiveLearning,
  keepOnly,
  rejectLearning,
} from '@/hooks-client/learnings/decide'
import { leadLabel } from '@/hooks-client/learnings/leads'
import { keepApart, openQuestions } from '@/hooks-client/learnings/open-questions'
import { changeLearning } from '@/hooks-client/store/learnings/changes'
import { findLearning } from '@/hooks-client/store/learnings/find'
import { dismissLead, openLeads } from '@/hooks-client/store/sessions/leads'
import { ask } from '@/hooks-client/terminal/ask'
import { facts, paragraphs } from '@/hooks-client/terminal/table'
import { paint, printable } from '@/hooks-client/terminal/text'
import { displayTypeOf } from '@/lib/domain/content/display-type'
import { isActive, isApproved, type Learning } from '@/lib/domain/learning/learning'
import { isRefusal } from '@/lib/domain/refusal'
import { auditWords } from '@/lib/i18n/cli/audit'
import { effectWords } from '@/lib/i18n/cli/effect'
import { learningWords } from '@/lib/i18n/cli/learning'
import { saveFromAnswers } from './add'
import type { Cli } from './cli'
import { noteSwitchedOff } from './combine'
import { learningText, wholeText } from './learning-details'
import { learningTable } from './learning-table'

interface Question {
  title: string
  text: string
  /** The learnings that it is about; it is dropped if an earlier answer ended one of them. */
  about: Learning[]
  isAnswered?: () => boolean
  answers: [label: string, act: () => unknown][]
}

export async function walkThrough(cli: Cli): Promise<void> {
  const words = auditWords[cli.language]
  const questions = [...learningQuestions(cli), ...proposalQuestions(cli), ...leadQuestions(cli)]
  for (const [index, question] of questions.entries()) {
    if (!question.about.every(({ id }) => isActive(findLearning(cli.store, id)))) continue
    if (question.isAnswered?.()) continue
    const choices = question.answers.map(
      ([label], number) => `${paint.cyan(String(number + 1))} ${label}`,
    )
    const heading = paint.bold(`${index + 1}/${questions.length}  ${question.title}`)
    console.log(
      `\n${paragraphs(heading, question.text, [...choices, paint.dim(words.otherKeys)].join('\n'))}`,
    )
    if ((await answer(cli, question)) === 'quit') return
  }
  console.log(questions.length ? `\n${words.done}` : words.nothingOpen)
}

async function answer(cli: Cli, { answers }: Question): Promise<'next' | 'quit'> {
  for (;;) {
    const typed = await ask('>')
    if (typed === '') return 'next'
    if (typed.toLowerCase() === 'q') return 'quit'
    const [, act] = answers[Number(typed) - 1] ?? []
    if (!act) continue
    try {
      await act()
      return 'next'
    } catch (error) {
      if (!isRefusal(error)) throw error
      cli.note(error.sentence[cli.language])
    }
  }
}

function learningQuestions(cli: Cli): Question[] {
  const { store, language } = cli
  const { titles, answers, reasons, why, teamDecides } = auditWords[language]
  const open = openQuestions(cli)
  const sideBySide = (
    title: string,
    about: Learning[],
    choices: Question['answers'],
  ): Question => ({
    title,
    about,
    text: learningTable(about, language, true),
    answers: [...choices, [answers.keepAll, () => leaveAsTheyAre(cli, about)]],
  })
  const keep = (kept: Learning, group: Learning[]): Question['answers'][number] => [
    (isApproved(kept) ? answers.keepOnly : answers.keepAndApprove)(kept.slug),
    () => {
      keepOnly(cli, kept, group, reasons.contradicted(kept.slug))
      for (const { id, slug, audience } of group)
        if (id !== kept.id && audience === 'team') cli.note(teamDecides(slug))
    },
  ]
  return [
    ...open.conflicts.map((group) =>
      sideBySide(
        titles.conflicts,
        group,
        group.map((kept) => keep(kept, group)),
      ),
    ),
    ...open.duplicates.map(([copy, kept]) =>
      sideBySide(
        titles.duplicates,
        [copy, kept],
        [
          [
            answers.mergeInto(kept.slug),
            () => noteSwitchedOff(cli, mergeLearnings(store, kept.id, [copy.id]), [copy]),
          ],
        ],
      ),
    ),
    ...open.pending.map((learning): Question => ({
      title: `${titles.pending}: ${learning.slug}`,
      about: [learning],
      isAnswered: () => isApproved(findLearning(store, learning.id)),
      get text() {
        return paragraphs(
          wholeText(learning, language),
          printable(trialLines(cli, learning).join('\n')),
        )
      },
      answers: [
        [answers.approve, () => approveLearning(cli, learning.id)],
        [answers.reject, async () => rejectLearning(cli, learning.id, await ask(why))],
        [answers.discard, () => archiveLearning(cli, learning.id, reasons.discarded)],
      ],
    })),
    ...open.promotions.map((group) =>
      sideBySide(
        titles.promotions,
        group,
        group.map((wording) => promotion(cli, wording, group)),
      ),
    ),
  ]
}

function promotion(cli: Cli, wording: Learning, group: Learning[]): Question['answers'][number] {
  const type = learningWords[cli.language].types[displayTypeOf(promotedContent(wording, group))]
  const ids = group.map(({ id }) => id)
  return [
    auditWords[cli.language].answers.promote(type, wording.slug),
    () => noteSwitchedOff(cli, promoteLearning(cli.store, wording.id, ids).global, group),
  ]
}

function proposalQuestions(cli: Cli): Question[] {
  const { actions, keep } = effectWords[cli.language]
  return ownProposals(cli).map((proposal) => ({
    title: `${auditWords[cli.language].titles.proposals}: ${proposal.learning.slug}`,
    about: [proposal.learning],
    text: paragraphs(
      learningText(proposal.learning, cli.language),
      printable(proposalText(cli, proposal)),
    ),
    answers: [
      [actions[actionOf(proposal)], () => acceptProposal(cli, proposal)],
      [keep, () => declineProposal(cli.store, proposal)],
    ],
  }))
}

function leaveAsTheyAre({ store }: Cli, group: Learning[]): void {
  keepApart(store, group)
  for (const { id, conflictsWith } of group) {
    const settled = group.filter((other) => conflictsWith.includes(other.id))
    changeLearning(
      store,
      id,
      settled.map((other) => ({ kind: 'conflict', with: other.id, settled: true })),
    )
  }
}

function leadQuestions(cli: Cli): Question[] {
  const { titles, answers, task } = auditWords[cli.language]
  return openLeads(cli.store, cli.checkout.project.name).map((lead) => ({
    title: titles.leads,
    about: [],
    text: facts([
      [task, lead.task],
      [leadLabel(lead, cli.language), lead.text],
    ]),
    answers: [
      [answers.write, () => saveFromAnswers(cli).then(() => dismissLead(cli.store, lead.id))],
      [answers.discard, () => dismissLead(cli.store, lead.id)],
    ],
  }))
}
