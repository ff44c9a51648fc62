import { describe, expect, it } from 'vitest'
import type { Content } from '@/lib/domain/content/content'
import { PNPM_TEXT, sampleContent } from '@/lib/domain/testing/samples'
import { applyPatch, type Patch } from './input'
import { mergeEdits } from './merge-edits'

const BOTH = applyPatch(sampleContent(), { trigger: 'npm install' })
const GERMAN: Content = { ...BOTH, language: 'de', text: { de: PNPM_TEXT.de } }
const REWORDED = { text: { de: { rule: 'Pakete hier ausschließlich mit pnpm verwalten.' } } }

const merge = (base: Content, mine: Patch, theirs: Patch) =>
  mergeEdits(base, applyPatch(base, mine), applyPatch(base, theirs))

describe('two edits of one learning', () => {
  it('keep a new translation, marked as outdated by the new German word', () => {
    const { value, clashes } = merge(GERMAN, REWORDED, { text: { en: PNPM_TEXT.en } })
    expect(clashes).toEqual([])
    expect(value).toMatchObject({ text: { ...REWORDED.text, en: PNPM_TEXT.en }, outdated: 'en' })
  })

  it('clash only in the field that both changed', () => {
    const { value, clashes } = merge(
      BOTH,
      { ...REWORDED, priority: 8 },
      { text: { de: { rule: 'Verwalte alle Pakete nur mit pnpm.' } }, priority: 8, topic: 'pnpm' },
    )
    expect(clashes).toEqual(['text.de.rule'])
    expect(value).toMatchObject({ ...REWORDED, priority: 8, topic: 'pnpm' })
  })

  it.each<[Patch, Patch, string]>([
    [{ hold: true }, { type: 'guard' }, 'type'],
    [{ type: 'guard' }, { triggers: { commandPatterns: [] } }, 'triggers'],
    [
      { text: { en: null } },
      { text: { en: { rule: 'Manage packages with pnpm only.' } } },
      'text.en',
    ],
    [{ text: { en: null } }, { text: { de: null }, language: 'en' }, 'text'],
  ])('do not add %j and %j up to what nobody wrote', (mine, theirs, field) => {
    expect(merge({ ...BOTH, language: 'de' }, mine, theirs).clashes).toEqual([field])
  })

  it('keep the mark of a machine translation until someone checks it', () => {
    const machine = { text: { en: PNPM_TEXT.en }, machineTranslated: 'en' } as const
    expect(merge(GERMAN, REWORDED, machine).value.machineTranslated).toBe('en')
    const checked = merge(applyPatch(GERMAN, machine), { priority: 2 }, { machineTranslated: null })
    expect(checked.value.machineTranslated).toBeNull()
  })

  const EDITS: Patch[] = [
    REWORDED,
    { text: { de: { mistake: 'Mit npm entstand eine zweite Sperrdatei.' } } },
    { text: { en: { rule: 'Manage packages with pnpm only.' } } },
    { triggers: { pathPatterns: ['package-lock.json'] } },
    { triggers: { commandPatterns: ['npm ci'] } },
    { appliesTo: ['apps/web/**'] },
    { tags: ['tool:pnpm'] },
    { type: 'guard' },
    { priority: 9 },
  ]
  it('give, for any two fields, the same in either order, and lose neither', () => {
    for (const mine of EDITS) {
      for (const theirs of EDITS) {
        const merged = merge(BOTH, mine, theirs)
        expect(merged).toEqual(merge(BOTH, theirs, mine))
        const { outdated, ...inTurn } = applyPatch(applyPatch(BOTH, mine), theirs)
        expect(merged).toMatchObject({ value: inTurn, clashes: [] })
      }
    }
  })
})
