import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { originalText } from '@/lib/domain/content/content'
import { needsTidying } from '@/lib/domain/content/style'
import { patternProblem } from '@/lib/domain/triggers/check'
import { readSourceFile } from '@/lib/formats/import/recognise'
import { isTeamRuleFile } from './paths'
import { wholeText } from './wording'

const open = (text, path = 'AGENTS.md') =>
  readSourceFile({ name: path.split('/').at(-1), path, bytes: Buffer.from(text) }, { now: '' })
const entries = (text, path?) => open(text, path).rows.map((row) => row.read())
const texts = (text) => entries(text).map(({ content }) => wholeText(content))

describe('a rule keeps what it needs', () => {
  it.each([
    [
      'Never do any of the following:\n\n- Rename a queue\n- Drop a table',
      [
        'Never do any of the following: Rename a queue',
        'Never do any of the following: Drop a table',
      ],
    ],
    [
      "## Don't\n\n- Rename a queue\n- Do not drop a table",
      ["Don't: Rename a queue", 'Do not drop a table'],
    ],
    ['## Forbidden\n\n### Queues\n\n- Rename a queue', ['Forbidden: Rename a queue']],
    [
      '- **Never:**\n  - rename a queue\n  - drop a table',
      ['Never: rename a queue', 'Never: drop a table'],
    ],
    [
      '- Avoid floats. Instead:\n  - Use cents\n  - Use decimals',
      ['Avoid floats. Instead:\n- Use cents\n- Use decimals'],
    ],
    ['**Verboten**\n\n- Tabellen löschen', ['Verboten: Tabellen löschen']],
    ['Things you must not do.\n\n- Rename a queue', ['Things you must not do: Rename a queue']],
    [
      '❌ Never do this:\n1. Rename a queue\n2. Drop a table',
      ['❌ Never do this: Rename a queue', '❌ Never do this: Drop a table'],
    ],
    ['Cache a price only when:\n- the shop is closed\n- nobody is signed in', null],
    [
      '- Round prices last,\n  also in tests.\n  - never per line',
      ['Round prices last, also in tests.\n- never per line'],
    ],
    ['- Round prices last\n- Exception: invoices', ['Round prices last\nException: invoices']],
    [
      'Run this before a release:\n\n```sh\nmake audit\n```',
      ['Run this before a release:\n```sh\nmake audit\n```'],
    ],
    [
      "| Don't | Do |\n|---|---|\n| floats for money | whole cents |",
      ["Don't: floats for money; Do: whole cents"],
    ],
    [
      '<important>\nKeep `__all__` in __init__.py sorted.\n</important>',
      ['Keep `__all__` in __init__.py sorted.'],
    ],
  ])('%s', (text, expected) => expect(texts(text)).toEqual(expected ?? [text]))

  it('has a whole sentence as its rule, however long', () => {
    const long = `Keep every price ${'and every fee '.repeat(10)}in cents, e.g. \`a. B\`, unless it is shown.`
    const [first, second] = entries(
      `Prices drift. Keep them in whole cents. It is safer.\n\n${long}`,
    )
    expect(originalText(first.content).rule).toBe('Prices drift. Keep them in whole cents.')
    expect(needsTidying(first.content)).toBe(false)
    expect(originalText(second.content).rule).toBe(long)
  })
})

it('skips what is no rule, and says why and where', () => {
  const { rows, skipped } = open(
    [
      'This file tells agents what they should know.',
      '<!--\n- Never read this\n-->',
      '## Layout',
      '- `src/jobs/` - Build steps of the nightly run\n- Test: `make test`',
      '```\n- Never run this\n```',
      'Der Shop ist in Module geteilt, die sich ergänzen.',
      '- Preise immer in Cent speichern',
    ].join('\n\n'),
  )
  expect(rows.map(({ row }) => row)).toEqual([18])
  expect(skipped.map(({ row, reason }) => `${row} ${reason}`)).toEqual([
    '1 description',
    '3 comment',
    '9 description',
    '10 command',
    '12 code',
    '16 description',
  ])
})

it.each([
  ['apps/web/CLAUDE.md', '', ['apps/web/**']],
  ['.claude/CLAUDE.md', '', undefined],
  ['.claude/rules/db.md', '---\npaths:\n  - "db/**"\n  - \'*.sql\'\n---\n', ['db/**', '*.sql']],
  [
    '.cursor/rules/a.mdc',
    '---\ndescription: x\nglobs: *.{ts,tsx},lib/**\n---\n',
    ['*.{ts,tsx}', 'lib/**'],
  ],
  ['.cursor/rules/a.mdc', '---\nglobs: ["a/**", "b/**"]\nalwaysApply: true\n---\n', undefined],
  [
    'web/.cursor/rules/a.mdc',
    '---\nglobs: ["*.css", "src/**"]\n---\n',
    ['web/**/*.css', 'web/src/**'],
  ],
  ['.github/instructions/a.instructions.md', 'applyTo: "**/*.go"\n---\n', ['**/*.go']],
  ['.github/instructions/a.instructions.md', '---\napplyTo: "**"\n---\n', undefined],
])('takes the reach of %s from its place and %j', (file, header, appliesTo) => {
  const [{ content, ruleFile }, ...others] = entries(
    `${header}- Round prices last\n  of all.`,
    file,
  )
  const line = header.split('\n').length
  expect([content.appliesTo, ruleFile, others]).toEqual([
    appliesTo,
    { file, line, endLine: line + 1 },
    [],
  ])
  expect(isTeamRuleFile(file)).toBe(true)
})

it.each(['CLAUDE.md', 'notes.md'])('refuses a huge %s by its size', (name) => {
  expect(() => open('- Never do this\n'.repeat(70_000), name)).toThrow('at most 1 MB')
})

it('reads any text into rows with valid lines and patterns', () => {
  const pieces = [
    '- ',
    '\n',
    '\n\n',
    '  ',
    '1. ',
    '# ',
    '`',
    '```',
    ':',
    '|',
    '|-|',
    '<!--',
    '-->',
    'Never ',
    'run ',
    'use ',
    'npm',
    '`a(`',
    '`[x`',
    '`git *`',
    '`uv + --x`',
    'always ',
    '**',
    '(',
    '> ',
  ]
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 30, size: 'max' }), (parts) => {
      const text = parts.join('')
      const { rows, skipped } = open(text)
      for (const row of [...rows, ...skipped]) {
        const { content, ruleFile } = row.read()
        const { commandPatterns, contentPatterns } = content.triggers
        expect(
          ruleFile.line <= ruleFile.endLine && ruleFile.endLine <= text.split('\n').length,
        ).toBe(true)
        expect([...commandPatterns, ...contentPatterns].filter(patternProblem)).toEqual([])
      }
    }),
    { seed: 14, numRuns: 500 },
  )
})
