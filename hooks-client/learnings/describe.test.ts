import { expect, it } from 'vitest'
import { makeLaptop } from '@/hooks-client/testing/laptop'
import { PNPM_TEXT, sampleContent } from '@/lib/domain/testing/samples'
import { addLearning } from './add'
import { describeWhole } from './describe'

it('shows an approver all text that would be shared, and where it was redacted', () => {
  const correction = ['Start it with DB_PASSWORD_PROD', 'sommerregen and pnpm dev.'].join('=')
  const content = sampleContent({
    text: { de: PNPM_TEXT.de, en: { ...PNPM_TEXT.en, correction } },
    tags: ['customer:nordwind'],
    taskWords: ['lockfile-drift'],
  })
  const shown = describeWhole(addLearning(makeLaptop(), { content }, 'agent').learning, 'de')
  for (const text of [
    PNPM_TEXT.de.rule,
    PNPM_TEXT.en.mistake,
    'customer:nordwind',
    'lockfile-drift',
  ])
    expect(shown).toContain(text)
  expect(shown).toMatch(/Geschwärzt.*\n.*DB_PASSWORD_PROD=\[redacted\]$/)
  expect(shown).not.toContain('sommerregen')
})
