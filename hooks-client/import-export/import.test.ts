import {
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  truncateSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { archiveLearning } from '@/hooks-client/learnings/decide'
import { editLearning } from '@/hooks-client/learnings/edit'
import { statistics } from '@/hooks-client/learnings/statistics'
import { triggeredRows } from '@/hooks-client/store/indexes/trigger-lookup'
import { historyOf } from '@/hooks-client/store/learnings/history'
import { listLearnings } from '@/hooks-client/store/learnings/list'
import { makeLaptop, scratchFolder } from '@/hooks-client/testing/laptop'
import { toLearningJson } from '@/lib/domain/learning/json'
import { blocks, STATUSES } from '@/lib/domain/learning/learning'
import { scopesOf } from '@/lib/domain/project'
import { fixture, fixturePath, makeDatabase } from '@/lib/formats/testing/files'
import { importSources } from './import'
import { readSources } from './sources'

const read = (laptop, path) => readSources(path, laptop.checkout, laptop.clock.now())
const outcomes = (laptop, path, run = {}) =>
  importSources(laptop, read(laptop, path), run).rows.map(({ outcome }) => outcome)
const stored = ({ store }) => listLearnings(store, { statuses: STATUSES }, 'confidence')
const all = (laptop) => stored(laptop).map(toLearningJson)
const fired = ({ store, checkout }, call) =>
  triggeredRows(store.db, scopesOf(checkout.project), call).matched.length
function saved(text) {
  const path = join(scratchFolder(), 'file')
  writeFileSync(path, text)
  return path
}
const TEAM_FILE = fixturePath('team-learnings.json')
const MANIFEST = fixturePath('lesson-manifest.json')

describe('Cortex', () => {
  it("carries a team file's fields, and keeps a fingerprint that its text does not hash to", () => {
    const laptop = makeLaptop()
    expect([outcomes(laptop, TEAM_FILE), outcomes(laptop, TEAM_FILE)]).toEqual([
      ['new', 'new'],
      ['known', 'known'],
    ])
    expect(all(laptop)).toMatchObject([
      {
        fingerprint: '0123456789ab',
        aliases: [expect.any(String)],
        topic: 'Bilder',
        language: 'de',
        project: 'example.com/acme/webshop',
        confidence: 0.95,
        timesApplied: 4,
        author: 'dev-x',
        createdAt: '2026-02-03T10:15:00.000Z',
        needsTidying: false,
      },
      {
        fingerprint: '8a971debd9c6',
        aliases: [],
        language: 'en',
        project: null,
        author: null,
        text: { en: { mistake: '', correction: '' } },
        needsTidying: false,
      },
    ])
    expect(listLearnings(laptop.store, { scopes: scopesOf(laptop.checkout.project) })).toHaveLength(
      2,
    )
  })

  it("reads the database with its nominations, and sees through a teammate's prefix", () => {
    const laptop = makeLaptop()
    const row = { category: 'Git', created_at: '2026-01-05 07:30:00', archived: 0 }
    const { path } = makeDatabase({
      learnings: [
        { ...row, id: 1, rule: '[Team: a] [Team: b] Never force-push to main', confidence: 0.6 },
        { ...row, id: 2, rule: 'Never force-push to main', confidence: 0.8 },
        { ...row, id: 3, rule: 'Sign every commit', confidence: 0.7000000000000001 },
        { ...row, id: 4, rule: 'Squash all merges', confidence: 0.1, archived: 1 },
      ],
      nominations: [
        { learning_id: 3, status: 'rejected', reviewer_notes: 'Too strict' },
        { learning_id: 3, status: 'pending' },
      ],
      sessions: [{ id: 'session-1', started_at: '2026-01-05 07:00:00', corrections_count: 2 }],
    })
    expect(outcomes(laptop, path)).toEqual(['new', 'new', 'new', 'known'])
    expect(all(laptop)).toMatchObject([
      { fingerprint: '8a971debd9c6', confidence: 0.8, createdAt: '2026-01-05T07:30:00.000Z' },
      { status: 'rejected', reason: 'Too strict', confidence: 0.7 },
      { status: 'archived' },
    ])
    outcomes(laptop, path)
    expect(statistics(laptop.store).sessions_tracked).toBe(1)
  })
})

describe('learning-db', () => {
  const error = {
    error_type: 'timeout',
    fix_type: 'auto',
    fix_action: 'retry',
    project_path: '/home/dev-x/webshop',
  }

  it('carries errors, counts, local times and the archive, and masks secrets', () => {
    const laptop = makeLaptop()
    const { path } = makeDatabase({
      learnings: [
        {
          ...error,
          topic: 'timeout',
          key: 'aa',
          error_signature: 'aa',
          category: 'error',
          confidence: 0.85,
          value:
            '\u001b[31mTimed out\u001b[0m with PASSWORD=hunter2hunter2 → Timed out → Raise the limit to 60 s',
          observation_count: 3,
          success_count: 2,
          failure_count: 1,
          first_seen: '2026-01-05T07:30:00.123456',
        },
        {
          topic: 'routing',
          key: 'sql',
          category: 'misroute',
          confidence: 0.8,
          value: 'Ask the data agent',
          graduated_to: 'agents/x.md',
        },
        {
          ...error,
          topic: 'timeout',
          key: 'bb',
          error_signature: 'bb',
          category: 'error',
          confidence: 0.5,
          value: 'Slow → Fix timeout error in Bash',
        },
      ],
      learning_archive: [
        {
          topic: 'old',
          key: 'k',
          value: 'Clear the cache',
          confidence: 0.3,
          archived_at: '2026-02-01 10:00:00',
        },
      ],
    })
    outcomes(laptop, path)
    expect(all(laptop)).toMatchObject([
      {
        errorSignature: 'aa',
        fixType: 'auto',
        fixAction: 'retry',
        project: 'example.com/acme/webshop',
        observations: 3,
        timesHelped: 2,
        timesFailed: 1,
        firstSeen: new Date(2026, 0, 5, 7, 30, 0, 123).toISOString(),
        text: { en: { correction: 'Raise the limit to 60 s' } },
      },
      {
        status: 'graduated',
        graduatedTo: 'agents/x.md',
        tags: ['category:misroute'],
        project: null,
      },
      { status: 'archived', reason: expect.stringMatching(/No fix/) },
      { status: 'archived', topic: 'old' },
    ])
    expect(JSON.stringify(stored(laptop))).not.toMatch(/hunter2|dev-x/)
  })

  it('reads the older patterns, and a retro folder without counting twice', () => {
    const laptop = makeLaptop()
    const pattern = {
      ...error,
      signature: 'aa',
      error_message: 'Timed out',
      solution: 'Wait',
      success_count: 2,
      failure_count: 2,
      confidence: 0.9,
    }
    outcomes(laptop, makeDatabase({ patterns: [pattern] }).path)
    const retro = scratchFolder()
    mkdirSync(join(retro, 'L2'))
    copyFileSync(fixturePath('queues.md'), join(retro, 'L2/queues.md'))
    expect([outcomes(laptop, retro), outcomes(laptop, retro)]).toEqual([
      ['new', 'new'],
      ['known', 'known'],
    ])
    expect(all(laptop).map(({ observations }) => observations)).toEqual([4, 1, 3])
  })
})

describe('lessons-learned', () => {
  it('keeps the original way of matching, and holds a guard back until it is approved', () => {
    const laptop = makeLaptop()
    const destroy = { tool: 'Bash', command: 'terraform destroy' }
    outcomes(laptop, MANIFEST)
    expect(fired(laptop, { tool: 'Write', path: '/src/a.ts', content: 'debugger' })).toBe(1)
    expect(fired(laptop, { tool: 'Write', path: '/src/a.ts', content: 'fine' })).toBe(0)
    expect([fired(laptop, destroy), stored(laptop).some(blocks)]).toEqual([0, false])
    outcomes(laptop, MANIFEST, { approve: true })
    expect([fired(laptop, destroy), stored(laptop).some(blocks)]).toEqual([1, true])
    expect(fired(laptop, { tool: 'Bash', command: 'echo "terraform destroy"' })).toBe(0)

    outcomes(
      laptop,
      saved(fixture('lesson-manifest.json').replace('terraform\\\\s+destroy', 'terraform')),
    )
    expect([fired(laptop, destroy), stored(laptop).some(blocks)]).toEqual([0, false])
  })

  it("keeps the first release's block reason and start text", () => {
    const laptop = makeLaptop()
    const lesson = {
      status: 'active',
      mistake: 'It broke',
      remediation: 'Mend it',
      toolNames: '["Bash"]',
    }
    const { path } = makeDatabase({
      lessons: [
        {
          ...lesson,
          slug: 'a',
          summary: 'A',
          confidence: 0.9,
          block: 1,
          blockReason: 'Not here',
          commandPatterns: '["x,y"]',
        },
        {
          ...lesson,
          slug: 'b',
          summary: 'B',
          confidence: 0.8,
          block: 0,
          injectOn: '["SessionStart"]',
          injection: 'Say hello',
        },
      ],
    })
    outcomes(laptop, path)
    expect(all(laptop)).toMatchObject([
      {
        slug: 'a',
        type: 'guard',
        message: 'Not here',
        status: 'pending',
        triggers: { commandPatterns: ['x,y'] },
      },
      { slug: 'b', type: 'protocol', message: 'Say hello', awaitsApproval: true },
    ])
  })
})

describe('any import', () => {
  it('brings neither an edited nor an archived learning back', () => {
    const laptop = makeLaptop()
    outcomes(laptop, TEAM_FILE)
    const [edited, archived] = stored(laptop)
    editLearning(laptop, edited.id, { solution: 'Bilder nur noch über das CDN einbinden' })
    archiveLearning(laptop, archived.id, 'Outdated')
    const before = all(laptop)
    expect([outcomes(laptop, TEAM_FILE), all(laptop)]).toEqual([['known', 'known'], before])
  })

  it("takes a file's new wording, but not over a local edit", () => {
    const laptop = makeLaptop()
    const reworded = (minutes) => saved(fixture('team-learnings.json').replace('twelve', minutes))
    const mistake = () => all(laptop)[0].text.en.mistake
    outcomes(laptop, TEAM_FILE)
    expect([outcomes(laptop, reworded('ten'))[0], mistake()]).toEqual([
      'changed',
      expect.stringContaining('ten'),
    ])
    const { id } = editLearning(laptop, stored(laptop)[0].id, {
      text: { en: { mistake: 'Cloning was far too slow for us' } },
    })
    expect([outcomes(laptop, reworded('nine'))[0], mistake()]).toEqual([
      'changed',
      'Cloning was far too slow for us',
    ])
    expect(historyOf(laptop.store.db, id).revisions.at(-1).content.text.en.mistake).toContain(
      'nine',
    )
    expect(outcomes(laptop, reworded('nine'))[0]).toBe('known')
  })

  it('refuses single rows with their cause, and takes the rest', () => {
    const laptop = makeLaptop()
    const file = saved(
      'rule;priority;commandPatterns\nFine;;\nToo high;11;\nHid\u200bden;;\nBroken;;(\n;3;\n',
    )
    const { rows } = importSources(laptop, read(laptop, file), {})
    expect(rows.map(({ row, outcome, cause }) => `${row} ${cause?.en ?? outcome}`)).toEqual(
      [/^2 new/, /^3 .*priority/, /^4 .*hidden/, /^5 .*regular expression/, /^6 .*missing/].map(
        (cause) => expect.stringMatching(cause),
      ),
    )
  })

  it('saves nothing in a dry run, or when it fails halfway', () => {
    const laptop = makeLaptop()
    expect(outcomes(laptop, TEAM_FILE, { dryRun: true })).toEqual(['new', 'new'])
    const onProgress = () => {
      throw new Error('disk full')
    }
    expect(() => outcomes(laptop, TEAM_FILE, { onProgress })).toThrow('disk full')
    expect(all(laptop)).toEqual([])
  })

  it('reads a database whose text is cut in the middle of a letter', () => {
    const laptop = makeLaptop()
    const { path, checkpoint } = makeDatabase({
      learnings: [{ id: 1, category: 'Git', rule: 'Sign every commit ä' }],
    })
    checkpoint()
    const bytes = readFileSync(path)
    bytes.write('!', bytes.indexOf('ä') + 1)
    expect(outcomes(laptop, saved(bytes))).toEqual(['new'])
    expect(all(laptop)[0].text.en.rule).toBe('Sign every commit \ufffd!')
  })

  it('leaves a database and its folder untouched, and refuses a truncated one', () => {
    const laptop = makeLaptop()
    const { path, checkpoint } = makeDatabase({
      learnings: [{ id: 1, category: 'Git', rule: 'Sign every commit' }],
    })
    const snapshot = () =>
      readdirSync(dirname(path)).map((name) => [
        name,
        readFileSync(join(dirname(path), name), 'hex'),
      ])
    checkpoint()
    const before = snapshot()
    expect([outcomes(laptop, path), snapshot()]).toEqual([['new'], before])
    truncateSync(path, 5000)
    expect(() => read(laptop, path)).toThrow(/truncated/)
  })
})

const SAMPLES = process.env.TEST_SAMPLES
it.skipIf(!SAMPLES)(
  'reads real files of the four systems (skipped unless TEST_SAMPLES names their folder)',
  () => {
    const laptop = makeLaptop()
    const files = readdirSync(SAMPLES, { recursive: true }).filter((name) =>
      /\.db$|(learnings|lessons|manifest)[\w-]*\.json$/.test(name),
    )
    expect(files).not.toEqual([])
    for (const file of files) {
      expect(outcomes(laptop, join(SAMPLES, file)), file).not.toContain('refused')
      expect(new Set(outcomes(laptop, join(SAMPLES, file))), file).toEqual(new Set(['known']))
    }
  },
)

it('flags the opposite of an imported rule, and names its near-duplicate', () => {
  const laptop = makeLaptop()
  const path = join(scratchFolder(), 'rules.csv')
  const rules = [
    'Always use pnpm to install packages',
    'Use pnpm to install the packages',
    'Never use pnpm to install packages',
  ]
  writeFileSync(path, ['rule', ...rules].join('\n'))
  expect(importSources(laptop, read(laptop, path), { dryRun: true, maxCompared: 2 })).toMatchObject(
    { similar: 1, conflicting: 0, uncompared: rules.length - 2 },
  )
  expect(importSources(laptop, read(laptop, path), {})).toMatchObject({
    uncompared: 0,
    similar: 1,
    conflicting: 1,
  })
  expect(
    all(laptop)
      .filter(({ conflictsWith }) => conflictsWith.length > 0)
      .map(({ text }) => text.en.rule),
  ).toEqual([rules[2]])
})
