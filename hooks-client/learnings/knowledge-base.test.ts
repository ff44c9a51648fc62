import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { importSources } from '@/hooks-client/import-export/import'
import { readSources } from '@/hooks-client/import-export/sources'
import { makeLaptop, scratchFolder } from '@/hooks-client/testing/laptop'
import { toLearningJson } from '@/lib/domain/learning/json'
import { PNPM_TEXT, sampleContent } from '@/lib/domain/testing/samples'
import { addLearning } from './add'
import { approveLearning } from './decide'
import { knowledgeBaseFile, refreshKnowledgeBases } from './knowledge-base'

it('text that a file put into an approved guard is no hard rule until it is approved too', () => {
  const laptop = makeLaptop()
  const written = () => {
    refreshKnowledgeBases(laptop.store)
    return readFileSync(knowledgeBaseFile(laptop.checkout.root), 'utf8')
  }
  const content = sampleContent({ type: 'guard', triggers: { commandPatterns: ['^npm i'] } })
  const guard = approveLearning(laptop, addLearning(laptop, { content }, 'cli').learning.id)
  expect(written()).toContain(PNPM_TEXT.de.correction)

  const correction = 'Pakete nur noch mit yarn add installieren.'
  const path = join(scratchFolder(), 'changed.json')
  const text = { de: { ...PNPM_TEXT.de, correction } }
  writeFileSync(path, JSON.stringify([{ ...toLearningJson(guard), text }]))
  importSources(laptop, readSources(path, laptop.checkout, laptop.clock.now()), {})
  expect(written()).not.toContain(correction)
  approveLearning(laptop, guard.id)
  expect(written()).toContain(correction)
})
