import { expect, it } from 'vitest'
import { matchTriggers } from '@/lib/domain/triggers/match'
import { triggersOf } from '@/lib/domain/triggers/testing/triggers'
import { deriveTriggers } from './derive-triggers'

/** An action is a command, or a path with the text written to it. */
function fires(rule, action, around = {}) {
  const call = Array.isArray(action)
    ? { tool: 'Edit', path: action[0], content: action[1] ?? '' }
    : { tool: 'Bash', command: action }
  return (
    matchTriggers(call, [{ triggers: triggersOf(deriveTriggers(rule, around)) }]).matched.length > 0
  )
}

it.each([
  ['Never use pip, use uv.', 'pip3 install httpx', 'uv pip install httpx'],
  ['Use `pnpm` for everything.', 'yarn add left-pad', 'pnpm add left-pad'],
  ['Use `pnpm install` instead of `npm install`.', 'npm install', 'npm view react'],
  ['Verwende `poetry`, nicht `pip`.', 'python -m pip install x', 'poetry add x'],
  ['`terraform apply` niemals selbst ausführen.', 'terraform apply', 'terraform plan'],
  [
    'Never do any of the following: Run `git reset --hard`',
    'git reset -q --hard',
    'git reset a.ts',
  ],
  ['Do not pass `--no-verify`.', 'git commit --no-verify', 'git commit -m "no --no-verify"'],
  ['Do not run `dev` or `build` unless asked.', 'pnpm run build', 'pnpm run test'],
  ['Always install with `npm ci --ignore-scripts`.', 'npm ci', 'npm ci --ignore-scripts'],
  ['Never commit without running `make lint`.', 'git commit -m x', 'make lint'],
  ["Don't forget to run `make lint` before pushing.", 'git push', 'make lint'],
  ['Nie direkt auf `main` pushen.', 'git push origin main', 'git push origin main-menu'],
  ['Run single tests, not the whole suite.', 'npm test', 'npm test -- cart'],
  ['Use `log.info()` rather than `print()`.', ['a.py', 'print(1)'], ['a.py', 'log.info(1)']],
  ['Avoid `any`.', ['a.ts', 'let a: any = 1'], ['a.ts', '// if any of them']],
  ['Never edit `src/schema.gen.ts` by hand.', ['src/schema.gen.ts'], ['src/schema.ts']],
  ['`pnpm-lock.yaml` nie von Hand bearbeiten.', ['pnpm-lock.yaml'], ['package.json']],
  ['All Python files must start with the licence.', ['shop/a.py'], ['shop/a.ts']],
])('%s', (rule, wrong, right) => {
  expect([fires(rule, wrong), fires(rule, right)]).toEqual([true, false])
})

it.each([
  [{ headings: ['Shop', 'Testing'] }, ['src/cart.test.ts'], ['src/cart.ts']],
  [{ headings: ['Commits'] }, 'git commit -m x', 'git status'],
  [{ headings: ['Python'] }, ['src/cart.py'], ['README.md']],
  [{ globs: ['db/**'] }, ['db/a.sql'], ['src/a.sql']],
])('takes the occasion from %j', (around, at, notAt) => {
  expect([at, notAt].map((action) => fires('Keep names short.', action, around))).toEqual([
    true,
    false,
  ])
})

it.each([
  'Think before you answer.',
  'See `docs/style.md` for the details.',
  'Build with `make all`.',
  'Never call `pytest` directly; use `uv run pytest`.',
])('never fires on what is recommended or only pointed to: %s', (rule) => {
  const actions = ['make all', 'uv run pytest', ['docs/style.md']]
  expect(actions.filter((action) => fires(rule, action))).toEqual([])
})
