import { describe, expect, it } from 'vitest'
import { findLearning } from '@/hooks-client/store/learnings/find'
import { listLearnings } from '@/hooks-client/store/learnings/list'
import { git, makeLaptop, makeRepository } from '@/hooks-client/testing/laptop'
import { contentOf } from '@/lib/domain/content/content'
import { statusOf } from '@/lib/domain/learning/learning'
import { scopesOf } from '@/lib/domain/project'
import { PNPM_TEXT, sampleContent } from '@/lib/domain/testing/samples'
import { addLearning } from './add'
import { noteCheckout } from './checkouts'
import { approveLearning, archiveLearning, restoreLearning } from './decide'
import { editLearning, restoreRevision } from './edit'
import { recordLearning } from './record'
import { statistics } from './statistics'
import { runUpkeep } from './upkeep'

const add = (workspace, content = sampleContent(), more = {}) =>
  addLearning(workspace, { content, ...more }, 'cli')
const english = (text) => contentOf({ language: 'en', text: { en: { ...PNPM_TEXT.en, ...text } } })
const OPPOSITE = english({ rule: 'Use npm instead of pnpm in this repository.' })

describe('adding', () => {
  it('refuses a trigger that holds a secret, in an edit too', () => {
    const laptop = makeLaptop()
    const triggers = { commandPatterns: ['mysql -u root -pq7Zk2Vw9Xb'] }
    expect(() => add(laptop, sampleContent({ triggers }))).toThrow(/holds a secret/)
    const { id } = add(laptop).learning
    expect(() => editLearning(laptop, id, { triggers })).toThrow(/holds a secret/)
  })

  it('counts the same correction again instead of adding it', () => {
    const laptop = makeLaptop()
    const { learning } = add(laptop)
    const again = add(
      laptop,
      english({ mistake: 'Somebody ended up with two files of locked versions.' }),
    )
    expect(again).toMatchObject({
      outcome: 'duplicate',
      learning: { id: learning.id, tally: { observations: 2 } },
    })
    expect(listLearnings(laptop.store, {})).toHaveLength(1)
  })

  it('saves and flags a contradiction, until an edit ends it', () => {
    const laptop = makeLaptop()
    const first = add(laptop).learning
    const { learning } = add(laptop, OPPOSITE)
    expect(learning.conflictsWith).toEqual([first.id])
    const patch = {
      summary: 'Keep the changelog in the docs folder.',
      problem: 'Release notes were scattered around.',
    }
    expect(editLearning(laptop, learning.id, patch).conflictsWith).toEqual([])
  })

  it("saves another project's match, and raises both to 0.90", () => {
    const laptop = makeLaptop()
    add(laptop)
    const blog = laptop.at(makeRepository('git@example.com:acme/blog.git'))
    expect(add(blog).outcome).toBe('added')
    expect(listLearnings(laptop.store, {}).map(({ tally }) => tally.points)).toEqual([90, 90])
    expect(listLearnings(laptop.store, { scopes: scopesOf(blog.checkout.project) })).toHaveLength(1)
  })

  it('does not bring an archived learning back', () => {
    const laptop = makeLaptop()
    archiveLearning(laptop, add(laptop).learning.id, 'Outdated')
    expect(add(laptop)).toMatchObject({ outcome: 'duplicate', counted: false })
  })

  it('keeps a given slug, and refuses a taken one', () => {
    const laptop = makeLaptop()
    expect(add(laptop, sampleContent(), { slug: 'pnpm' }).learning.slug).toBe('pnpm')
    expect(() => add(laptop, OPPOSITE, { slug: 'pnpm' })).toThrow(/already named/)
  })
})

