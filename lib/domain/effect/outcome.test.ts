import { describe, expect, it } from 'vitest'
import type { Content } from '@/lib/domain/content/content'
import { sampleContent } from '@/lib/domain/testing/samples'
import { matchTriggers, type ToolCall } from '@/lib/domain/triggers/match'
import { outcomeOfCall, type OpenDelivery } from './outcome'
import { correctsAgain } from './same-correction'
import { lesson, NPM_TRIGGER } from './testing/records'

const PNPM = sampleContent(NPM_TRIGGER)
const STASH = lesson('Untracked files were left behind.', 'Use git stash -u.', 'git stash$')
const PYTEST = lesson('The run hung.', 'Add --no-header and -x when you run it.', '\\bpytest\\b')
const UV = lesson('The wrong Python was used.', 'Run `uv run pytest`.', '\\bpytest\\b')
const LEASE = lesson(
  'Commits were lost.',
  'Use `git push -u --force-with-lease`, not `git push --force`.',
  'git push.*--force\\b',
)
const TRASH = lesson('Files were lost.', 'Instead of rm -rf, use `trash PATH`.', 'rm\\s+-[a-z]*r')
const MOMENT = lesson('A message was in German.', 'Write the message in English.', 'git commit')
const TEST_FIRST = lesson('The build broke.', 'Run `npm test -- --run` first.', 'git commit')
const EXAMPLE = lesson('A git commit was vague.', 'Write subjects like `fix: cause`.', 'git commit')
const UNTRIGGERED = lesson('git stash left files behind.', 'Use `git stash -u` for that.', null)

function outcome(
  content: Content,
  call: Omit<ToolCall, 'tool'>,
  delivery: Partial<OpenDelivery> = {},
) {
  const made = { tool: call.command ? 'Bash' : 'Edit', ...call }
  const fires = matchTriggers(made, [content]).matched.length > 0
  return outcomeOfCall(content, { occasion: '', held: false, read: true, ...delivery }, made, fires)
}

it.each<[Content, string, string, string | null]>([
  [PNPM, 'npm install zod', 'npm install dayjs', 'repeated'],
  [PNPM, 'npm install zod', 'cd web && pnpm add zod', 'followed'],
  [PNPM, 'npm install zod', 'pnpm install zod', 'followed'],
  [PNPM, 'npm install zod', 'pnpm add zod && npm install', 'repeated'],
  [PNPM, 'npm install zod', 'npm test', null],
  [PNPM, 'npm install zod', 'which pnpm', null],
  [PNPM, 'npm install zod', 'git commit -m "use pnpm add"', null],
  [PNPM, 'npm install zod', 'yarn install zod', null],
  [PNPM, '', 'npm install', 'repeated'],
  [PNPM, '', 'pnpm add zod', 'followed'],
  [STASH, 'git stash', 'git stash -u', 'followed'],
  [STASH, 'git stash', 'git stash', 'repeated'],
  [STASH, 'git stash', 'git stash drop', null],
  [STASH, 'git stash', 'git push -u origin main', null],
  [PYTEST, 'pytest', 'pytest -x --no-header tests', 'followed'],
  [PYTEST, 'pytest', 'pytest -x', null],
  [PYTEST, 'pytest', 'pytest tests', 'repeated'],
  [UV, 'pytest', 'uv run pytest tests', 'followed'],
  [UV, 'pytest', 'pytest tests', 'repeated'],
  [LEASE, 'git push --force', 'git push --force-with-lease', 'followed'],
  [LEASE, '', 'git push --force', 'repeated'],
  [LEASE, 'git push --force', 'git push', null],
  [TRASH, '', 'rm -rf build', 'repeated'],
  [MOMENT, 'git commit -m eins', 'git commit -m two', null],
  [TEST_FIRST, 'git commit -m one', 'git commit -m two', null],
  [TEST_FIRST, 'git commit -m one', 'npm test -- --run && git commit -m two', 'followed'],
  [EXAMPLE, 'git commit -m one', 'git commit -m two', null],
  [PYTEST, 'pytest', 'pytest -xq --no-header', 'followed'],
  [PYTEST, 'pytest', 'pytest --version', null],
  [PYTEST, 'pytest -x --no-header', 'pytest -x --no-header tests', null],
  [UNTRIGGERED, '', 'git stash -u', 'followed'],
  [UNTRIGGERED, '', 'git stash', null],
])('judges a later command, case %#', (content, occasion, command, expected) => {
  expect(outcome(content, { command }, { occasion }), `${occasion} → ${command}`).toBe(expected)
})

it('judges no call that was made before the model read the learning', () => {
  expect(outcome(PNPM, { command: 'npm install' }, { read: false })).toBeNull()
  expect(outcome(PNPM, { command: 'pnpm add zod' }, { read: false })).toBeNull()
})

it('ends a hold when its call comes again, since that call runs', () => {
  expect(outcome(PNPM, { command: 'npm install' }, { held: true })).toBe('repeated')
  expect(outcome(MOMENT, { command: 'git commit' }, { held: true })).toBe('unknown')
  expect(outcome(PNPM, { command: 'npm install' }, { held: true, read: false })).toBe('unknown')
})

describe('files', () => {
  it('sees no mistake in touching a file again', () => {
    const content = sampleContent({ triggers: { pathPatterns: ['db/**'] } })
    expect(outcome(content, { path: 'db/a.sql', content: 'x' })).toBeNull()
    expect(outcome(content, { path: 'db/a.sql', content: 'x' }, { held: true })).toBe('unknown')
  })

  it('judges written text', () => {
    const content = lesson('Logs were lost.', 'Call `logger.info(message)`.', null, {
      triggers: { contentPatterns: ['console\\.log'] },
    })
    const after = (path: string, text: string) =>
      outcome(content, { path, content: text }, { occasion: 'a.ts' })
    expect(after('b.ts', 'console.log(1)')).toBe('repeated')
    expect(after('a.ts', 'logger.info("up")')).toBe('followed')
    expect(after('a.ts', 'const a = 1')).toBeNull()
    expect(after('README.md', 'Do not call console.log(1).')).toBeNull()
  })

  it('sees no mistake in code that only needs care', () => {
    const content = lesson('A listener leaked.', 'Clean up in every effect.', null, {
      triggers: { contentPatterns: ['useEffect\\('] },
    })
    expect(outcome(content, { path: 'a.tsx', content: 'useEffect(() => {})' })).toBeNull()
  })
})

it.each([
  ['Nein, wir nutzen hier pnpm!', true],
  ['No, I told you: use pnpm, not npm.', true],
  ['No, use npm instead of pnpm.', false],
  ['No, the button belongs on the left of the form, the package is fine.', false],
  ['No, wrong.', false],
  ['The button is fine now. But you used npm again!', true],
  ['You used pnpm again.', false],
  ['Installing packages with pnpm fails.', false],
  ['No, pnpm does not work.', false],
  ['Nein, pnpm findet das Paket nicht.', false],
  ['Why must we use pnpm instead of npm?', false],
])('"%s" corrects the same again: %s', (said, expected) => {
  expect(correctsAgain(PNPM, said)).toBe(expected)
})
