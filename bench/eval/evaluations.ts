import { failures } from './failures'
import { accuracy, f1, macroF1, type Outcome } from './measures'
import { deliveryOutcomes } from './outcomes'
import { askProduct } from './product'
import { share, type Result } from './results'
import { readRows, type Row, type SetFile } from './rows'
import { ruleFiles } from './rule-files'
import { sessions } from './sessions'
import { taskRecall } from './task-recall'

const FIRST_PLACES = 3

function signals(folder: string): Result[] {
  const rows = readRows(folder, 'signals.jsonl')
  const answers = askProduct(rows.map(({ text }) => ({ prompt: text })))
  const outcomes = rows.map((row, at): Outcome<unknown> => [row.label, answers[at]?.signal])
  return [
    share('Correction F1', f1(outcomes, 'correction'), 0.85),
    share('Success F1', f1(outcomes, 'success'), 0.85),
  ]
}

/** Ids of a set need not be valid slugs. */
const slugOf = (id: string) => `row-${id.toLowerCase().replace(/[^a-z0-9]+/g, '-')}`

function lessonAsLearning(row: Row<'lessons.jsonl'>) {
  return {
    slug: slugOf(row.id),
    topic: row.category,
    language: 'de',
    text: {
      de: { rule: row.rule_de, mistake: row.mistake_de, correction: row.correction_de },
      en: { rule: row.rule_en, mistake: row.mistake_en, correction: row.correction_en },
    },
  }
}

function recall(folder: string): Result[] {
  const rows = readRows(folder, 'queries.jsonl')
  const answers = askProduct(
    rows.map(({ text }) => ({ prompt: text })),
    readRows(folder, 'lessons.jsonl').map(lessonAsLearning),
  )
  const found: Outcome<boolean>[] = []
  const silent: Outcome<boolean>[] = []
  rows.forEach(({ relevant }, at) => {
    const first = answers[at]?.learnings?.slice(0, FIRST_PLACES) ?? []
    if (relevant.length === 0) silent.push([true, first.length === 0])
    else found.push([true, relevant.some((id) => first.includes(slugOf(id)))])
  })
  return [
    ...(found.length ? [share('Right learning in the first three', accuracy(found), 0.75)] : []),
    ...(silent.length ? [share('Silent when none fits', accuracy(silent), 0.8)] : []),
  ]
}

function guardAsLearning({ id, summary, problem, solution, ...rest }: Row<'guards.json'>) {
  const text = { en: { rule: summary, mistake: problem, correction: solution } }
  return { ...rest, slug: slugOf(id), type: 'guard', language: 'en', text }
}

function guards(folder: string): Result[] {
  const rows = readRows(folder, 'commands.jsonl')
  const answers = askProduct(
    rows.map(({ command }) => ({ command })),
    readRows(folder, 'guards.json').map(guardAsLearning),
  )
  const asSet = (slugs: string[] = []) => slugs.toSorted().join()
  const right = rows.filter(
    ({ fires }, at) => asSet(fires.map(slugOf)) === asSet(answers[at]?.learnings),
  ).length
  const value = `${right} of ${rows.length}`
  const isMet = right * 60 >= rows.length * 58
  return [{ measure: 'Guards exactly right', value, target: '≥ 58 in 60', isMet }]
}

function errors(folder: string): Result[] {
  const rows = readRows(folder, 'errors.jsonl')
  const answers = askProduct(rows.flatMap(({ a, b }) => [{ error: a }, { error: b }]))
  const types = rows.map((row, at): Outcome<unknown> => [row.type_a, answers[2 * at]?.errorType])
  const same = rows.map((row, at): Outcome<boolean> => [
    row.same,
    answers[2 * at]?.signature === answers[2 * at + 1]?.signature,
  ])
  return [
    share('Error type accuracy', accuracy(types), 0.85),
    share('Same-error F1', f1(same, true), 0.85),
  ]
}

function pairs(folder: string): Result[] {
  const rows = readRows(folder, 'pairs.jsonl')
  const answers = askProduct(rows.map(({ a, b }) => ({ a, b })))
  const outcomes = rows.map((row, at): Outcome<unknown> => [row.label, answers[at]?.relation])
  const conflicts = outcomes.filter(([expected]) => expected === 'conflict')
  const merged = conflicts.filter(([, got]) => got === 'same').length
  return [
    share('Same, conflict or different: macro-F1', macroF1(outcomes), 0.75),
    {
      measure: 'Contradictions taken for duplicates',
      value: `${merged} of ${conflicts.length}`,
      target: '≤ 1 in 30',
      isMet: merged * 30 <= conflicts.length,
    },
  ]
}

interface Evaluation {
  needs: SetFile[]
  run: (folder: string) => Result[] | Promise<Result[]>
}

export const EVALUATIONS: Evaluation[] = [
  { needs: ['signals.jsonl'], run: signals },
  { needs: ['sessions.jsonl'], run: sessions },
  { needs: ['lessons.jsonl', 'queries.jsonl'], run: recall },
  { needs: ['recall.json'], run: taskRecall },
  { needs: ['guards.json', 'commands.jsonl'], run: guards },
  { needs: ['errors.jsonl'], run: errors },
  { needs: ['failures.jsonl'], run: failures },
  { needs: ['pairs.jsonl'], run: pairs },
  { needs: ['rules.jsonl'], run: ruleFiles },
  { needs: ['outcomes.jsonl'], run: deliveryOutcomes },
]
