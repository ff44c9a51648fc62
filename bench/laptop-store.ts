// A laptop's store of any size. All of it reaches one project, and a fifth has command patterns.
import { readFileSync } from 'node:fs'
import { storeLearning } from '@/hooks-client/store/learnings/changes'
import { openStore } from '@/hooks-client/store/store'
import {
  contentOf,
  type Content,
  type Language,
  type LearningText,
} from '@/lib/domain/content/content'
import { createLearning } from '@/lib/domain/learning/create'

const PROJECT = 'example.com/acme/webshop'
const PROGRAMS = ['git', 'npm', 'docker', 'kubectl', 'pytest', 'cargo', 'terraform', 'pnpm']

export function rowsOf(file: string): Record<string, string>[] {
  const text = readFileSync(new URL(`eval/data/${file}`, import.meta.url), 'utf8')
  return text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as Record<string, string>)
}

/** The command that sets off the learning with this number, if that is a multiple of five. */
export function commandFor(index: number): string {
  return `${PROGRAMS[index % PROGRAMS.length]} task${index} --force`
}

/** No two alike. Every other one of those with patterns is a guard. */
export function* madeUpContents(size: number): Generator<Content> {
  const lessons = rowsOf('lessons.jsonl')
  let seed = 1
  const random = (below: number): number => (seed = (seed * 48_271) % 2_147_483_647) % below
  for (let index = 0; index < size; index++) {
    const [a, b, c] = [0, 1, 2].map(() => lessons[random(lessons.length)]!)
    const side = (language: Language): LearningText => ({
      rule: `${a![`rule_${language}`]} (svc${index})`,
      mistake: b![`mistake_${language}`]!,
      correction: c![`correction_${language}`]!,
    })
    const [program, task] = commandFor(index).split(' ')
    yield contentOf({
      language: 'de',
      text: { de: side('de'), en: side('en') },
      topic: a!.category,
      type: index % 10 === 0 ? 'guard' : 'hint',
      triggers: { commandPatterns: index % 5 ? [] : [`\\b${program}\\s+${task}\\b(?!.*--safe)`] },
    })
  }
}

/** One learning in eleven is global. */
export function fillStore(path: string, size: number): void {
  const store = openStore({ path })
  store.db.write(() => {
    let index = 0
    for (const content of madeUpContents(size)) {
      const draft = {
        content,
        project: index % 11 ? PROJECT : null,
        source: 'cli',
        slug: `learning-${index++}`,
      }
      storeLearning(
        store,
        { ...createLearning(draft, store.clock), verdict: 'approved' },
        {},
        PROJECT,
      )
    }
  })
  store.db.emptyLog()
  store.db.close()
}
