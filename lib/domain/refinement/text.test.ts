import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { sampleLearning } from '@/lib/domain/testing/samples'
import { changePercent, editDistance, wordsIn } from './distance'
import { draftFor } from './draft'
import { CORRECTION_TYPES } from './skill'
import { asksForRedo, marksOf, typeOfChange, typeOfWords } from './evidence'
import { changesGrants } from './front-matter'
import { BASELINE, readLimits, strictest } from './limits'
import { skillNameOf } from './name'
import { FRONT_MATTER, skillText } from './testing/samples'
import { fileText, keptText } from './text'

function byTable(a: string[], b: string[]): number {
  let row = Array.from({ length: b.length + 1 }, (_, n) => n)
  for (const [i, word] of a.entries()) {
    const next = [i + 1]
    for (const [j, other] of b.entries())
      next.push(Math.min(next[j]! + 1, row[j + 1]! + 1, row[j]! + Number(word !== other)))
    row = next
  }
  return row.at(-1)!
}

describe('the change', () => {
  it('is the edit distance that the whole table gives', () => {
    const words = fc.array(fc.constantFrom('a', 'b', 'c', 'd'), { maxLength: 140, size: 'max' })
    fc.assert(
      fc.property(words, words, (a, b) => editDistance(a, b) === byTable(a, b)),
      { numRuns: 400 },
    )
  })

  it('counts words, not spacing, and never rounds down to a limit', () => {
    expect(wordsIn(skillText(100))).toHaveLength(100)
    expect(changePercent('one two three four five', 'one  two\nthree FOUR five')).toBe(20)
    expect(changePercent('a '.repeat(100_000), 'a '.repeat(120_001))).toBe(20.01)
    expect(changePercent('', 'one')).toBe(100)
  })

  it('stays small for a huge text that changes at both ends', () => {
    const middle = wordsIn(skillText(31_000))
    expect(editDistance(['a', ...middle, 'b'], ['c', ...middle, 'd'])).toBe(2)
  })
})

