// Imports each repository's rule files with the built CLI, and tries its labelled actions.
import { execFileSync } from 'node:child_process'
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import type { LearningJson } from '@/lib/domain/learning/json'
import { scratchLaptop } from './product'
import { share, shareAtMost, type Result } from './results'
import { readRows, type Row } from './rows'

type Repository = Row<'rules.jsonl'>
type Statement = Repository['actions'][number]['must'][number]

/** For each measure, whether each of its cases was a hit. */
type Hits = Record<'rules' | 'facts' | 'must' | 'fitting' | 'quiet', boolean[]>

function measure(folder: string, { repo, files, items, actions }: Repository): Hits {
  const laptop = scratchLaptop()
  try {
    execFileSync('git', ['init', '--quiet'], { cwd: laptop.cwd })
    for (const file of files)
      cpSync(join(folder, 'rules', repo.replace('/', '+'), `${file}.txt`), join(laptop.cwd, file))
    laptop.run(['import', '.', '--approve', '--json'])
    const learnings = JSON.parse(laptop.run(['list', '--all', '--json'])) as LearningJson[]
    const questions = actions.map(({ command, path, content }) =>
      JSON.stringify({ command, path, content }),
    )
    const answers = laptop
      .run(['explain', '--batch'], `${questions.join('\n')}\n`)
      .trim()
      .split('\n')
    const tried = actions.map(({ must, may }, at) => {
      const slugs = (JSON.parse(answers[at]!) as { learnings: string[] }).learnings
      const delivered = learnings.filter(({ slug }) => slugs.includes(slug))
      const fits = delivered.map((learning) => holdsAny(learning, [...must, ...may]))
      return { must, delivered, fits }
    })
    const imported = (kind: string): boolean[] =>
      items
        .filter((item) => item.kind === kind)
        .map((item) => learnings.some((it) => holdsAny(it, [item])))
    return {
      rules: imported('rule'),
      facts: imported('fact'),
      must: tried
        .filter(({ must }) => must.length > 0)
        .map(({ must, delivered }) => delivered.some((it) => holdsAny(it, must))),
      fitting: tried.flatMap(({ fits }) => fits),
      quiet: tried.filter(({ must }) => must.length === 0).map(({ fits }) => fits.every(Boolean)),
    }
  } finally {
    laptop.remove()
  }
}

function holdsAny({ origin }: LearningJson, statements: Statement[]): boolean {
  return statements.some(
    ({ file, line }) => origin?.file === file && origin.line <= line && line <= origin.endLine,
  )
}

export function ruleFiles(folder: string): Result[] {
  const repositories = readRows(folder, 'rules.jsonl').map((row) => measure(folder, row))
  const rate = (name: keyof Hits): number => {
    const hits = repositories.flatMap((each) => each[name])
    return hits.filter(Boolean).length / hits.length || 0
  }
  return [
    share('Rules that become a learning', rate('rules'), 0.88),
    shareAtMost('Descriptions that become one', rate('facts'), 0.25),
    share('Actions at which a "must" rule arrives', rate('must'), 0.55),
    share('Deliveries at actions that are "must" or "may"', rate('fitting'), 0.7),
    share('Everyday actions with no noise', rate('quiet'), 0.85),
  ]
}
