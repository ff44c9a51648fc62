import { describe, expect, it } from 'vitest'
import { cleanContent } from '@/lib/domain/learning/clean'
import { problemsOf } from '@/lib/domain/learning/validation'
import { relate } from '@/lib/domain/similarity/relation'
import { firesOn } from '@/lib/domain/triggers/check'
import { matchTriggers } from '@/lib/domain/triggers/match'
import { starterPack } from './pack'

const pack = starterPack()

it('has 30 learnings, of which no two repeat or contradict each other', () => {
  expect(new Set(pack.map(({ slug }) => slug)).size).toBe(30)
  const related = pack.flatMap((a, index) =>
    pack
      .slice(0, index)
      .filter((b) => relate(a.content, b.content) !== 'different')
      .map((b) => [a.slug, b.slug]),
  )
  expect(related).toEqual([])
})

it('is silent on everyday commands', () => {
  const everyday = [
    'git status',
    'git push -u origin topic',
    'git add -A && git commit -m "Fix"',
    'npm install',
    'npm test',
    'pytest -q',
    'rm -rf dist',
    'cat a > b',
    'sed -n 1,20p a.py',
  ]
  expect(
    everyday.flatMap(
      (command) =>
        matchTriggers(
          { tool: 'Bash', command },
          pack.map(({ content }) => content),
        ).matched,
    ),
  ).toEqual([])
})

it("holds git's ways of losing work in their usual spellings, and lets their safe forms pass", () => {
  const losing = `push -f|push -uf origin a|push origin +main|push origin '+HEAD:main'|push --mirror
    -C web push --force|push --force-with-lease origin +main|reset --hard|reset -q HEAD~1 --hard
    clean -f|clean -xdf|clean -d -f|clean --force -d|clean -ffdX|checkout .|checkout -- .
    checkout -- a|checkout HEAD -- a b|checkout HEAD~1 Makefile|checkout src/app.ts|checkout src/
    checkout . 2>&1|checkout -q -- a|checkout --force main|checkout main -f|checkout '*.ts'
    switch --discard-changes main|switch -f main|restore a|restore --source=HEAD~2 .|restore -s HEAD a
    restore --staged --worktree a|restore -SW a|restore -W -S a|stash drop stash@{1}|stash clear
    branch -D a|branch a -D|branch -df a|branch -f -d a|branch --delete --force a|branch -d --force a`
  const safe = `push --force-with-lease|push --force-with-lease=main origin main|push --follow-tags
    push -u origin fix-f|push origin c++|push --dry-run --force|push --force-if-includes
    reset --soft HEAD~1|reset --keep HEAD~1|reset a|clean -n|clean -fdn|clean --dry-run -f
    checkout main|checkout -|checkout feature/a|checkout v1.2.3|checkout 2.x|checkout -b a origin/main
    checkout -b fix/next.js|checkout --track origin/a|checkout -p -- a|checkout --theirs a.ts
    checkout main 2>&1|checkout main > out.log|checkout main --|checkout -q main|checkout-index -a
    switch main|switch -c a|restore --staged .|restore -S a|restore -p|restore --help|stash pop
    stash list|stash push -m drop|branch -d a|branch --delete a|branch -a|branch fix-D
    branch -d a-f|commit -m "git branch -D a"|log --grep "stash drop"`
  const holds = pack.map(({ content }) => content).filter(({ hold }) => hold)
  const isHeld = (line) =>
    matchTriggers({ tool: 'Bash', command: `git ${line}` }, holds).matched.length > 0
  const lines = (text) => text.split(/\||\n */)
  expect(lines(losing).filter((line) => !isHeld(line))).toEqual([])
  expect(lines(safe).filter(isHeld)).toEqual([])
})

describe.each(pack)('$slug', ({ content }) => {
  it('is valid, and loses nothing to redaction', () => {
    expect(problemsOf(content)).toEqual([])
    expect(cleanContent(content)).toEqual(content)
  })

  it('fires on its mistakes and on nothing else', () => {
    const { fires, passes } = content.examples
    expect(Math.min(fires.length, passes.length)).toBeGreaterThan(0)
    expect([...fires, ...passes].filter((sample) => firesOn(content.triggers, sample))).toEqual(
      fires,
    )
  })
})