it.each(['..', '../x', 'a/b', 'a\\b', '/etc', 'C:x', '.hidden', '', 'agent:../x', 'a\0', 'a\n'])(
  'refuses the name %j',
  (name) => expect(() => skillNameOf(name)).toThrow(/not a skill's name/),
)

it('takes only what tightens the limits', () => {
  const given = { max_change_percent: 50, min_corrections: '5', cooldown_days: 'soon', other: 1 }
  const { limits, problems } = readLimits(given)
  expect(limits).toEqual({ min_corrections: 5 })
  expect(problems.map(({ en }) => en.split(' ')[0])).toEqual([
    'max_change_percent',
    'cooldown_days',
  ])
  expect(strictest({ max_change_percent: 90, min_corrections: 1, cooldown_days: 0 })).toEqual(
    BASELINE,
  )
})

it.each([
  [false, 'Publish a release', 'Publish a signed release'],
  [false, 'Body', 'Other body'],
  [true, 'Bash(git *)', 'Bash(*)'],
  [true, 'allowed-tools: Bash(git *)\n', ''],
  [true, 'name: release', 'name: release\nhooks: {}'],
  [true, 'Publish a release', '"Publish'],
  [true, 'Publish a release', 'Publish --- now'],
  [true, 'Publish a release', 'Publish\u2028model: other'],
  [true, FRONT_MATTER, ''],
  [true, '---\nname', 'x\n---\nname'],
])('changes grants: %s, from %j to %j', (changes, from, to) => {
  const text = `${FRONT_MATTER}Body\n`
  expect(changesGrants(text, text.replace(from, to))).toBe(changes)
  expect(changesGrants(text.replace(from, to), text)).toBe(changes)
})

describe('a file with secrets', () => {
  const key =
    '-----BEGIN PRIVATE KEY-----\nMIIEvQIBADANBgkqhkiG9w0BAQEFAASC\n-----END PRIVATE KEY-----'
  const lines = [
    'Ask ops@example.com or dev@example.com.',
    'Ask a@example.com or b@example.com.',
    key,
    'Plain.',
    '',
    'It says [redacted].',
  ]

  it('gets them back, with its line ends, wherever text is added', () => {
    const texts = fc.array(fc.constantFrom(...lines), { minLength: 1 })
    fc.assert(
      fc.property(texts, fc.nat(), fc.boolean(), (chosen, at, isWindows) => {
        const asFile = (all: string[]) => {
          const text = `${all.join('\n')}\n`
          return isWindows ? `\ufeff${text.replaceAll('\n', '\r\n')}` : text
        }
        const longer = asFile(chosen.toSpliced(at % chosen.length, 0, 'New.'))
        expect(keptText(longer)).not.toMatch(/example|MIIE/)
        expect(fileText(asFile(chosen), keptText(longer))).toBe(longer)
      }),
    )
  })

  it('never gets a marker, nor a secret in another line', () => {
    expect(() => fileText('Ask ops@example.com.', 'Send [redacted] away.')).toThrow(/left as it is/)
  })
})

describe('the draft', () => {
  const said = (...notes: string[]) =>
    notes.map((note) => ({ id: note, sessionId: 's', type: 'rewrite' as const, at: '', note }))

  it("puts a learning in, in the skill's language, and adds to its own list later", () => {
    const german = `${'Prüfe zuerst, ob die Tests laufen und nichts fehlt. '.repeat(10).trim()}\n`
    const first = draftFor(german, [sampleLearning()], said('Ignored then.'), 20)!.content
    expect(first).toBe(
      `${german}\n## Gelernt\n\n- In diesem Repository pnpm statt npm verwenden.\n`,
    )
    expect(draftFor(first, [sampleLearning()], [], 20)).toBeNull()
    const second = draftFor(`${first}\n## Ende\n`, [], said('Nein, den Tag signieren.'), 20)
    expect(second?.content).toBe(`${first}- Den Tag signieren.\n\n## Ende\n`)
  })

  it('takes from what the user said the lesson without the verdict, and each lesson once', () => {
    const notes = said(
      'You forgot to sign the tag.',
      'Nein, das ist falsch. Update CHANGELOG.md first.',
      "That's wrong, the tag must be signed.",
    )
    expect(draftFor(skillText(), [], notes, 20)?.content).toBe(
      `${skillText()}\n## Lessons\n\n- Update CHANGELOG.md first.\n- The tag must be signed.\n`,
    )
  })

  it('leaves out what says nothing, holds a secret or does not fit', () => {
    const notes = said('No, try again.', 'Mail it to [redacted] first.', 'long text '.repeat(20))
    expect(draftFor(skillText(), [], notes, 20)).toBeNull()
  })

  it('makes none from the kind of the corrections alone', () => {
    const corrections = CORRECTION_TYPES.map((type) => ({ id: '', sessionId: '', type, at: '' }))
    expect(draftFor(skillText(), [], corrections, 20)).toBeNull()
  })

  it('leaves out its heading where a small skill has no room for it', () => {
    expect(draftFor(skillText(15), [], said('Sign the tag.'), 20)?.content).toBe(
      `${skillText(15)}\nSign the tag.\n`,
    )
  })
})

it.each([
  [
    null,
    "import { b, a } from 'x'\nconst y = z => 1",
    'import {a,b} from "x";\n\nconst y = (z) => 1;',
  ],
  ['addition', 'run(a)', 'check(a)\nrun(a)'],
  ['removal', 'log(a)\nrun(a)', 'run(a)'],
  ['rewrite', 'if (a < 1) run()', 'if (a > 1) run()'],
])('takes a change to a file as %s', (type, left, found) => {
  expect(typeOfChange(marksOf(left), marksOf(found))).toBe(type)
})

it('tells the kind from what the user said', () => {
  const said = [
    'You forgot the tag.',
    "Don't add emojis.",
    'Nein, da fehlt das Datum.',
    'No, use pnpm.',
  ]
  expect(said.map(typeOfWords)).toEqual(['addition', 'removal', 'addition', 'rewrite'])
  expect(['Redo it', 'Mach das nochmal', 'Nochmal zur Frage oben'].map(asksForRedo)).toEqual([
    true,
    true,
    false,
  ])
})
