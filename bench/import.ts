// Imports through the built CLI, into an empty store and then once more.
import { statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { systemClock } from '@/hooks-client/machine/clock'
import { makeTerminal } from '@/hooks-client/testing/cli'
import type { Content } from '@/lib/domain/content/content'
import { timed, type Figure } from './figure'
import { madeUpContents } from './laptop-store'
import { peakMemory } from './peak-memory'

const [SMALL, LARGE] = [10_000, 100_000]

/** With as many fields as let the large file come close to the limit on size. */
function entryOf(content: Content, index: number): object {
  const { language, text, topic, category, tags, type, hold, priority, triggers } = content
  const time = new Date().toISOString()
  return {
    id: systemClock.newId(),
    slug: `made-up-learning-number-${index}`,
    status: 'approved',
    language,
    text,
    topic,
    category,
    tags,
    type,
    hold,
    priority,
    triggers,
    confidence: 0.8,
    observations: 1,
    timesApplied: 0,
    audience: 'author',
    createdAt: time,
    updatedAt: time,
    firstSeen: time,
    lastSeen: time,
  }
}

async function importOf(
  size: number,
): Promise<{ seconds: number; again: number; memory: number; megabytes: number }> {
  const terminal = makeTerminal()
  const file = join(terminal.home, 'learnings.json')
  const learnings = [...madeUpContents(size)].map(entryOf)
  writeFileSync(file, JSON.stringify({ format: 'lehrgeld', version: 1, learnings }))
  const peak = peakMemory()
  const expecting = (field: string) => (): void => {
    const report = terminal.json(['import', file, '--approve'], { env: peak.env })
    if (report[field] !== size)
      throw new Error(`The import ended with ${JSON.stringify(report).slice(0, 500)}`)
  }
  const seconds = (await timed(expecting('added'))) / 1000
  const memory = peak.megabytes()
  const again = (await timed(expecting('known'))) / 1000
  return { seconds, again, memory, megabytes: statSync(file).size / 2 ** 20 }
}

export async function run(): Promise<Figure[]> {
  const [small, large] = [await importOf(SMALL), await importOf(LARGE)]
  return [
    { name: 'Import of 10,000', value: small.seconds, unit: 's' },
    { name: 'The same file again', value: small.again, unit: 's' },
    {
      name: 'Import of 100,000, against 10,000',
      value: large.seconds / small.seconds,
      unit: '×',
      limit: 12,
      detail: `${large.seconds.toFixed(0)} s for a file of ${large.megabytes.toFixed(0)} MB`,
    },
    { name: 'Peak memory at 100,000', value: large.memory, unit: 'MB', limit: 1000 },
  ]
}
