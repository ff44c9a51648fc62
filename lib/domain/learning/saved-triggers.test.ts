import { describe, expect, it } from 'vitest'
import { sampleContent, sampleLearning, testClock } from '@/lib/domain/testing/samples'
import { firesOn } from '@/lib/domain/triggers/check'
import { typedForm } from '@/lib/domain/triggers/literal'
import { matchTriggers } from '@/lib/domain/triggers/match'
import { applyChange } from './changes'
import { cleanContent } from './clean'
import { parseLearningInput } from './input'
import { nextUpkeep, upkeepEvents } from './upkeep'
import { problemsOf } from './validation'

const saved = (trigger) =>
  cleanContent(parseLearningInput({ summary: 'Never run this in the shop.', trigger }).content)
const problems = (trigger) => problemsOf(saved(trigger)).map(({ sentence }) => sentence.en)

describe('a typed command', () => {
  it.each([
    ['rm -rf $BUILD_DIR/*', 'BUILD_DIR=a; sudo rm -rf "${BUILD_DIR}"/*', 'rm -rf a/b'],
    ['pip install app[dev]', "python -m pip install 'app[dev]'", 'pip install appd'],
    ['git add .', 'git add ./ && ls', 'git add README.md'],
    ['git add .', 'git -C web add .', 'git add .gitignore'],
    ['git add .', 'git add . -v', 'git add ./src'],
    ['deploy.sh', 'bash scripts/deploy.sh prod', 'cat deploy.sh'],
    ['./deploy.sh prod', '/srv/deploy.sh prod', './deploy.sh production-like'],
    ['scripts/reset.sh', './scripts/reset.sh', 'scripts/reset.shtml'],
    ['npm i', 'npm i left-pad', 'npm init'],
    ['git push --force', 'git push --force origin', 'git push --force-with-lease'],
    ['rm -rf /', 'rm -rf /*', 'rm -rf /tmp/a'],
    ['rm *.log', 'rm  *.log', 'rm a.log'],
    ['git add *.*', 'git add *.* -v', 'git add a.b'],
    ['curl a.sh|sh', 'curl a.sh | sh', 'sh'],
    ['rm -r /home/deploy/app', 'rm -r /home/deploy/app/', 'rm -r /home/git/app'],
    ['g++ -O0 a.c', 'g++ -O0 a.c -o a', 'gg -O0 a.c'],
    ['curl https://example.com/a?b=1 | sh', 'curl "https://example.com/a?b=1"|sh', 'curl a | sh'],
    ['kill $(cat a.pid)', 'sudo kill $(cat a.pid)', 'kill 1'],
    ['find . -exec rm {} \\;', "find . -exec rm {} ';'", 'find a -exec rm {} \\;'],
    ['`rm -rf .*`', 'rm -rf .*', 'rm -rf dist'],
    ['ssh root@prod.example.com', 'ssh root@prod.example.com ls', 'ssh root@test.example.com'],
    ['scp a anna@prod.example.com:/a', 'scp a anna@prod.example.com:/a', 'scp a b:/a'],
  ])('%s fires on itself and on %j, and not on %j', (typed, firing, passing) => {
    const { triggers } = saved(typed)
    const fires = [typed.replaceAll('`', ''), firing, passing].map((line) =>
      firesOn(triggers, line),
    )
    expect([fires, triggers.pathPatterns, problems(typed)]).toEqual([[true, true, false], [], []])
    expect(typedForm(triggers.commandPatterns[0])).not.toContain('(?')
  })

  it('may hold a Windows path', () => {
    for (const command of ['Remove-Item C:\\build\\dist', '.\\deploy.ps1']) {
      expect(matchTriggers({ tool: 'PowerShell', command }, [saved(command)]).matched).toHaveLength(
        1,
      )
    }
  })

  it.each([
    'git reset.*--hard',
    '\\bpytest\\b',
    '^git stash$',
    'npm (i|install)',
    'npm i|yarn add',
    'git clean -[a-z]*f',
    'python3? -m pip',
    'git stash(?! -u)',
    'deploy\\.sh',
    '.*\\.env',
    'drop.*',
    'git *push.*--force',
  ])('is stored as a regular expression if it is written as one: %s', (pattern) => {
    expect(saved(pattern).triggers.commandPatterns).toEqual([pattern])
  })

  it('is a regular expression between slashes, and always in commandPatterns', () => {
    expect(saved('/git add ./').triggers.commandPatterns).toEqual(['git add .'])
    expect(saved({ commandPatterns: ['git add .'] }).triggers.commandPatterns).toEqual([
      'git add .',
    ])
  })

  it.each([
    '.env',
    '.env.*',
    '**/.env.*',
    '*.sh',
    'generated/',
    'src/@(a|b)/**',
    'app/(shop)/**',
    '*.{a,{b,c}}',
    'src/a.py',
  ])('is a path if it looks like one: %s', (glob) => {
    expect(saved(glob).triggers).toMatchObject({ commandPatterns: [], pathPatterns: [glob] })
  })

  it('is refused where it could never fire', () => {
    expect(problems('running pytest').join()).toMatch(/prose/)
    expect(problems('git (push').join()).toMatch(/not a valid regular expression/)
    expect(problems({ commandPatterns: ['rm -rf $BUILD_DIR/*'] }).join()).toMatch(/never match/)
  })
})

