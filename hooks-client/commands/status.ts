import { openQuestions } from '@/hooks-client/learnings/open-questions'
import { recentFaults } from '@/hooks-client/machine/fault-log'
import { hookActivity } from '@/hooks-client/store/sessions/activity'
import { waitingInInbox, waitingInWords } from '@/hooks-client/sync/inbox'
import { projectFileProblem, syncOverview, type EditConflict } from '@/hooks-client/sync/overview'
import { teamFileProblems } from '@/hooks-client/team-file/state'
import { facts, paragraphs } from '@/hooks-client/terminal/table'
import { oneLine, paint } from '@/hooks-client/terminal/text'
import { localTime } from '@/hooks-client/terminal/time'
import { differences, isWithin } from '@/lib/domain/content/differences'
import { statusWords } from '@/lib/i18n/cli/status'
import { inboxLineWords } from '@/lib/i18n/sync/inbox'
import type { Cli } from './cli'
import { addCommand, type Commands } from './command'

const FAULTS_SHOWN = 3

export const statusCommands: Commands = (program, cli) => {
  addCommand(program, cli, {
    usage: 'status',
    summary: statusWords[cli.language].status,
    examples: ['status', 'status --json'],
    decides: false,
  }).action(() => {
    const status = statusOf(cli)
    cli.print(status, () => inWords(cli, status))
  })
}

function statusOf(cli: Cli) {
  const { pending, conflicts } = openQuestions(cli)
  return {
    ...syncOverview(cli.store, cli.language),
    project: cli.checkout.project.name,
    projectAliases: cli.checkout.project.aliases ?? [],
    projectFile: projectFileProblem(cli, cli.language),
    inbox: waitingInInbox(cli.store.db),
    pending: pending.length,
    ruleConflicts: conflicts.length,
    paused: cli.settings.paused,
    hooks: hookActivity(cli.store),
    teamFile: teamFileProblems(cli).map((problem) => problem[cli.language]),
    faults: recentFaults(FAULTS_SHOWN),
  }
}

function inWords({ language }: Cli, status: ReturnType<typeof statusOf>): string {
  const words = statusWords[language]
  const { server, email, project, linked, lastSync, failure, hooks, inbox } = status
  const when = (time: string): string => localTime(time, language)
  const ifAny = (count: number, say: (count: number) => string = String) =>
    count > 0 ? say(count) : null
  const section = (title: string, lines: string[]) =>
    lines.length > 0 && [paint.bold(title), ...lines.map((line) => `- ${oneLine(line)}`)].join('\n')
  const corrections = hooks.lastCorrection
    ? words.lastCorrection(when(hooks.lastCorrection))
    : words.noCorrections
  return paragraphs(
    facts([
      [words.server, server ? words.loggedInAs(server, email ?? '') : words.noServer],
      [
        words.project,
        !server
          ? project
          : linked.includes(project)
            ? words.linked(project)
            : words.notLinked(project),
      ],
      [words.aliases, status.projectAliases.join('\n')],
      [words.otherLinks, linked.filter((name) => name !== project).join('\n')],
      [words.lastSync, server && (lastSync ? when(lastSync) : words.never)],
      [words.newerClient, status.upgrade && `${status.upgrade} (\`lehrgeld upgrade\`)`],
      [words.failing, failure && words.failingSince(when(failure.since), failure.cause)],
      [words.unsent, server && status.unsent],
      [words.held, ifAny(status.held, words.heldUntil)],
      [words.inReview, ifAny(status.inReview)],
      [
        inboxLineWords[language].label,
        inbox &&
          (inbox.count > 0
            ? `${waitingInWords(inbox, language)}: ${inbox.url}`
            : inboxLineWords[language].empty),
      ],
      [words.pending, ifAny(status.pending, words.runAudit)],
      [words.ruleConflicts, ifAny(status.ruleConflicts, words.runAudit)],
      [
        words.hooks,
        status.paused
          ? words.paused
          : hooks.lastRun
            ? `${words.lastRun(when(hooks.lastRun))} ${corrections}`
            : words.neverRan,
      ],
    ]),
    ...status.editConflicts.map((conflict) => conflictInWords(words, conflict)),
    section(
      words.parked(status.parked),
      status.parkedOperations.map(({ about, cause }) => `${about}: ${cause}`),
    ),
    status.projectFile,
    section(words.teamFile, status.teamFile),
    section(words.messages, status.messages),
    section(
      words.faults,
      status.faults.map(({ at, during, cause }) => `${when(at)}, ${during}: ${cause}`),
    ),
  )
}

function conflictInWords(
  words: typeof statusWords.en,
  { slug, yours, theirs, clashes }: EditConflict,
): string {
  const all = differences(theirs, yours)
  const clashing = all.filter(({ field }) => clashes.some((path) => isWithin(field, path)))
  const sides = (clashing.length > 0 ? clashing : all).flatMap(
    ({ field, before, after }): [string, string][] => [
      [words.yours(field), after || '–'],
      [words.theirs(field), before || '–'],
    ],
  )
  return `${paint.bold(words.conflict(slug))}\n${facts(sides)}`
}
