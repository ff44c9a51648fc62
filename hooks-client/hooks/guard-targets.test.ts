import { mkdirSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { beforeEach, describe, expect, it } from 'vitest'
import { codexWire } from '@/hooks-client/hosts/codex/wire'
import { overrideGuard } from '@/hooks-client/learnings/override'
import { git, makeLaptop, scratchFolder, type Laptop } from '@/hooks-client/testing/laptop'
import { answerPayload } from './handle'
import { hookSession, hostSession, numbered, rule } from './testing/session'

const parent = scratchFolder()
const [shop, blog] = ['webshop', 'blog'].map((name) => {
  git(parent, 'init', name)
  git(join(parent, name), 'remote', 'add', 'origin', `git@example.com:acme/${name}.git`)
  git(join(parent, name), 'commit', '--allow-empty', '-m', 'Start')
  return join(parent, name)
})
const [tree, submodule] = [join(shop, '.claude/worktrees/a'), join(shop, 'vendor/blog')]
git(shop, 'worktree', 'add', '--detach', tree)
git(shop, '-c', 'protocol.file.allow=always', 'submodule', 'add', blog, 'vendor/blog')
mkdirSync(join(shop, 'generated'))
symlinkSync(join(shop, 'generated'), join(parent, 'link'))

const RESET = 'git reset --hard'
let laptop: Laptop
const guard = (number, triggers, fields = {}) =>
  rule(laptop, numbered(number, { type: 'guard', triggers, ...fields }))
const answer = (cwd, tool_name, tool_input) =>
  hostSession(laptop, { cwd }).send('PreToolUse', { tool_name, tool_input })
const denies = async (cwd, tool, input) => (await answer(cwd, tool, input)).decision === 'deny'
const denied = async (cwd, commands, tool = 'Bash') => {
  const found: string[] = []
  for (const command of commands) if (await denies(cwd, tool, { command })) found.push(command)
  return found
}

beforeEach(() => {
  laptop = makeLaptop(shop)
  guard(1, { commandPatterns: ['git reset.*--hard'] })
  guard(2, { pathPatterns: ['generated/**'] })
})

describe('a command', () => {
  it('meets the guards of the project that it goes into', async () => {
    const commands = [
      `cd webshop && ${RESET}`,
      `cd "${shop}/generated"; ${RESET}`,
      `cd link && ${RESET}`,
      'git -C webshop reset --hard',
      'git -C blog -C ../webshop reset --hard',
      'git --git-dir=webshop/.git --work-tree webshop reset --hard',
      `GIT_DIR=webshop/.git ${RESET}`,
      `sudo env -C webshop ${RESET}`,
      `bash -c 'cd webshop && ${RESET}'`,
      `dir=webshop; (cd $dir && ${RESET})`,
      `for dir in blog webshop; do cd $dir; ${RESET}; cd ..; done`,
      `pushd webshop; pushd ../blog; popd; ${RESET}`,
      `cd webshop; cd ../blog; cd -; ${RESET}`,
      `go() { cd "$1"; }; go webshop; ${RESET}`,
      `cd webshop || exit 1\n${RESET}`,
      'echo x > webshop/generated/a.ts',
    ]
    expect(await denied(parent, commands)).toEqual(commands)
    expect(await denied(parent, [RESET, `cd blog && ${RESET}`, `(cd webshop); ${RESET}`])).toEqual(
      [],
    )
  })

  it('leaves the guards behind with the project', async () => {
    const commands = [
      `cd ../blog && ${RESET}`,
      `cd ../blog; ${RESET}`,
      `cd ../blog || exit; ${RESET}`,
      `cd ../blog && make || ${RESET}`,
      'git -C ../blog reset --hard',
      `git clone url ../copy; cd ../copy; ${RESET}`,
      `cd ..; git clone --depth 1 git@example.com:acme/api.git; cd api/src; ${RESET}`,
      `git -C .. clone -b main url copy && git -C ../copy reset --hard`,
      `cd .. && gh repo clone acme/api -- --depth 1 && cd api && ${RESET}`,
      `mkdir -p ../try/{a,b}; cd ../try; ${RESET}`,
      `mkdir ../try && tar xf a.tgz -C ../try && cd ../try/pkg && ${RESET}`,
      `cp -r . ../copy; cd ../copy/src; ${RESET}`,
      `git init -b main ../new && cd ../new && ${RESET}`,
      `cd ..; git clone --shallow-since 2026 --bare host:api; cd api.git; ${RESET}`,
      `dir=$(mktemp -d); cd $dir; ${RESET}`,
      'cd ../blog && echo x > generated/a.ts',
    ]
    expect(await denied(shop, commands)).toEqual([])
  })

  it('keeps them wherever it may still be in the project', async () => {
    const commands = [
      `${RESET} && cd ../blog`,
      `cd /no/such/repository && ${RESET}`,
      `(cd ../blog && ls); ${RESET}`,
      `x=$(cd ../blog; pwd); ${RESET}`,
      `bash -c 'cd ../blog'; ${RESET}`,
      `cd ../blog | cat; ${RESET}`,
      `git -C ../blog status && ${RESET}`,
      `cd ../blog || ${RESET}`,
      `cd ../typo; ${RESET}`,
      `mkdir build; cd ../typo && ${RESET}`,
      `mkdir ../try; cd ../try/typo; ${RESET}`,
      `ls ../blog/typo; cd ../blog/typo; ${RESET}`,
      `git worktree add ../second && cd ../second && ${RESET}`,
      `cd ../typo && ls; ${RESET}`,
      `if test -f a; then cd ../blog; fi; ${RESET}`,
      `cd "$SOMEWHERE" && ${RESET}`,
      `ssh host 'cd /srv/app && ${RESET}'`,
      'git -C ../blog log > generated/log.txt',
      'cd src && cd "$(git rev-parse --show-toplevel)" && touch generated/a.ts',
    ]
    expect(await denied(shop, commands)).toEqual(commands)
  })

  it('is followed in PowerShell too', async () => {
    const commands = [
      `Set-Location .\\webshop; ${RESET}`,
      `Push-Location -Path webshop; try { ${RESET} } finally { Pop-Location }`,
      'Set-Content webshop\\Generated\\a.ts x',
    ]
    expect(await denied(parent, commands, 'PowerShell')).toEqual(commands)
    expect(await denied(shop, [`cd ..\\blog; ${RESET}`], 'PowerShell')).toEqual([])
  })
})

describe('a file', () => {
  const edit = (cwd, file_path) => denies(cwd, 'Edit', { file_path })

  it("meets its own project's guards from anywhere", async () => {
    for (const cwd of [parent, blog, submodule, tree]) {
      expect(await edit(cwd, join(shop, 'generated/a.ts')), cwd).toBe(true)
    }
    expect(await edit(shop, join(tree, 'generated/new/a.ts'))).toBe(true)
    expect(await edit(parent, 'link/a.ts')).toBe(true)
    expect(await edit(shop, join(blog, 'generated/a.ts'))).toBe(false)
  })

  it('in a submodule meets those of the project around it, but not so in a worktree', async () => {
    guard(3, { pathPatterns: ['vendor/**', '.claude/**'] })
    expect(await edit(parent, join(submodule, 'a.ts'))).toBe(true)
    expect(await edit(shop, join(tree, 'a.ts'))).toBe(false)
  })

  it("of another project meets the session's guards only by its full path", async () => {
    guard(3, { pathPatterns: ['.env', join(blog, 'keys/**')] })
    expect(await edit(shop, join(blog, '.env'))).toBe(false)
    expect(await edit(shop, join(blog, 'keys/a'))).toBe(true)
    expect(await edit(shop, join(parent, '.env'))).toBe(true)
  })

  it('is guarded from a search, and from each way to write it, as the guard names the tool', async () => {
    expect(await denies(shop, 'Grep', { pattern: 'a', path: 'generated/a.ts' })).toBe(false)
    guard(3, { pathPatterns: ['secrets/**'], toolNames: ['Grep'] })
    guard(4, { pathPatterns: ['.env'], toolNames: ['Edit'] })
    for (const input of [{ path: 'secrets/a' }, { path: 'secrets' }, { glob: 'secrets/*.pem' }]) {
      expect(await denies(shop, 'Grep', { pattern: 'a', ...input })).toBe(true)
    }
    expect(await denies(shop, 'Grep', { pattern: 'secrets/a', path: 'src' })).toBe(false)
    expect(await denies(shop, 'Write', { file_path: '.env', content: '' })).toBe(true)
    expect(await denies(shop, 'Read', { file_path: '.env' })).toBe(false)
    expect(await denied(shop, ['echo A=1 >> .env', 'cat .env'])).toEqual(['echo A=1 >> .env'])
  })
})

describe('a guard that cannot decide', () => {
  it('blocks a file with a very long line', async () => {
    guard(3, { contentPatterns: ['.*console\\.log\\('] })
    const line = 'console.warn(a);log(b);'.repeat(1400)
    const decisionOn = async (content) =>
      (await answer(shop, 'Write', { file_path: 'a.js', content })).decision
    expect(await decisionOn(`${line}\nconsole.log(a)`)).toBe('deny')
    expect(await decisionOn(`${line}console.log(a)`)).toBe('deny')
    expect(await decisionOn(`${line}\nconsole.log`)).toBeUndefined()
  })

  it('asks the user each time that it runs out of time', async () => {
    guard(3, { contentPatterns: ['(a+)+$'], pathPatterns: ['*.js'] })
    const content = `${'a'.repeat(60)}!`
    for (let time = 0; time < 2; time++) {
      expect(await answer(shop, 'Write', { file_path: 'a.js', content })).toMatchObject({
        decision: 'ask',
        reason: expect.stringContaining('number-3'),
      })
    }
    expect((await answer(shop, 'Write', { file_path: 'js.md', content })).decision).toBeUndefined()
  })

  it('asks about a command that is nested too deeply to read', async () => {
    const command = `${'eval '.repeat(40)}${RESET}`
    expect((await answer(shop, 'Bash', { command })).decision).toBe('ask')
  })

  it('denies until the user overrides it, where the host cannot ask', async () => {
    const hook = (payload) => answerPayload(payload, () => laptop.store, codexWire)
    const decision = async () =>
      (await hookSession(hook, { cwd: shop }).tries(`${'eval '.repeat(40)}${RESET}`)).decision
    expect(await decision()).toBe('deny')
    overrideGuard(laptop, 'number-1', 'A scratch clone')
    expect([await decision(), await decision()]).toEqual([undefined, 'deny'])
  })

  it('tells the user when its confidence is too low to block', async () => {
    guard(3, { commandPatterns: ['dropdb'] }, { confidence: 0.2 })
    expect((await answer(shop, 'Bash', { command: 'dropdb a' })).notice).toMatch(
      /number-3 did not stop.*minConfidence/,
    )
  })
})
