import { join, relative } from 'node:path'
import { expect, it } from 'vitest'
import { writeIn } from '@/hooks-client/team-file/testing/clones'
import { makeTerminal } from '@/hooks-client/testing/cli'

it("finds each system's store at setup, and without a terminal only names the commands", () => {
  const { json, run, home, cwd } = makeTerminal()
  const plugin = '.claude/plugins/cache/market/lessons-learned'
  const stores = [
    '.claude-learnings/learnings.db',
    '.claude/learning/learning.db',
    '.claude/learning/patterns.db',
    `${plugin}/0.10.0/data/lessons.db`,
  ]
  const feedback = '.planning/patterns/feedback.jsonl'
  for (const file of [
    ...stores,
    `${plugin}/0.9.0/data/lessons.db`,
    `${plugin}/0.10.0/data/lesson-manifest.json`,
  ])
    writeIn(home, file, '')
  for (const file of [feedback, '.claude/knowledge-base.md']) writeIn(cwd, file, '')
  const { found } = json(['setup'])
  expect(found.map(({ path }) => relative(home, path))).toEqual([
    ...stores.map((file) => join(file)),
    relative(home, join(cwd, feedback)),
  ])
  expect(run(['setup']).stdout).toMatch(
    /what Cortex has learned:\n {2}lehrgeld import ['"].*learnings\.db['"]\n[^]*packs add starter/,
  )
})
