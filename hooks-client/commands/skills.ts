import { Option } from 'commander'
import { hostVariable } from '@/hooks-client/hosts/all/wires'
import { metersOf, warningsOf } from '@/hooks-client/skills/describe'
import { recordCorrection } from '@/hooks-client/skills/evidence'
import { readSkillText } from '@/hooks-client/skills/files'
import { limitWarnings } from '@/hooks-client/skills/limits'
import {
  diffLines,
  listSkills,
  needsDraft,
  shownEffect,
  showSkill,
  skillJson,
} from '@/hooks-client/skills/overview'
import {
  applyProposal,
  dismissProposal,
  ownToDecide,
  proposeGraduation,
  proposeText,
  rollBackSkill,
} from '@/hooks-client/skills/refine'
import type { OpenSkill } from '@/hooks-client/skills/refresh'
import { findLearning } from '@/hooks-client/store/learnings/find'
import { canAsk, confirm } from '@/hooks-client/terminal/ask'
import { facts, paragraphs, table } from '@/hooks-client/terminal/table'
import { paint, printable } from '@/hooks-client/terminal/text'
import {
  CORRECTION_TYPES,
  type CorrectionType,
  type SkillProposal,
} from '@/lib/domain/refinement/skill'
import { Refusal } from '@/lib/domain/refusal'
import { skillCommandWords } from '@/lib/i18n/cli/skills'
import { skillWords } from '@/lib/i18n/skills/skills'
import type { Cli } from './cli'
import { addCommand, asCount, type Commands } from './command'

export const skillCommands: Commands = (program, cli) => {
  const words = skillCommandWords[cli.language]
  const skills = program
    .command('skills')
    .description(words.skills)
    .hook('preAction', () => limitWarnings(cli).forEach((it) => cli.note(it[cli.language])))
  const add = (usage: string, summary: string, ...examples: string[]) =>
    addCommand(skills, cli, {
      usage,
      summary,
      examples: examples.map((it) => `skills ${it}`),
      decides: true,
    })

  add('list', words.list, 'list').action(() => printList(cli))

  add('show <name>', words.show, 'show release').action((name: string) =>
    reportDetails(cli, showSkill(cli, name)),
  )

  add('correct <name>', words.correct, 'correct release --type addition --note "Tag the commit."')
    .addOption(new Option('--type <type>', words.type).choices(CORRECTION_TYPES).default('rewrite'))
    .option('--note <text>', words.note)
    .option('--learning <id>', words.learning)
    .action((name: string, given: { type: CorrectionType; note?: string; learning?: string }) => {
      const learningIds = given.learning ? [findLearning(cli.store, given.learning).id] : []
      const sessionId = hostVariable('session')?.slice(0, 100) || 'cli'
      const { type, note } = given
      const open = recordCorrection(cli, name, { type, note, sessionId, learningIds })
      const count = words.counted(
        name,
        open.skill.corrections.length,
        open.rules.limits.min_corrections,
      )
      if (needsDraft(open)) reportDetails(cli, open)
      else report(cli, open, paragraphs(count, nextStep(cli, open)))
    })

  add('propose <name>', words.propose, 'propose release --file draft.md')
    .requiredOption('--file <path>', words.file)
    .action((name: string, { file }: { file: string }) =>
      reportDetails(cli, proposeText(cli, name, readSkillText(file), 'person')),
    )

  add('apply <name>', words.apply, 'apply release', 'apply release --yes')
    .option('--yes', words.yes)
    .action(async (name: string, { yes }: { yes?: boolean }) => {
      const open = applyProposal(cli, name, yes ? undefined : await confirmedProposal(cli, name))
      for (const warning of warningsOf(open, cli.language)) cli.note(warning)
      report(cli, open, words.applied(open.file.path, name))
    })

  add('dismiss <name>', words.dismiss, 'dismiss release').action((name: string) =>
    report(cli, dismissProposal(cli, name), words.dismissed(name)),
  )

  add('rollback <name>', words.rollback, 'rollback release', 'rollback release --to 1')
    .option('--to <version>', words.to, asCount(cli))
    .addOption(new Option('--yes').hideHelp())
    .action((name: string, { to }: { to?: number }) => {
      const open = rollBackSkill(cli, name, to)
      report(cli, open, words.rolledBack(open.file.path, open.skill.versions.at(-1)?.restores ?? 1))
    })
}