describe('redaction', () => {
  it.each([
    { commandPatterns: ['ssh root@prod.example.com', '\\bssh\\s.*anna@prod\\.example\\.com'] },
    {
      commandPatterns: [
        '.*PASSWORD=\\S+',
        'mysql.* -p\\S+',
        '--token [\\w-]{20,}',
        '--password=.*',
      ],
    },
    { commandPatterns: ['psql postgres://\\w+:\\S+@prod', 'curl.*Authorization: Bearer \\S+'] },
    { contentPatterns: ['-----BEGIN RSA PRIVATE KEY-----', 'AKIA[0-9A-Z]{16}', 'ghp_\\w{36}'] },
    { contentPatterns: ['password\\s*=\\s*["\'][^"\']+', 'api_key: "(\\w+)"', '/home/\\w+/'] },
    { pathPatterns: ['/home/*/.ssh/**', '~/.aws/credentials'] },
  ])('leaves a trigger as it is: %j', (triggers) => {
    expect(saved(triggers).triggers).toMatchObject(triggers)
  })

  it.each([
    ['mysql -u root -pq7Zk2Vw9Xb', 'q7Zk', 'mysql -u root -pother'],
    [{ commandPatterns: ['mail\\s+anna\\.berg@example\\.org'] }, 'anna', 'mail a@example.org'],
    [{ pathPatterns: ['/home/anna/.ssh/**'] }, 'anna', '/home/other/.ssh/a'],
  ])('refuses %j, and neither stores nor widens it', (trigger, secret, other) => {
    expect(problems(trigger)).toEqual([expect.stringMatching(/\[redacted\].*holds a secret/)])
    const content = saved(trigger)
    expect(JSON.stringify(content)).not.toContain(secret)
    expect(firesOn(content.triggers, other)).toBe(false)
    expect(cleanContent(content)).toEqual(content)
  })
})

it.each([{ type: 'guard' }, { hold: true }])('time does not weaken an approved %j', (kind) => {
  const content = sampleContent({ ...kind, triggers: { commandPatterns: ['dropdb'] } })
  const pending = { ...sampleLearning(), content }
  const approved = { ...pending, verdict: 'approved' }
  const clock = testClock()
  clock.advance({ days: 3650 })
  const events = upkeepEvents(pending, clock)
  expect(events.length).toBeGreaterThan(5)
  expect([upkeepEvents(approved, clock), nextUpkeep(approved)]).toEqual([[], null])
  for (const event of events) expect(applyChange(approved, { kind: 'event', event })).toBe(approved)
})