describe('a saved learning', () => {
  it('is found by id, slug or a unique prefix', () => {
    const laptop = makeLaptop()
    const { id } = add(laptop, sampleContent(), { slug: 'use-pnpm' }).learning
    add(laptop, OPPOSITE, { slug: 'use-npm' })
    for (const name of [id, id.toLowerCase().slice(0, 20), 'use-pnpm', 'use-p']) {
      expect(findLearning(laptop.store, name).id).toBe(id)
    }
    expect(() => findLearning(laptop.store, 'use')).toThrow(/several/)
    for (const name of ['%', '', '_'])
      expect(() => findLearning(laptop.store, name)).toThrow(/No learning is named/)
  })

  it('keeps its fingerprint through edits, and can go back to any revision', () => {
    const laptop = makeLaptop()
    const { learning } = add(laptop)
    const edited = editLearning(laptop, learning.id, {
      solution: 'Ab sofort nur noch pnpm add nutzen.',
    })
    expect([edited.fingerprint, edited.aliases.length]).toEqual([learning.fingerprint, 1])
    expect(restoreRevision(laptop, learning.id, 1).content).toEqual(learning.content)
    expect(restoreRevision(laptop, learning.id, 2).content).toEqual(edited.content)
  })

  it('takes no purged text by an edit, but can be edited if it held that text before', () => {
    const laptop = makeLaptop()
    const [match, other] = [add(laptop).learning, add(laptop, OPPOSITE).learning]
    laptop.store.db.run('INSERT INTO purged VALUES (?, ?)', match.fingerprint, laptop.clock.newId())
    const { language, text, topic } = match.content
    expect(() => editLearning(laptop, other.id, { language, text, topic })).toThrow(/purged/)
    expect(editLearning(laptop, match.id, { priority: 9 }).content.priority).toBe(9)
  })

  it('comes back from the archive with its verdict', () => {
    const laptop = makeLaptop()
    const { id } = approveLearning(laptop, add(laptop).learning.id)
    archiveLearning(laptop, id, 'Outdated')
    expect(() => approveLearning(laptop, id)).toThrow(/lehrgeld restore/)
    expect(statusOf(restoreLearning(laptop, id))).toBe('approved')
  })

  it('keeps an approved guard strong, also one that release 0.1.0 marked as due', () => {
    const laptop = makeLaptop()
    const content = sampleContent({ type: 'guard', triggers: { commandPatterns: ['npm'] } })
    const { id } = approveLearning(laptop, add(laptop, content).learning.id)
    laptop.store.db.run(`UPDATE learnings SET next_upkeep = '2000-01-01'`)
    laptop.clock.advance({ days: 3650 })
    runUpkeep(laptop.store, 10)
    expect(findLearning(laptop.store, id)).toMatchObject({ end: null, tally: { points: 100 } })
    expect(laptop.store.db.get('SELECT next_upkeep FROM learnings').next_upkeep).toBeNull()
  })

  it('decays once when idle', () => {
    const laptop = makeLaptop()
    const { id } = add(laptop).learning
    laptop.clock.advance({ days: 200 })
    for (let start = 0; start < 3; start++) runUpkeep(laptop.store, 10)
    expect(findLearning(laptop.store, id).tally.points).toBe(70)
  })

  it('stays with a folder that gets a remote', () => {
    const root = makeRepository(null)
    const laptop = makeLaptop(root)
    noteCheckout(laptop)
    const { id } = add(laptop).learning
    git(root, 'remote', 'add', 'origin', 'git@example.com:acme/webshop.git')
    noteCheckout(laptop.at(root))
    expect(findLearning(laptop.store, id).project).toBe('example.com/acme/webshop')
  })
})

it('recording again keeps the higher confidence and the longer text', () => {
  const laptop = makeLaptop()
  const record = (value, points) =>
    recordLearning(laptop, { topic: 'git', key: 'stash', value, points })
  expect(record('Use -u', 60).isNew).toBe(true)
  record('Use -u for untracked files', 50)
  expect(record('-u', 75)).toMatchObject({
    isNew: false,
    learning: {
      tally: { points: 75, observations: 3 },
      content: { text: { en: { correction: 'Use -u for untracked files' } } },
    },
  })
})

it('recording finds a topic in any case, and a key only as it is written', () => {
  const laptop = makeLaptop()
  const isNew = (topic: string, key: string) =>
    recordLearning(laptop, { topic, key, value: `Set ${key}` }).isNew
  expect([isNew('Git', 'path'), isNew('git', 'path'), isNew('GIT', 'PATH')]).toEqual([
    true,
    false,
    true,
  ])
  expect([isNew('Übersetzung', 'path'), isNew('übersetzung', 'path')]).toEqual([true, false])
  expect(Object.values(statistics(laptop.store).by_topic)).toEqual([2, 1])
})
