// Made-up learnings and a clock that tests can move.
import { randomBytes } from 'node:crypto'
import { contentOf, type Content, type ContentFields } from '@/lib/domain/content/content'
import { ID_RANDOM_BYTES, ulid, type Clock } from '@/lib/domain/ids'
import { createLearning, type Draft } from '@/lib/domain/learning/create'
import type { Learning } from '@/lib/domain/learning/learning'
import { DAY_MS } from '@/lib/domain/time'

export interface TestClock extends Clock {
  advance(by: { days?: number; ms?: number }): void
}

export function testClock(start = '2026-03-02T09:00:00.000Z'): TestClock {
  let time = Date.parse(start)
  return {
    now: () => new Date(time),
    newId: () => ulid(new Date(time), randomBytes(ID_RANDOM_BYTES)),
    advance: ({ days = 0, ms = 0 }) => void (time += days * DAY_MS + ms),
  }
}

export const PNPM_TEXT = {
  de: {
    rule: 'In diesem Repository pnpm statt npm verwenden.',
    mistake: 'npm install hat eine zweite Lockdatei angelegt.',
    correction: 'Pakete mit pnpm add installieren.',
  },
  en: {
    rule: 'Use pnpm instead of npm in this repository.',
    mistake: 'npm install created a second lockfile.',
    correction: 'Install packages with pnpm add.',
  },
}

export function sampleContent(fields: ContentFields = {}): Content {
  return contentOf({ language: 'de', text: PNPM_TEXT, topic: 'Node', ...fields })
}

export function sampleLearning(draft: Partial<Draft> = {}, clock: Clock = testClock()): Learning {
  const usual = { content: sampleContent(), project: 'example.com/acme/webshop', source: 'cli' }
  return createLearning({ ...usual, ...draft }, clock)
}

/** What `lehrgeld add` takes for a learning that is all in its rule. */
export function flatInput(slug: string, summary: string, more: object = {}): string {
  const [problem, solution] = [`Not done once: ${summary}`, `From now on: ${summary}`]
  return JSON.stringify({ slug, summary, problem, solution, ...more })
}
