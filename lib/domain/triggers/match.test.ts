import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import type { Triggers } from '@/lib/domain/content/content'
import { partsOf } from './call'
import { matchTriggers, type ToolCall } from './match'
import { triggersOf } from './testing/triggers'

function fires(triggers: Partial<Triggers>, call: ToolCall, wrappers?: string[]): boolean {
  return matchTriggers(call, [{ triggers: triggersOf(triggers) }], { wrappers }).matched.length > 0
}
const bash = (command: string): ToolCall => ({ tool: 'Bash', command })
const RESET = { commandPatterns: [String.raw`\bgit\s+reset\b.*--hard\b`] }

describe('command patterns', () => {
  it('get every command of our evaluation set right', () => {
    const read = (name: string) => readFileSync(`bench/eval/data/${name}`, 'utf8').trim()
    const given = JSON.parse(read('guards.json')) as { id: string; triggers: Triggers }[]
    const guards = given.map(({ id, triggers }) => ({ id, triggers: triggersOf(triggers) }))
    for (const line of read('commands.jsonl').split('\n')) {
      const row = JSON.parse(line) as { command: string; fires: string[] }
      const fired = matchTriggers(bash(row.command), guards).matched.map(({ id }) => id)
      expect(fired.sort(), row.command).toEqual(row.fires.sort())
    }
  })

  it.each([
    ['--no-verify', 'git commit --no-verify', 'git commit -m "not --no-verify"'],
    ['-f\\b', 'git push -f', 'git push origin hotfix-f'],
    ['.*DROP TABLE', 'psql -c "DROP TABLE a"', 'git commit -m "DROP TABLE a"'],
    ['.*npm install', 'strange npm install', 'echo npm install'],
    ['\\bgit\\b.*\\bstash\\b', 'git stash', 'git commit -m "stash it"'],
    ['git commit.*Co-Authored', 'git commit -m "$(cat <<E\na\nCo-Authored\nE\n)"', 'git commit'],
    ['git commit(?!.*SHOP-\\d)', 'git commit -m "Fix it"', 'git commit -m "SHOP-1 Fix it"'],
    ['git stash(?!.*\\s-u\\b)', 'git stash -m "no -u here"', 'git stash -m "a b" -u'],
    ['^git stash$', 'cd a; git stash > /dev/null', 'git stash pop'],
    ['(^|[;&|]\\s*)pytest(?!.*-q)', 'ls && pytest && grep -q a', 'which pytest'],
    ['pytest(?!.*\\|\\s*tail)', 'pytest; ls | tail', 'pytest 2>&1 | tail'],
    ['cd \\S+ && git', 'cd a && git status', 'cd a; git status'],
    ['rm \\$\\w|rm "nothing"', 'rm $file', 'rm "$file"'],
    ['kubectl apply(?!.*--context)', 'kubectl -n a apply -f b', 'kubectl --context c apply'],
    ['git push.*\\s(--force(?!-with)|-f)\\b', 'git push -uf', 'git push --force-if-includes'],
    ['git stash(?!.*\\s-u\\b)', 'git stash -km a', 'git stash -um a'],
    ['git clean -f[a-z]*d|git clean -x\\b', 'git clean -fxd', 'git clean -n'],
    ['npm i', 'for c in ls "npm i"; do $c; done', 'for c in "npm i"; do echo $c; done'],
    ['git -C', 'git -C a status', 'git status'],
    ['NODE_ENV=production', 'NODE_ENV=production npm test', 'echo NODE_ENV=production'],
    ['\\.env\\b', 'cat < .env', 'grep .env .gitignore'],
  ])('%s fires on %j and not on %j', (pattern, firing, passing) => {
    expect(fires({ commandPatterns: [pattern] }, bash(firing))).toBe(true)
    expect(fires({ commandPatterns: [pattern] }, bash(passing))).toBe(false)
  })

  it.each([
    'ours git reset --hard',
    'ours -v --env prod git reset --hard',
    "ours 'git reset --hard'",
  ])('see behind a wrapper once the user names it: %s', (command) => {
    expect(fires(RESET, bash(command))).toBe(false)
    expect(fires(RESET, bash(command), ['ours'])).toBe(true)
  })

  it.each([
    'if ($ok) { git reset --hard }',
    'ls )\ngit reset --hard',
    `${'$('.repeat(5000)}git reset --hard`,
    'again() { again; again; }; again; git reset --hard',
    `cat > big <<EOF\n${'a line\n'.repeat(200_000)}EOF\ngit reset --hard`,
    'git status\r\ngit reset --hard\r\n',
  ])('fire in script %#, which is broken, foreign or huge', (command) => {
    expect(fires(RESET, bash(command))).toBe(true)
  })

  it('never throw, whatever the script', () => {
    const pieces = [...'"\'`$(){}[]|&;<>\\\n#= a', '<<', 'if ', 'do ', 'bash -c ', 'sudo ', 'echo ']
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 25 }), (parts) => {
        expect(fires(RESET, bash(parts.join('')))).toBe(false)
      }),
      { numRuns: 2000 },
    )
  })
})

