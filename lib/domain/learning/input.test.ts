import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { contentOf, textFor } from '@/lib/domain/content/content'
import { fingerprintOf } from '@/lib/domain/content/identity'
import { isRefusal } from '@/lib/domain/refusal'
import { PNPM_TEXT, sampleContent, sampleLearning } from '@/lib/domain/testing/samples'
import { literalPattern } from '@/lib/domain/triggers/check'
import { applyPatch, parseLearningInput, parsePatch } from './input'
import { toLearningJson } from './json'
import { problemsOf } from './validation'

const { rule: summary, mistake: problem, correction: solution } = PNPM_TEXT.en
const english = (text) => contentOf({ language: 'en', text: { en: { ...PNPM_TEXT.en, ...text } } })

describe('input', () => {
  it('needs only one language, and fills in the defaults', () => {
    expect(parseLearningInput({ text: { en: PNPM_TEXT.en } })).toMatchObject({
      project: undefined,
      content: {
        language: 'en',
        text: { en: PNPM_TEXT.en },
        category: 'correction',
        type: 'hint',
        priority: 5,
      },
    })
  })

  it('reads the flat form, and tells its language', () => {
    const { rule, mistake, correction } = PNPM_TEXT.de
    const input = parseLearningInput({
      summary: rule,
      problem: mistake,
      solution: correction,
      confidence: 0.57,
    })
    expect([input.content.text, input.points]).toEqual([{ de: PNPM_TEXT.de }, 57])
  })

  it('sorts bare triggers into commands and paths', () => {
    const triggers = ['git stash', '\\bpytest\\b', 'pytest', '**/*.sql', 'package.json']
    expect(
      parseLearningInput({ summary, problem, solution, triggers }).content.triggers,
    ).toMatchObject({
      commandPatterns: [literalPattern('git stash'), '\\bpytest\\b', literalPattern('pytest')],
      pathPatterns: ['**/*.sql', 'package.json'],
    })
  })

  it('takes back what it printed', () => {
    const learning = sampleLearning()
    expect(parseLearningInput(toLearningJson(learning)).content).toEqual(learning.content)
  })

  it('names the wrong field', () => {
    expect(() => parseLearningInput({ summary, priority: 11 })).toThrow(/^priority: /)
    expect(() => parseLearningInput({})).toThrow(/text is missing/)
    expect(() => parsePatch({ priorty: 3 })).toThrow(/priorty/)
  })

  it('answers any JSON with a learning or a refusal', () => {
    const key = fc.constantFrom(
      'text',
      'summary',
      'triggers',
      'trigger',
      'language',
      'tags',
      'project',
      'examples',
    )
    fc.assert(
      fc.property(fc.oneof(fc.jsonValue(), fc.dictionary(key, fc.jsonValue())), (value) => {
        try {
          return parseLearningInput(value).content.priority >= 1
        } catch (error) {
          return isRefusal(error)
        }
      }),
    )
  })
})

describe('translations', () => {
  const newRule = (language) => ({
    text: { [language]: { rule: 'Something else, said at some length.' } },
  })

  it('marks the other side as outdated, until it is edited too', () => {
    const edited = applyPatch(sampleContent(), newRule('de'))
    expect([edited.outdated, textFor(edited, 'en')]).toEqual(['en', edited.text.de])
    expect(applyPatch(edited, newRule('en')).outdated).toBeNull()
  })

  it('outdates nothing by filling a gap or changing another field', () => {
    expect(applyPatch(english({}), { text: { de: PNPM_TEXT.de } }).outdated).toBeNull()
    expect(applyPatch(sampleContent(), { priority: 9 }).outdated).toBeNull()
  })

  it('takes the machine mark off a side that a person edits', () => {
    expect(
      applyPatch(sampleContent({ machineTranslated: 'en' }), newRule('en')).machineTranslated,
    ).toBeNull()
  })

  it('does not let a copy pose as a translation', () => {
    const content = sampleContent({ text: { de: PNPM_TEXT.de, en: PNPM_TEXT.de } })
    expect(sampleLearning({ content }).content.text).toEqual({ de: PNPM_TEXT.de })
  })
})