/** `graduate --embed`. */
export function embedLearning(cli: Cli, ref: string, target: string): void {
  reportDetails(cli, proposeGraduation(cli, ref, target))
}

/** The proposal to which the user said yes. */
async function confirmedProposal(cli: Cli, name: string): Promise<SkillProposal> {
  const open = ownToDecide(showSkill(cli, name))
  const { proposal } = open.skill
  if (canAsk() && proposal) {
    process.stderr.write(`${details(cli, open)}\n\n`)
    if (await confirm(skillCommandWords[cli.language].applyIt)) return proposal
  }
  throw new Refusal('forbidden', {
    en: `Nothing was changed: a skill changes only with your approval. See \`lehrgeld skills show ${name}\`, then confirm with --yes.`,
    de: `Nichts wurde geändert: Ein Skill ändert sich nur mit deiner Freigabe. Sieh dir \`lehrgeld skills show ${name}\` an und bestätige dann mit --yes.`,
  })
}

function report(cli: Cli, open: OpenSkill, text: string): void {
  cli.print(skillJson(open, cli.language), () => text)
}

function reportDetails(cli: Cli, open: OpenSkill): void {
  report(cli, open, paragraphs(details(cli, open), nextStep(cli, open)))
}

function nextStep({ language }: Cli, open: OpenSkill): string | null {
  const words = skillCommandWords[language]
  const { isShared, file, skill } = open
  if (needsDraft(open)) return words.draftNow(file.name)
  return skill.proposal && (isShared ? words.withReviewers : words.decideNow(file.name))
}

function printList(cli: Cli): void {
  const { language } = cli
  const [words, names] = [skillCommandWords[language], skillWords[language]]
  const skills = listSkills(cli)
  const json = skills.map((each) =>
    'problem' in each
      ? { ...each, proposal: null, problem: each.problem[language] }
      : skillJson(each, language),
  )
  const rows = skills.map((each) => {
    if ('problem' in each) return [each.name, String(each.corrections), each.problem[language], '']
    const [change, corrections, cooldown] = metersOf(each, language).map(([, value]) => value)
    const proposal = each.skill.approved ? words.onItsWay : each.skill.proposal && change
    const none = needsDraft(each) ? words.needsDraft : '–'
    return [each.file.name, corrections ?? '', proposal || none, cooldown ?? '']
  })
  const head = [names.skill, names.corrections, names.proposal, names.cooldown]
  cli.print(json, () => (rows.length ? table(head, rows) : words.none))
}

function details({ language }: Cli, open: OpenSkill): string {
  const names = skillWords[language]
  const { skill, file } = open
  const effect = shownEffect(open)
  const coloured = (line: string): string =>
    line[0] === '+' ? paint.green(line) : line[0] === '-' ? paint.red(line) : line
  const evidence = skill.corrections.map(({ at, type, note, file }) =>
    [at.slice(0, 10), names.types[type], note ?? file].filter(Boolean).join('  '),
  )
  const versions = skill.versions.map(({ at, kind, changePercent }, index) =>
    [index + 1, at.slice(0, 10), names.versionKinds[kind], names.percent(changePercent)].join('  '),
  )
  const lines = facts([
    [names.skill, file.path],
    ...metersOf(open, language),
    [names.evidence, evidence.join('\n')],
    [names.versions, versions.join('\n')],
    [names.effect, effect && names.effectText(effect)],
  ])
  return paragraphs(
    lines,
    skill.proposal && diffLines(skill.proposal).map(printable).map(coloured).join('\n'),
    warningsOf(open, language).join('\n'),
  )
}