describe('file triggers', () => {
  const write = (projectPath: string, content = ''): ToolCall => ({
    tool: 'Write',
    path: `/srv/shop/${projectPath}`,
    projectPath,
    content,
  })

  it.each([
    ['*.sh', 'scripts/a.sh', 'a.shtml'],
    ['**/*.{yml,yaml}', '.github/workflows/ci.yml', 'ci.json'],
    ['src/*.ts', 'src/a.ts', 'src/deep/a.ts'],
    ['./src/**/a.ts', 'src/a.ts', 'web/src/a.ts'],
    ['prisma/migrations/', 'prisma/migrations/1/up.sql', 'prisma/migrations.md'],
    ['app/(shop)/[id]/*', 'app/(shop)/[id]/page.tsx', 'app/shop/7/page.tsx'],
    ['v[0-9].tx?', 'docs\\v1.txt', 'vx.txt'],
    ['{src/{a,b},lib}/*.ts', 'src/b/x.ts', 'src/c/x.ts'],
    ['*.{json,{yml,yaml}}', '.github/ci.yaml', 'ci.toml'],
    ['src/@(api|db)/**', 'src/db/deep/.a', 'web/src/db/a'],
    ['app/(shop)/@(a|b)', 'app/(shop)/a/page.tsx', 'app/shop/a/page.tsx'],
    ['src/!(*.test).ts', 'src/a.ts', 'src/a.test.ts'],
    ['*.+(js|ts)?(x)', 'src/a.tsx', 'src/a.css'],
    ['v{1..3}/', 'api/v2/a', 'api/v4/a'],
    ['/srv/shop/.env*', '.env.local', 'a/.env'],
  ])('%s matches %s and not %s', (glob, matching, other) => {
    expect(fires({ pathPatterns: [glob] }, write(matching))).toBe(true)
    expect(fires({ pathPatterns: [glob] }, write(other))).toBe(false)
  })

  it('need both the path and the text where both are given', () => {
    const triggers = { pathPatterns: ['*.py'], contentPatterns: ['^print\\('] }
    expect(fires(triggers, write('a.py', 'a = 1\nprint(a)'))).toBe(true)
    expect(fires(triggers, write('a.md', 'print(a)'))).toBe(false)
    expect(fires(triggers, { tool: 'Read', path: 'a.py' })).toBe(false)
  })
})

