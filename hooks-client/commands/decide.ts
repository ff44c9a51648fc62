import { missingPathLines } from '@/hooks-client/effect/trial-lines'
import {
  approveLearning,
  archiveLearning,
  graduateLearning,
  muteLearning,
  rateLearning,
  rejectLearning,
  restoreLearning,
} from '@/hooks-client/learnings/decide'
import { findLearning } from '@/hooks-client/store/learnings/find'
import { isShared } from '@/hooks-client/store/learnings/sharing'
import { readSyncState } from '@/hooks-client/store/sync/state'
import { formatConfidence } from '@/lib/domain/confidence/points'
import { toLearningJson } from '@/lib/domain/learning/json'
import { isActive, isApproved, type Learning } from '@/lib/domain/learning/learning'
import { publishesAtOnce } from '@/lib/domain/team/publishing'
import { decideWords } from '@/lib/i18n/cli/decide'
import { skillCommandWords } from '@/lib/i18n/cli/skills'
import { addCommand, asPoints, type Commands } from './command'
import { wholeText } from './learning-details'
import { embedLearning } from './skills'
import { tooWeakToFire } from './too-weak'

type Say = (slug: string, confidence: string) => string

export const decideCommands: Commands = (program, cli) => {
  const words = decideWords[cli.language]
  const line = (learning: Learning, say: Say): string =>
    [say(learning.slug, formatConfidence(learning.tally.points)), tooWeakToFire(cli, learning)]
      .filter(Boolean)
      .join('\n')
  const reportOne = (learning: Learning, say: Say): void =>
    cli.print(toLearningJson(learning), () => line(learning, say))
  /** All or none: one unknown name leaves the others as they were. */
  const decideAll = (names: string[], decide: typeof approveLearning, say: Say): Learning[] => {
    const learnings = cli.store.db.write(() => names.map((name) => decide(cli, name)))
    cli.print(learnings.map(toLearningJson), () =>
      learnings.map((each) => line(each, say)).join('\n'),
    )
    return learnings
  }

  addCommand(program, cli, {
    usage: 'approve <ids...>',
    summary: words.approve,
    examples: ['approve use-pnpm', 'approve use-pnpm 01KD9Z'],
    decides: true,
  }).action((names: string[]) => {
    // All of this text goes to the team, and the user may know only the learning's name.
    for (const learning of cli.json ? [] : names.map((name) => findLearning(cli.store, name))) {
      if (isActive(learning) && !isApproved(learning))
        console.log(`${wholeText(learning, cli.language)}\n`)
    }
    const approved = decideAll(names, approveLearning, words.approved)
    for (const line of approved.flatMap((each) => missingPathLines(cli, each))) cli.note(line)
    const { account, publish } = readSyncState(cli.store.db)
    const needsReview = (learning: Learning): boolean =>
      isShared(cli.store.db, learning.id) &&
      learning.audience === 'author' &&
      !publishesAtOnce(publish ?? 'review', learning)
    if (account && !cli.json && approved.some(needsReview)) cli.note(words.toReview(account.url))
  })

  addCommand(program, cli, {
    usage: 'reject <id>',
    summary: words.reject,
    examples: ['reject use-pnpm --reason "Only true for the old client"'],
    decides: true,
  })
    .requiredOption('--reason <text>', words.reason)
    .action((name: string, { reason }: { reason: string }) =>
      reportOne(rejectLearning(cli, name, reason), words.rejected),
    )

  addCommand(program, cli, {
    usage: 'archive <id>',
    summary: words.archive,
    examples: ['archive use-pnpm --reason "We moved to Bun"'],
    decides: true,
  })
    .requiredOption('--reason <text>', words.reason)
    .action((name: string, { reason }: { reason: string }) => {
      const learning = archiveLearning(cli, name, reason)
      reportOne(learning, learning.audience === 'team' ? words.retirementProposed : words.archived)
    })

  const restore = addCommand(program, cli, {
    usage: 'restore [ids...]',
    summary: words.restore,
    examples: ['restore use-pnpm', 'restore --ids use-pnpm,01KD9Z'],
    decides: true,
  })
    .option('--ids <list>', words.ids)
    .action((given: string[], { ids = '' }: { ids?: string }): void => {
      const names = [...given, ...ids.split(',')].map((name) => name.trim()).filter(Boolean)
      if (names.length === 0) restore.error(words.restoreUsage)
      decideAll(names, restoreLearning, words.restored)
    })

  addCommand(program, cli, {
    usage: 'graduate <id> <target>',
    summary: words.graduate,
    examples: ['graduate use-pnpm skill:release', 'graduate use-pnpm agent:reviewer --embed'],
    decides: true,
  })
    .option('--embed', skillCommandWords[cli.language].embed)
    .action((name: string, target: string, { embed }: { embed?: boolean }) =>
      embed
        ? embedLearning(cli, name, target)
        : reportOne(graduateLearning(cli, name, target), words.graduated),
    )

  for (const [command, kind] of [
    ['boost', 'helped'],
    ['decay', 'failed'],
  ] as const) {
    addCommand(program, cli, {
      usage: `${command} <id>`,
      summary: words[command],
      examples: [`${command} use-pnpm`, `${command} use-pnpm --delta 0.05`],
      decides: true,
    })
      .option('--delta <number>', words.delta, asPoints(cli))
      .action((name: string, { delta }: { delta?: number }) =>
        reportOne(rateLearning(cli, name, kind, delta), words.rated),
      )
  }

  for (const command of ['mute', 'unmute'] as const) {
    addCommand(program, cli, {
      usage: `${command} <id>`,
      summary: words[command],
      examples: [`${command} use-pnpm`],
      decides: true,
    }).action((name: string) =>
      reportOne(muteLearning(cli, name, command === 'mute'), words[`${command}d`]),
    )
  }
}
