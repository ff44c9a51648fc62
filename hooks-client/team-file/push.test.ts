import { once } from 'node:events'
import { chmodSync, existsSync, readFileSync, renameSync, rmSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { archiveLearning } from '@/hooks-client/learnings/decide'
import { git } from '@/hooks-client/testing/laptop'
import { exportTeamFile } from './export'
import { importTeamFile } from './import'
import { pushTeamFile } from './push'
import { TEAM_FILE, teamFileProblems } from './state'
import {
  commitFile,
  learn,
  makeRemote,
  person,
  rulesIn,
  rulesOn,
  rulesReaching,
  teamText,
  writeIn,
} from './testing/clones'

function withRule(rule = 'A') {
  const remote = makeRemote()
  const one = person(remote, 'one')
  learn(one, rule)
  return { remote, one, root: one.root }
}

function share(who) {
  exportTeamFile(who, { unlessPushed: true })
  return pushTeamFile(who)
}

const problem = (who) => teamFileProblems(who)[0]?.en
const status = (root) => git(root, 'status', '--porcelain')

function addHook(gitFolder, name, script) {
  writeIn(gitFolder, `hooks/${name}`, `#!/bin/sh\n${script}\n`)
  chmodSync(join(gitFolder, 'hooks', name), 0o755)
}

describe('pushing the team file', () => {
  it('commits that file alone, and leaves staged and unstaged work as it was', async () => {
    const { remote, one, root } = withRule()
    writeIn(root, 'staged.txt', 'staged')
    git(root, 'add', 'staged.txt')
    writeIn(root, 'staged.txt', 'and changed again')
    writeIn(root, 'README.md', 'Changed.')
    const before = status(root)
    expect(await share(one)).toBe('pushed')
    expect(git(remote, 'show', '--name-only', '--format=%an', 'main')).toBe(`one\n\n${TEAM_FILE}`)
    expect(status(root)).toBe(before)
    expect(git(root, 'show', ':staged.txt')).toBe('staged')
    expect(git(root, 'rev-parse', 'HEAD')).toBe(git(remote, 'rev-parse', 'main'))
    expect(await share(one)).toBe('nothing')
  })

  it.each(['.git', '.husky'])('runs none of the hooks in %s', async (folder) => {
    const { remote, one, root } = withRule()
    const hooks =
      'pre-commit commit-msg post-commit pre-push reference-transaction post-index-change post-checkout'
    for (const name of hooks.split(' '))
      addHook(join(root, folder), name, `echo ${name} > '${root}/README.md'`)
    git(root, 'config', 'core.hooksPath', `${folder}/hooks`)
    git(root, 'config', 'core.fsmonitor', `${folder}/hooks/pre-commit`)
    writeIn(root, 'README.md', 'Hours of work.')
    expect(await share(one)).toBe('pushed')
    expect(readFileSync(join(root, 'README.md'), 'utf8')).toBe('Hours of work.')
    expect(rulesOn(remote)).toEqual(['A'])
  })

  it('rewrites a file that is not UTF-8 neither here nor on the remote', async () => {
    const { remote, one } = withRule()
    const two = person(remote, 'two')
    const bytes = Buffer.from('{"note":"Größe","learnings":[]}', 'latin1')
    commitFile(two.root, TEAM_FILE, bytes)
    git(two.root, 'push')
    const tip = git(remote, 'rev-parse', 'main')
    learn(two, 'B')
    expect([exportTeamFile(two), await share(one)]).toEqual(['postponed', 'failed'])
    for (const who of [one, two]) expect(problem(who)).toMatch(/not UTF-8/)
    expect(readFileSync(join(two.root, TEAM_FILE))).toEqual(bytes)
    expect(git(remote, 'rev-parse', 'main')).toBe(tip)
  })

  it('lands both of two people who push at once, and both can pull', async () => {
    const { remote, one } = withRule()
    const two = person(remote, 'two')
    learn(two, 'B')
    // Whoever is first waits here until the other has made a commit on the same parent.
    addHook(
      remote,
      'pre-receive',
      'echo >> ready; until [ $(wc -l < ready) -ge 2 ]; do sleep 0.02; done',
    )
    expect(await Promise.all([share(one), share(two)])).toEqual(['pushed', 'pushed'])
    expect(rulesOn(remote)).toEqual(['A', 'B'])
    for (const who of [one, two]) {
      expect(status(who.root)).toBe('')
      git(who.root, 'pull', '--ff-only')
      importTeamFile(who)
      expect(rulesReaching(who)).toEqual(['A', 'B'])
    }
  })

  it.each(['--rebase', '--no-rebase'])(
    'keeps unpushed commits back, and pull %s works',
    async (mode) => {
      const { remote, one, root } = withRule()
      commitFile(root, 'private.txt', 'not yet')
      git(root, 'tag', '-a', '-m', 'Mine', 'mine', 'HEAD~')
      git(root, 'config', 'push.followTags', 'true')
      const head = git(root, 'rev-parse', 'HEAD')
      expect(await share(one)).toBe('pushed')
      expect(await share(one)).toBe('nothing')
      expect(git(remote, 'ls-tree', '--name-only', 'main')).toBe('.claude\nREADME.md')
      expect([git(remote, 'tag'), git(root, 'rev-parse', 'HEAD'), status(root)]).toEqual([
        '',
        head,
        '',
      ])
      learn(one, 'B')
      await share(one)
      git(root, 'pull', mode, '--no-edit')
      expect([rulesIn(teamText(root)), status(root)]).toEqual([['A', 'B'], ''])
      expect(existsSync(join(root, 'private.txt'))).toBe(true)
    },
  )

  it("does not pull others' code, and carries a withdrawal and an edit by hand", async () => {
    const { remote, one, root } = withRule()
    const doomed = learn(one, 'B')
    await share(one)
    const two = person(remote, 'two')
    commitFile(two.root, 'code.txt', 'new')
    git(two.root, 'push')
    learn(two, 'C')
    await share(two)
    archiveLearning(one, doomed.id, 'Wrong')
    writeIn(root, TEAM_FILE, teamText(root).replace('"rule": "A"', '"rule": "A, by hand"'))
    await share(one)
    expect(rulesOn(remote)).toEqual(['A, by hand', 'C'])
    expect([existsSync(join(root, 'code.txt')), status(root)]).toEqual([false, ''])
    git(root, 'pull', '--ff-only')
    expect(JSON.parse(teamText(root)).withdrawn).toEqual([doomed.fingerprint])
  })

  it.each([
    ['a detached head', /detached/, (root) => git(root, 'checkout', '--detach')],
    [
      'a branch that is not published',
      /not on the remote/,
      (root) => git(root, 'checkout', '-b', 'idea', '--track', 'origin/main'),
    ],
    ['an ignored file', /ignores/, (root) => writeIn(root, '.gitignore', '.claude/')],
    [
      'a file in an unpushed commit',
      /Push that first/,
      (root) => commitFile(root, TEAM_FILE, '{"learnings":[]}'),
    ],
    [
      'a staged file',
      /Push that first/,
      (root) => {
        writeIn(root, TEAM_FILE, '{"learnings":[]}')
        git(root, 'add', '.')
      },
    ],
  ])('pushes nothing with %s, and says why', async (_, cause, prepare) => {
    const { remote, one, root } = withRule()
    prepare(root)
    const state = () => [
      git(remote, 'show-ref'),
      git(root, 'rev-parse', 'HEAD'),
      git(root, 'ls-files', '--stage'),
    ]
    const before = state()
    expect(await share(one)).toBe('failed')
    expect(problem(one)).toMatch(cause)
    expect([state(), rulesIn(teamText(root))]).toEqual([before, ['A']])
  })

  it('stays out of a rebase under way', async () => {
    const { remote, one, root } = withRule()
    await share(one)
    const two = person(remote, 'two')
    commitFile(two.root, 'README.md', 'Theirs.')
    git(two.root, 'push')
    commitFile(root, 'README.md', 'Mine.')
    expect(() => git(root, 'pull', '--rebase')).toThrow()
    learn(one, 'B')
    expect([exportTeamFile(one), await pushTeamFile(one)]).toEqual(['postponed', 'nothing'])
    git(root, 'add', 'README.md')
    git(root, '-c', 'core.editor=true', 'rebase', '--continue')
    await share(one)
    expect(rulesOn(remote)).toEqual(['A', 'B'])
  })

  it('reports a rejected push and an unreachable remote, and catches up afterwards', async () => {
    const { remote, one, root } = withRule()
    addHook(remote, 'pre-receive', 'echo The branch is protected; exit 1')
    expect(await share(one)).toBe('failed')
    expect(problem(one)).toMatch(/protected/)
    rmSync(join(remote, 'hooks/pre-receive'))
    renameSync(remote, `${remote}.away`)
    expect(await share(one)).toBe('failed')
    expect(problem(one)).toMatch(/Could not read from remote/)
    expect(git(root, 'rev-list', '--count', 'HEAD')).toBe('1')
    renameSync(`${remote}.away`, remote)
    expect([await share(one), problem(one), rulesOn(remote)]).toEqual(['pushed', undefined, ['A']])
  })

  it('asks for no password', async () => {
    const { one, root } = withRule()
    exportTeamFile(one)
    const server = createServer((_, response) =>
      response.writeHead(401, { 'www-authenticate': 'Basic' }).end(),
    )
    await once(server.listen(0, '127.0.0.1'), 'listening')
    addHook(join(root, '.git'), 'ask', 'touch asked')
    git(root, 'config', 'core.askPass', '.git/hooks/ask')
    git(root, 'config', 'http.proxy', '')
    git(
      root,
      'remote',
      'set-url',
      'origin',
      `http://127.0.0.1:${server.address().port}/webshop.git`,
    )
    await pushTeamFile(one)
    server.close()
    expect(problem(one)).toMatch(/terminal prompts disabled/)
    expect(existsSync(join(root, 'asked'))).toBe(false)
  })

  it('overwrites conflict markers neither here nor on the remote', async () => {
    const { remote, one, root } = withRule()
    const marked = '{"learnings": [\n<<<<<<< HEAD\n=======\n>>>>>>> theirs\n]}\n'
    const two = person(remote, 'two')
    commitFile(two.root, TEAM_FILE, marked)
    git(two.root, 'push')
    learn(two, 'B')
    expect([await share(two), await share(one)]).toEqual(['failed', 'failed'])
    for (const who of [one, two]) expect(problem(who)).toMatch(/conflict/i)
    expect(readFileSync(join(two.root, TEAM_FILE), 'utf8')).toBe(marked)
    expect(git(remote, 'show', `main:${TEAM_FILE}`)).toBe(marked.trim())
    expect(rulesIn(teamText(root))).toEqual(['A'])
  })

  it('works where git turns line ends into CRLF', async () => {
    const { remote, one, root } = withRule()
    git(root, 'config', 'core.autocrlf', 'true')
    await share(one)
    learn(one, 'B')
    await share(one)
    expect(teamText(root)).toContain('\r\n')
    expect(git(remote, 'show', `main:${TEAM_FILE}`)).not.toContain('\r')
    expect([rulesOn(remote), status(root), await share(one)]).toEqual([['A', 'B'], '', 'nothing'])
  })
})
