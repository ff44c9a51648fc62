import { createInterface } from 'node:readline'
import {
  explainCall,
  explainError,
  explainPrompt,
  type Explained,
} from '@/hooks-client/hooks/explain'
import { overrideGuard } from '@/hooks-client/learnings/override'
import { withoutBom } from '@/hooks-client/machine/files'
import { OVERRIDE_MINUTES } from '@/hooks-client/store/sessions/overrides'
import { facts, paragraphs } from '@/hooks-client/terminal/table'
import { printable } from '@/hooks-client/terminal/text'
import { canBlock } from '@/lib/domain/content/content'
import { framed } from '@/lib/domain/delivery/text'
import { toLearningJson } from '@/lib/domain/learning/json'
import type { Learning } from '@/lib/domain/learning/learning'
import { relateRules } from '@/lib/domain/similarity/relation'
import { effectWords } from '@/lib/i18n/cli/effect'
import { explainWords } from '@/lib/i18n/cli/explain'
import type { Cli } from './cli'
import { addCommand, type Commands } from './command'
import { explainLearning } from './explain-learning'

type Question = Partial<
  Record<'prompt' | 'command' | 'path' | 'content' | 'tool' | 'error' | 'a' | 'b', string>
>

interface Explanation {
  json: object
  words(): string
}

export const explainCommands: Commands = (program, cli) => {
  const words = explainWords[cli.language]

  const explain = addCommand(program, cli, {
    usage: 'explain',
    summary: words.explain,
    examples: [
      'explain --prompt "Add the date-fns package"',
      'explain --command "git reset --hard"',
      'explain --learning use-pnpm',
      'explain --batch < questions.jsonl',
    ],
    decides: false,
  })
  for (const flag of ['prompt', 'command', 'path', 'content', 'tool', 'error'] as const) {
    explain.option(`--${flag} <text>`, words[flag])
  }
  explain
    .option('--learning <id>', effectWords[cli.language].learning)
    .option('--batch', words.batch)
    .action(async (question: Question & { batch?: boolean; learning?: string }) => {
      if (question.batch) return answerLines(cli)
      if (question.learning !== undefined) return explainLearning(cli, question.learning)
      const explanation = answer(cli, question)
      if (!explanation) return explain.error(words.usage)
      if (cli.settings.paused) cli.note(words.paused)
      cli.print(explanation.json, explanation.words)
    })

  addCommand(program, cli, {
    usage: 'override <id>',
    summary: words.override,
    examples: ['override no-hard-reset --reason "A scratch clone with nothing to lose"'],
    decides: true,
  })
    .requiredOption('--reason <text>', words.reason)
    .action((name: string, { reason }: { reason: string }) => {
      const learning = overrideGuard(cli, name, reason)
      cli.print(toLearningJson(learning), () => words.overridden(learning.slug, OVERRIDE_MINUTES))
    })
}

/** A line that cannot be read gets a line too, so that answers stay in step with questions. */
async function answerLines(cli: Cli): Promise<void> {
  const { badLine } = explainWords[cli.language]
  let number = 0
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    number++
    if (!line.trim()) continue
    const explanation = answer(cli, questionIn(line))
    process.stdout.write(`${JSON.stringify(explanation?.json ?? { refused: badLine })}\n`)
    if (explanation) continue
    cli.note(`${number}: ${badLine}`)
    process.exitCode = 1
  }
}

function questionIn(line: string): Question {
  try {
    const entries = Object.entries(JSON.parse(withoutBom(line)) as object)
    return Object.fromEntries(entries.filter(([, value]) => typeof value === 'string'))
  } catch {
    return {}
  }
}

function answer(
  cli: Cli,
  { prompt, command, path, content, tool, error, a, b }: Question,
): Explanation | null {
  const words = explainWords[cli.language]
  const explanation = (
    found: Explained,
    json: object,
    verdict: string,
    why: (learning: Learning) => string,
  ) => ({
    json: { ...json, learnings: found.learnings.map(({ slug }) => slug) },
    words: () =>
      paragraphs(
        verdict,
        facts(found.learnings.map((learning) => [learning.slug, why(learning)])) || words.nothing,
        found.paragraphs.length > 0 && `${words.agentGets}\n${printable(framed(found.paragraphs))}`,
      ),
  })
  if (prompt !== undefined) {
    const { signal, rule, ...found } = explainPrompt(cli, prompt)
    const statesRule = rule !== null
    const verdict = [words.signal[signal], statesRule && words.statesRule].filter(Boolean).join(' ')
    return explanation(found, { signal, statesRule }, verdict, () => words.why.recalled)
  }
  if (error !== undefined) {
    const { type, signature, ...found } = explainError(cli, error, process.cwd())
    return explanation(
      found,
      { errorType: type, signature },
      words.diagnosis(type, signature),
      () => words.why.signature,
    )
  }
  if ((command ?? path ?? content ?? tool) !== undefined) {
    const { blocked, offers, notices, ...found } = explainCall(cli, {
      command,
      path,
      content,
      tool,
    })
    for (const notice of notices) cli.note(notice)
    return explanation(found, { blocked }, blocked ? words.blocked : words.passes, (learning) => {
      const mode = offers.find((offer) => offer.learning === learning)?.mode
      if (mode === 'guard' || mode === 'hold') return words.why[mode]
      return canBlock(learning.content) ? words.why.unapproved : words.why.note
    })
  }
  if (a === undefined || b === undefined) return null
  const relation = relateRules(a, b)
  return { json: { relation }, words: () => relation }
}
