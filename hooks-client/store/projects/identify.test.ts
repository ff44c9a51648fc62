import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join } from 'node:path'
import { afterEach, describe, expect, it } from 'vitest'
import { notedCheckout } from '@/hooks-client/learnings/checkouts'
import { storeLearning } from '@/hooks-client/store/learnings/changes'
import { listLearnings } from '@/hooks-client/store/learnings/list'
import { chooseProject, separateCheckout } from '@/hooks-client/sync/linking'
import { addApproved, heldBy, WEBSHOP } from '@/hooks-client/sync/testing/team'
import { git, makeLaptop, makeRepository, scratchFolder } from '@/hooks-client/testing/laptop'
import { scopesOf } from '@/lib/domain/project'
import { sampleLearning } from '@/lib/domain/testing/samples'
import { findCheckout } from './identify'

function machine() {
  const { store } = makeLaptop(scratchFolder())
  const at = (folder: string) => ({ store, checkout: notedCheckout(store, folder) })
  return {
    store,
    at,
    nameOf: (folder: string) => at(folder).checkout.project.name,
    learn: (folder: string, words = 'walnut bread') => addApproved(at(folder), words).id,
    /** As a hook sees them, before anything about the folder is stored. */
    rulesIn: (folder: string) =>
      listLearnings(store, { scopes: scopesOf(findCheckout(store, folder).project) }).map(
        ({ id }) => id,
      ),
  }
}

const written: string[] = []
function inHome(path: string, text: string): void {
  const file = join(homedir(), path)
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(file, text)
  written.push(file)
}
afterEach(() => written.splice(0).forEach((file) => rmSync(file)))

