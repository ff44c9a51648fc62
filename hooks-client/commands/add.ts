import { text as readAll } from 'node:stream/consumers'
import { Option } from 'commander'
import { flawLines, missingPathLines } from '@/hooks-client/effect/trial-lines'
import { addLearning, type AddResult } from '@/hooks-client/learnings/add'
import { recordLearning } from '@/hooks-client/learnings/record'
import { redactionLines } from '@/hooks-client/learnings/whole-text'
import { ask, canAsk, confirm } from '@/hooks-client/terminal/ask'
import { paragraphs } from '@/hooks-client/terminal/table'
import {
  CATEGORIES,
  contentOf,
  TEXT_FIELDS,
  textFor,
  type Category,
} from '@/lib/domain/content/content'
import { styleProblems } from '@/lib/domain/content/style'
import { isInputField, parseLearningInput } from '@/lib/domain/learning/input'
import { toLearningJson } from '@/lib/domain/learning/json'
import { isActive, type Learning } from '@/lib/domain/learning/learning'
import { addWords } from '@/lib/i18n/cli/add'
import type { Cli } from './cli'
import { addCommand, asPoints, parseJsonArgument, type Commands } from './command'
import { wholeText } from './learning-details'

const EXAMPLE = {
  summary: 'Use pnpm instead of npm in this repository.',
  problem: 'npm install creates a second lockfile.',
  solution: 'Install packages with pnpm add.',
  trigger: 'npm install',
}

export const addCommands: Commands = (program, cli) => {
  const words = addWords[cli.language]

  const add = addCommand(program, cli, {
    usage: 'add [object]',
    summary: words.add,
    examples: [
      'add',
      `add '${JSON.stringify(EXAMPLE)}'`,
      `add '{"summary":"Write commit messages in English."}'`,
      'add < learning.json',
    ],
    decides: false,
  })
    .option('--force', words.force)
    .action(async (object: string | undefined, options: { force?: boolean }) => {
      if (!object && canAsk()) return saveFromAnswers(cli, options)
      const json = object && object !== '-' ? object : await readAll(process.stdin)
      if (!json.trim()) add.error(words.needsObject)
      const given = parseJsonArgument(json)
      const result = addLearning(cli, parseLearningInput(given), 'cli', options)
      const printed = toLearningJson(result.learning)
      const ignored = Object.keys(given as object).filter(
        (name) => !isInputField(name) && !(name in printed),
      )
      if (ignored.length > 0) cli.note(words.ignored(ignored.join(', ')))
      report(cli, result)
    })

  addCommand(program, cli, {
    usage: 'record <topic> <key> <value>',
    summary: words.record,
    examples: ['record git stash "git stash -u also takes untracked files" --category gotcha'],
    decides: false,
  })
    // A value may begin with a flag: "--no-verify skips the hooks".
    .allowUnknownOption()
    .addOption(new Option('--category <category>', words.category).choices(CATEGORIES))
    .option('--confidence <number>', words.confidence, asPoints(cli))
    .action(
      (
        topic: string,
        key: string,
        value: string,
        options: { category?: Category; confidence?: number },
      ) => {
        const recording = {
          topic,
          key,
          value,
          category: options.category,
          points: options.confidence,
        }
        const { learning, isNew } = recordLearning(cli, recording)
        noteRedactions(cli, learning)
        if (!isActive(learning)) cli.note(words.restoreInstead(learning.slug))
        cli.print({ ...toLearningJson(learning), isNew }, () =>
          isNew
            ? words.saved(learning.slug)
            : words.seenAgain(learning.slug, learning.tally.observations),
        )
      },
    )
}

function report(cli: Cli, result: AddResult): void {
  const words = addWords[cli.language]
  const { learning } = result
  const { slug, id } = learning
  if (result.outcome === 'duplicate') {
    const known = words.duplicate(slug, id, textFor(learning.content, cli.language).rule)
    const next = result.counted
      ? words.counted
      : isActive(learning)
        ? words.editInstead
        : words.restoreInstead
    cli.note(
      result.mayForce
        ? `${similarTo(cli, learning)}\n${words.forceIt(slug)}`
        : `${known}\n${next(slug)}`,
    )
    const { appliesTo } = learning.content
    if (appliesTo) cli.note(words.narrower(slug, appliesTo.join(', ')))
    process.exitCode = 1
    return
  }
  for (const other of result.conflicts)
    cli.note(words.conflict(other.slug, textFor(other.content, cli.language).rule))
  for (const other of result.recurrences) cli.note(words.recurrence(other.project ?? '', slug))
  for (const line of flawLines(learning.content, cli.language)) cli.note(line)
  for (const line of missingPathLines(cli, learning)) cli.note(line)
  if (cli.json) noteRedactions(cli, learning)
  cli.print(toLearningJson(learning), () =>
    paragraphs(wholeText(learning, cli.language), words.saved(slug)),
  )
}

export function noteRedactions(cli: Cli, { content }: Learning): void {
  for (const line of redactionLines(content, cli.language)) cli.note(line)
}

function similarTo({ language }: Cli, { slug, id, content }: Learning): string {
  const { rule, mistake } = textFor(content, language)
  return addWords[language].similar(slug, id, rule, mistake)
}

/** Asks field by field, and again at once where an answer would be refused. */
export async function saveFromAnswers(cli: Cli, options?: { force?: boolean }): Promise<void> {
  const { language } = cli
  const { questions } = addWords[language]
  const text = { rule: '', mistake: '', correction: '' }
  for (const field of TEXT_FIELDS) {
    const question = field === 'correction' && !text.mistake ? questions.example : questions[field]
    for (;;) {
      text[field] = await ask(question)
      const problems = styleProblems(contentOf({ language, text: { [language]: text } }))
      const problem = problems.find((each) => each.field.endsWith(field))
      if (!problem) break
      cli.note(problem.sentence[language])
    }
  }
  const topic = await ask(questions.topic)
  const trigger = await ask(questions.trigger)
  const flat = {
    summary: text.rule,
    problem: text.mistake,
    solution: text.correction,
    topic,
    trigger,
  }
  const input = parseLearningInput(flat)
  const result = addLearning(cli, input, 'cli', options)
  if (result.outcome === 'added' || !result.mayForce) return report(cli, result)
  cli.note(similarTo(cli, result.learning))
  if (await confirm(questions.anyway)) report(cli, addLearning(cli, input, 'cli', { force: true }))
  else process.exitCode = 1
}