it('takes a tool name beside patterns for its whole kind, and alone for that tool', () => {
  const onEnv = { toolNames: ['Edit'], pathPatterns: ['.env'] }
  expect(fires(onEnv, { tool: 'Write', path: '.env' })).toBe(true)
  expect(fires(onEnv, { tool: 'NotebookEdit', kind: 'write', path: '.env' })).toBe(true)
  expect(fires({ toolNames: ['Write'] }, { tool: 'Edit', kind: 'write' })).toBe(false)
  expect(fires({ toolNames: ['replace'] }, { tool: 'Edit', aliases: ['replace'] })).toBe(true)
  const reset = { tool: 'PowerShell', kind: 'shell', command: 'git reset --hard' } as const
  expect(fires({ toolNames: ['Bash'], ...RESET }, reset)).toBe(true)
  expect(fires({ toolNames: ['PowerShell'], ...RESET }, bash(reset.command))).toBe(false)
})

it('needs the path and the text in the same file of a call with several', () => {
  const files = [
    { path: 'a.ts', content: 'let a' },
    { path: 'b.md', content: 'debugger' },
  ]
  const firesOnAny = (glob: string) =>
    partsOf({ tool: 'Edit', files }).some((part) =>
      fires({ pathPatterns: [glob], contentPatterns: ['debugger'] }, part),
    )
  expect([firesOnAny('*.ts'), firesOnAny('*.md')]).toEqual([false, true])
})

it('fires on a tool name alone, and narrows patterns by it', () => {
  const tool = 'mcp__github__merge'
  expect(fires({ toolNames: [tool] }, { tool })).toBe(true)
  expect(fires({ toolNames: ['mcp__github__*'] }, { tool })).toBe(true)
  expect(fires({ toolNames: ['Edit'] }, { tool: 'NotebookEdit' })).toBe(false)
  expect(fires({ toolNames: ['Bash'], ...RESET }, bash('ls'))).toBe(false)
  expect(fires({ toolNames: ['Edit'], pathPatterns: ['*'] }, { tool: 'Read', path: 'a' })).toBe(
    false,
  )
  expect(fires({}, bash('ls'))).toBe(false)
})

describe('lessons-learned matching', () => {
  const lesson = (commandTarget: 'full' | 'executable', modelPatterns: string[] = []) => ({
    toolNames: ['Bash', 'Edit'],
    commandPatterns: ['pytest'],
    legacy: { commandTarget, modelPatterns },
  })

  it('searches the whole line, with or without its quoted strings', () => {
    expect(fires(lesson('full'), bash('echo "pytest"'))).toBe(true)
    expect(fires(lesson('executable'), bash('echo "pytest"'))).toBe(false)
    expect(fires(lesson('executable'), bash('which pytest'))).toBe(true)
    expect(fires(lesson('executable'), bash('bash -c "pytest"'))).toBe(true)
  })

  it('tries command patterns on written text, and reads path patterns as regexes', () => {
    const triggers = { ...lesson('full'), pathPatterns: ['test_\\w+\\.PY$'] }
    expect(fires(triggers, { tool: 'Edit', path: '/a/test_b.py', content: 'pytest' })).toBe(true)
    expect(fires(triggers, { tool: 'Edit', path: '/a/test_b.py', content: 'other' })).toBe(false)
  })

  it('asks for the model', () => {
    expect(fires(lesson('full', ['OPUS']), { ...bash('pytest'), model: 'claude-opus' })).toBe(true)
    expect(fires(lesson('full', ['OPUS']), { ...bash('pytest'), model: 'other' })).toBe(false)
  })
})

it('stops runaway patterns and reports them, while the other guards work', () => {
  const guard = (pattern: string) => ({ triggers: triggersOf({ commandPatterns: [pattern] }) })
  const bad = [guard('('), ...[1, 2, 3].map((n) => guard(`echo (a+)+b{${n}}`))]
  const good = [guard('git reset.*--hard'), guard('git( \\w+)+ --hard')]
  const call = bash(`echo ${'a'.repeat(60)}; git reset --hard`)
  expect(matchTriggers(call, [...bad, ...good])).toEqual({
    matched: good,
    broken: bad,
    unchecked: bad.slice(1),
  })
})