describe('a checkout', () => {
  it.each([
    ['git@example.com:acme/webshop.git', WEBSHOP],
    [null, 'webshop'],
  ])('is one project from a subfolder and a worktree (remote: %s)', (remote, name) => {
    const { nameOf } = machine()
    const root = makeRepository(remote)
    const worktree = join(scratchFolder(), 'feature')
    mkdirSync(join(root, 'src/cart'), { recursive: true })
    git(root, 'commit', '--allow-empty', '-m', 'Start')
    git(root, 'worktree', 'add', worktree)
    expect([join(root, 'src/cart'), worktree].map(nameOf)).toEqual([name, name])
  })

  it("falls back to the folder's name, even of one that is gone", () => {
    expect(machine().nameOf(join(scratchFolder(), 'my notes'))).toBe('my notes')
  })

  it.each([
    ['git@example.com-work:acme/webshop.git', {}],
    [
      'work:acme/webshop',
      {
        '.ssh/config':
          'Host *\r\n  User git\r\nHost home work\r\n  HostName = example.com # ours\r\n',
      },
    ],
    [
      'ssh://git@work-1/acme/webshop',
      {
        '.ssh/config': 'Include conf.d/*\n',
        '.ssh/conf.d/a': 'host work-* !work-2\nhostname "example.com"\n',
      },
    ],
    ['git@example.com:acme/webshop', { '.ssh/config': 'Host example.com\nHostName 10.0.0.5\n' }],
    [
      'ex:webshop',
      {
        '.gitconfig':
          '[url "https://example.com/other/"]\n insteadOf = e\n[url "git@example.com:acme/"]\n\tinsteadOf = "ex:" ; short\n',
      },
    ],
    [
      'ex:acme/webshop',
      {
        '.config/git/config': '[includeIf "gitdir:webshop/"]\npath = ~/work.inc\n',
        'work.inc': '[url "https://example.com/"] insteadof=ex:\n',
      },
    ],
    [
      'https://example.com/acme/webshop',
      { '.gitconfig': '[url "/srv/mirror/"]\ninsteadOf = https://example.com/\n' },
    ],
  ])('is the webshop with the remote %s', (remote, files) => {
    for (const [path, text] of Object.entries(files)) inHome(path, text)
    expect(machine().nameOf(makeRepository(remote))).toBe(WEBSHOP)
  })

  it('of a fork has the rules of its upstream, and keeps its own', () => {
    const { learn, rulesIn, nameOf } = machine()
    const fork = makeRepository('git@example.com:anna/shop-fork.git')
    const ids = [learn(makeRepository()), learn(fork, 'quince jam')]
    git(fork, 'remote', 'add', 'upstream', 'https://example.com/acme/webshop')
    expect(rulesIn(fork).sort()).toEqual(ids.sort())
    expect(nameOf(fork)).toBe(WEBSHOP)
  })

  it('keeps its rules when its remote changes, and clones of either address get them', () => {
    const { learn, rulesIn, nameOf, at } = machine()
    const root = makeRepository()
    const id = learn(root)
    git(root, 'remote', 'set-url', 'origin', 'git@example.com:acme/store.git')
    expect(rulesIn(root)).toEqual([id])
    expect(nameOf(root)).toBe('example.com/acme/store')
    expect(heldBy(at(root))).toMatchObject([{ project: 'example.com/acme/store' }])
    expect(rulesIn(makeRepository('https://example.com/acme/store'))).toEqual([id])
    expect(rulesIn(makeRepository())).toEqual([id])
  })

  it('takes no rules away from another clone when its remote changes', () => {
    const { learn, rulesIn, nameOf } = machine()
    const [first, second] = [makeRepository(), makeRepository()]
    const id = learn(first)
    nameOf(second)
    git(second, 'remote', 'set-url', 'origin', 'git@example.com:me/hobby.git')
    const own = learn(second, 'quince jam')
    expect(rulesIn(first)).toEqual([id])
    expect(rulesIn(second).sort()).toEqual([id, own].sort())
  })

  it('gets nothing from the repository that lay in its folder before', () => {
    const { learn, rulesIn } = machine()
    const root = makeRepository()
    learn(root)
    rmSync(join(root, '.git'), { recursive: true })
    git(root, 'init', '--quiet')
    git(root, 'remote', 'add', 'origin', 'git@example.com:acme/blog.git')
    expect(rulesIn(root)).toEqual([])
  })

  it('finds what release 0.1.0 stored under another form of its remote', () => {
    const { store, rulesIn, at } = machine()
    const old = sampleLearning({ project: 'example.com-work/acme/webshop' })
    const imported = sampleLearning({ project: 'Webshop', source: 'import:cortex' })
    for (const learning of [old, imported]) storeLearning(store, learning, {}, null)
    const root = makeRepository('git@example.com-work:acme/webshop.git')
    expect(rulesIn(root)).toHaveLength(2)
    expect(heldBy(at(root)).map(({ project }) => project)).toEqual([WEBSHOP, WEBSHOP])
  })

  it.each([
    ['\ufeff{"project": "git@example.com:acme/webshop.git"}\r\n', WEBSHOP],
    ['{"project": "~x"}', 'api'],
    ['{"project": "shop", "server": "file:///etc"}', 'api'],
    ['null', 'api'],
    ['{', 'api'],
  ])('with the file %j is %s', (text, name) => {
    const root = makeRepository(null, 'api')
    writeFileSync(join(root, '.lehrgeld.json'), text)
    expect(machine().nameOf(root)).toBe(name)
  })

  it('holds the project that the user names, until they separate it', () => {
    const { learn, rulesIn, at } = machine()
    const [shop, copy] = [makeRepository(), makeRepository(null, 'copy')]
    const ids = [learn(shop), learn(copy, 'quince jam')].sort()
    expect(() => chooseProject(at(copy), 'websop')).toThrow(/No project is named "websop".*webshop/)
    chooseProject(at(copy), 'webshop')
    expect([rulesIn(shop).sort(), rulesIn(copy).sort()]).toEqual([ids, ids])
    separateCheckout(at(copy))
    expect([rulesIn(shop).sort(), rulesIn(copy)]).toEqual([ids, []])
  })
})

describe('repositories without a remote', () => {
  it('share no rules for having one name, not even imported ones', () => {
    const { store, learn, rulesIn, nameOf } = machine()
    const [first, second] = [makeRepository(null, 'api'), makeRepository(null, 'api')]
    learn(first)
    storeLearning(store, sampleLearning({ project: 'api', source: 'import:cortex' }), {}, 'api')
    const own = learn(second, 'quince jam')
    expect([first, second].map(nameOf)).toEqual(['api', 'api-2'])
    expect(rulesIn(first)).toHaveLength(2)
    expect(rulesIn(second)).toEqual([own])
    expect(rulesIn(makeRepository('git@example.com:acme/api.git', 'api'))).toEqual([])
  })

  it('keep their rules when they are moved, and leave none to a later one', () => {
    const { learn, rulesIn } = machine()
    const [root, moved] = [makeRepository(null, 'api'), join(scratchFolder(), 'backend')]
    const id = learn(root)
    renameSync(root, moved)
    expect(rulesIn(moved)).toEqual([id])
    rmSync(moved, { recursive: true })
    expect(rulesIn(makeRepository(null, 'api'))).toEqual([])
  })
})
