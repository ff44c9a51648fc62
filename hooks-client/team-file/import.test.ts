import { existsSync, readdirSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { noteCheckout } from '@/hooks-client/learnings/checkouts'
import { archiveLearning } from '@/hooks-client/learnings/decide'
import { changeLearning } from '@/hooks-client/store/learnings/changes'
import { findLearning } from '@/hooks-client/store/learnings/find'
import { addLink } from '@/hooks-client/store/sync/links'
import { updateSyncState } from '@/hooks-client/store/sync/state'
import { makeLaptop, makeRepository, scratchFolder } from '@/hooks-client/testing/laptop'
import { restore, revise } from '@/lib/domain/learning/decisions'
import { exportTeamFile } from './export'
import { importTeamFile } from './import'
import { takeNews, TEAM_FILE, teamFileProblems } from './state'
import { learn, rulesIn, rulesReaching, teamText, writeIn } from './testing/clones'

const BLOG = 'git@example.com:acme/blog.git'
const entry = (rule, project, more = {}) => ({
  category: 'Git',
  rule,
  confidence: 0.8,
  project,
  shared_by: 'one',
  ...more,
})
const put = ({ checkout }, ...learnings) =>
  writeIn(checkout.root, TEAM_FILE, JSON.stringify({ version: 1, learnings }))
const news = (who) =>
  takeNews(who)
    .map(({ en }) => en)
    .join('\n')

/** Two stores that see one file, as after each pull. */
function pair() {
  const author = makeLaptop()
  const mate = makeLaptop(author.checkout.root)
  const scheduleSync = () => {
    exportTeamFile(author)
    return importTeamFile(mate)
  }
  return { author, mate, scheduleSync, root: author.checkout.root }
}

function reword({ store }, { id }, rule) {
  const learning = findLearning(store, id)
  const text = { en: { ...learning.content.text.en, rule } }
  changeLearning(store, id, revise(learning, { ...learning.content, text }, null, store.clock))
}

describe('reading the team file', () => {
  it('delivers hints at once, holds back what is forceful, and says so once', () => {
    const { author, mate, scheduleSync } = pair()
    learn(author, 'Hint')
    learn(author, 'Guard', { type: 'guard', triggers: { commandPatterns: ['\\brm\\b'] } })
    learn(author, 'Hold', { hold: true, triggers: { commandPatterns: ['\\bmv\\b'] } })
    learn(author, 'Start', { type: 'protocol' })
    expect(scheduleSync()).toMatchObject({ new: 4, waiting: 3 })
    expect([rulesReaching(mate), news(mate)]).toEqual([
      ['Hint'],
      expect.stringMatching(/^3 learnings/),
    ])
    expect([scheduleSync().known, news(mate), exportTeamFile(mate)]).toEqual([4, '', 'unchanged'])
  })

  it("follows the team's policy in a linked project, and writes only what is published", () => {
    const laptop = makeLaptop()
    addLink(laptop.store.db, laptop.checkout.project)
    learn(laptop, 'Unpublished')
    put(laptop, entry('Hint', 'webshop'))
    importTeamFile(laptop)
    expect([rulesReaching(laptop), exportTeamFile(laptop)]).toEqual([['Unpublished'], 'unchanged'])
    updateSyncState(laptop.store.db, { publish: 'author' })
    importTeamFile(laptop)
    expect(rulesReaching(laptop)).toEqual(['Hint', 'Unpublished'])
  })

  it("tells a teammate's folder name from another project, and steers no other project", () => {
    const laptop = makeLaptop()
    const blog = laptop.at(makeRepository(BLOG, 'blog'))
    noteCheckout(blog)
    put(
      laptop,
      entry('Ours', 'Webshop'),
      entry('Leaked', 'diary'),
      entry('Global', null),
      ...['Folder 1', 'Folder 2'].map((rule) => entry(rule, 'shop copy', { shared_by: 'two' })),
      entry('Leaked too', 'notes', { shared_by: 'two' }),
      entry('Blog', 'blog', { shared_by: 'three' }),
    )
    expect(importTeamFile(laptop)).toMatchObject({ new: 7, elsewhere: 3 })
    expect([rulesReaching(laptop), rulesReaching(blog)]).toEqual([
      ['Folder 1', 'Folder 2', 'Global', 'Ours'],
      [],
    ])
    put(blog, entry('Blog', 'blog'))
    importTeamFile(blog)
    expect(rulesReaching(blog)).toEqual(['Blog'])
  })

  it("cannot reword the user's global learning", () => {
    const laptop = makeLaptop()
    const { fingerprint } = learn(laptop, 'Mine', { project: null })
    put(laptop, entry('Taken over', null, { fingerprint }))
    expect([importTeamFile(laptop).known, rulesReaching(laptop)]).toEqual([1, ['Mine']])
  })

  it("follows its author's rewording, withdrawal and return, but not an older branch", () => {
    const { author, mate, scheduleSync, root } = pair()
    const learning = learn(author, 'First')
    scheduleSync()
    const old = teamText(root)
    reword(author, learning, 'Second')
    expect([scheduleSync().changed, rulesReaching(mate)]).toEqual([1, ['Second']])
    for (const text of ['{"learnings":[]}', old]) {
      writeIn(root, TEAM_FILE, text)
      importTeamFile(mate)
      expect(rulesReaching(mate)).toEqual(['Second'])
    }
    archiveLearning(author, learning.id, 'Wrong')
    scheduleSync()
    expect([rulesReaching(mate), news(mate)]).toEqual([[], expect.stringContaining('withdrawn')])
    changeLearning(author.store, learning.id, [restore(author.clock)])
    scheduleSync()
    expect(rulesReaching(mate)).toEqual(['Second'])
    expect(teamText(root)).not.toContain('withdrawn')
  })

  it('does not bring back what the reader archived, nor take it from the team', () => {
    const { author, mate, scheduleSync, root } = pair()
    const { slug } = learn(author, 'Disliked')
    scheduleSync()
    archiveLearning(mate, slug, 'Not for me')
    exportTeamFile(mate)
    importTeamFile(mate)
    expect([rulesReaching(mate), rulesIn(teamText(root))]).toEqual([[], ['Disliked']])
  })

  it('stops when its time is up, and goes on later', () => {
    const laptop = makeLaptop()
    put(laptop, ...Array.from({ length: 150 }, (_, index) => entry(`Rule ${index}`, 'webshop')), {
      rule: '',
    })
    expect(importTeamFile(laptop, 0)).toMatchObject({ new: 100, finished: false })
    expect(importTeamFile(laptop)).toMatchObject({ new: 50, refused: 1, finished: true })
  })
})

describe('writing the team file', () => {
  it('takes a purged learning out, whoever shared it', () => {
    const { author, mate, scheduleSync, root } = pair()
    const { fingerprint, id } = learn(author, 'Leak')
    scheduleSync()
    mate.store.db.run('INSERT INTO purged VALUES (?, ?)', fingerprint, id)
    exportTeamFile(mate)
    expect(teamText(root)).not.toContain('Leak')
  })

  it("makes none for nothing, for another project's learnings, or for global ones outside git", () => {
    const laptop = makeLaptop()
    learn(laptop, 'Elsewhere', { project: 'example.com/acme/blog' })
    expect(exportTeamFile(laptop)).toBe('unchanged')
    learn(laptop, 'Global', { project: null })
    const folder = scratchFolder()
    expect(exportTeamFile(laptop.at(folder))).toBe('unchanged')
    expect(existsSync(join(folder, '.claude'))).toBe(false)
  })

  it('follows no link out of the project', () => {
    const [laptop, outside] = [makeLaptop(), scratchFolder()]
    symlinkSync(outside, join(laptop.checkout.root, '.claude'), 'junction')
    learn(laptop, 'A')
    expect([exportTeamFile(laptop), readdirSync(outside)]).toEqual(['postponed', []])
    expect(teamFileProblems(laptop)[0].en).toContain('link')
  })
})