describe('validation', () => {
  it.each([
    [english({ rule: 'Use pnpm.' }), /too short/],
    [english({ mistake: 'None.' }), /too short.*leave it empty/],
    [english({ correction: '' }), /correction is too short/],
    [english({ mistake: '', correction: '<the_right_way>' }), /placeholder/],
    [
      sampleContent({ text: { ...PNPM_TEXT, de: { ...PNPM_TEXT.de, mistake: '' } } }),
      /mistake is given in one language only/,
    ],
    [english({ rule: 'x'.repeat(121) }), /too long/],
    [english({ rule: 'Use pnpm whenever you want to...' }), /ends in/],
    [english({ mistake: 'It broke because <what_went_wrong>' }), /placeholder/],
    [english({ correction: 'Install packages\u202e with pnpm.' }), /U\+202E/],
    [english({ correction: 'Install pack\u200dages with pnpm.' }), /U\+200D/],
    [sampleContent({ tags: ['tool\u{E0041}'] }), /hidden/],
    [sampleContent({ triggers: { commandPatterns: ['running pytest'] } }), /prose/],
    [sampleContent({ triggers: { contentPatterns: ['(open'] } }), /regular expression/],
    [sampleContent({ type: 'guard' }), /needs a trigger/],
    [
      sampleContent({
        triggers: { commandPatterns: ['yarn'] },
        examples: { fires: ['npm i'], passes: [] },
      }),
      /must fire/,
    ],
  ])('refuses case %#', (content, cause) => {
    expect(problemsOf(content).map(({ sentence }) => sentence.en)).toEqual([
      expect.stringMatching(cause),
    ])
  })

  it.each([
    'Wrap it in a <div> or a <label> element.',
    'Run `git push origin <branch_name>` instead.',
    'Ask the 👩🏽‍💻 on call, with ❤️ and Größe.',
  ])('accepts %s', (correction) => expect(problemsOf(english({ correction }))).toEqual([]))

  it.each([
    { summary: 'Write commit messages in English.' },
    { summary: 'Write commit messages in English.', solution: 'git commit -m "Add the cart"' },
    { text: { de: { rule: PNPM_TEXT.de.rule }, en: { rule: PNPM_TEXT.en.rule, mistake: ' ' } } },
  ])('needs no mistake for the convention %j', (input) =>
    expect(problemsOf(parseLearningInput(input).content)).toEqual([]),
  )

  it('lets an edit pass that leaves old faults alone', () => {
    const untidy = english({ mistake: 'Oops' })
    expect(problemsOf({ ...untidy, priority: 9 }, untidy)).toEqual([])
  })
})

describe('identity', () => {
  it.each([
    ['Git', 'Never force-push to main', '', '8a971debd9c6'],
    ['Git', 'Never force-push to main', 'Use --force-with-lease', 'ff98dd684fa5'],
    ['Übersetzung', 'Größe ändern: Maße prüfen', 'Höhe zurücksetzen', '96ee132a7c6f'],
    [
      'Übersetzung',
      'Größe ändern: Maße prüfen'.normalize('NFD'),
      'Höhe zurücksetzen'.normalize('NFD'),
      'c5471d537560',
    ],
  ])("equals Cortex's fingerprint for %s: %s", (topic, rule, correction, fingerprint) => {
    expect(fingerprintOf({ ...english({ rule, correction }), topic })).toBe(fingerprint)
  })

  it('redacts before it fingerprints', () => {
    const withSecret = (secret) =>
      sampleLearning({ content: english({ correction: `Set DB_PASSWORD=${secret} first.` }) })
    expect(JSON.stringify(withSecret('hunter2hunter2'))).not.toContain('hunter2')
    expect(withSecret('hunter2hunter2').fingerprint).toBe(withSecret('s3cond-Secret').fingerprint)
  })
})
