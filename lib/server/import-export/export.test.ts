import fc from 'fast-check'
import { afterAll, expect, it } from 'vitest'
import { formatTeamFile, parseTeamFile } from '@/lib/formats/cortex/team-file'
import { EXPORT_FORMATS } from '@/lib/formats/export-formats'
import { testFixture } from '@/lib/server/learnings/testing/fixture'
import { BILLING, english, SNAPSHOTS, UTC, WEBSHOP } from '@/lib/server/learnings/testing/samples'
import { streamed } from './streamed'
import { download, importFiles } from './testing/files'

const fixture = await testFixture()
const { ctx, member, colleague, reviewer } = fixture
afterAll(ctx.close)
await fixture.publish({ ...UTC, topic: 'Time' })
await fixture.publish({
  ...english('Name branches after tickets.', 'Nobody knew its purpose.'),
  project: null,
  topic: 'Git',
})
await fixture.publish({
  ...english('Round invoices per line.', 'Totals were a cent off.'),
  project: BILLING,
  topic: 'Money',
})
await fixture.share(SNAPSHOTS)

it.each(EXPORT_FORMATS)('%s holds only what the person may see', async (format) => {
  const text = await download(ctx, colleague, { format })
  expect(text).toMatch(/UTC/)
  expect(text).not.toMatch(/snapshot/)
  const isForAgents = format === 'team' || format === 'agents'
  expect((await download(ctx, reviewer, { format })).includes('snapshot')).toBe(!isForAgents)
})

it('narrows by project and confidence', async () => {
  const topics = async (query: object) =>
    (await download(ctx, colleague, { format: 'markdown', ...query })).match(/(?<=^## ).*/gm)
  expect(await topics({})).toEqual(['Git', 'Money', 'Time'])
  expect(await topics({ project: WEBSHOP })).toEqual(['Time'])
  expect(await topics({ project: WEBSHOP, withGlobal: 'on' })).toEqual(['Git', 'Time'])
  const weak = fixture.draft(english('Sort imports by hand.', 'They were in any order.'))
  await fixture.submit({ ...weak, tally: { ...weak.tally, points: 55 } })
  const csv = (confidence: string) => download(ctx, member, { format: 'csv', confidence })
  expect(await csv('0.55')).toContain('Sort imports')
  expect(await csv('0.56')).not.toContain('Sort imports')
})

it.each([{}, { project: 'none' }])('writes the team file as a laptop would: %o', async (query) => {
  const text = await download(ctx, member, { format: 'team', ...query })
  expect(text).toBe(formatTeamFile(parseTeamFile(text)))
})

it.each(['lehrgeld', 'csv', 'team'])(
  '%s is known here, and new on another server',
  async (format) => {
    const file = { file: await download(ctx, colleague, { format }) }
    expect(await importFiles(ctx, colleague, file)).toEqual({
      new: 0,
      changed: 0,
      known: 3,
      refused: 0,
      removed: 0,
      skipped: 0,
    })
    const other = await testFixture()
    expect(await importFiles(other.ctx, other.member, file)).toMatchObject({ new: 3 })
    other.ctx.close()
  },
)

it('streams the same text however the items fall into pages', async () => {
  function* write(items: Iterable<number>) {
    yield '['
    for (const item of items) yield* [String(item), ';']
    yield ']'
  }
  const property = fc.asyncProperty(
    fc.array(fc.array(fc.nat(), { minLength: 1 })),
    async (pages) => {
      let text = ''
      const incoming = (async function* () {
        yield* pages
      })()
      for await (const piece of streamed(incoming, write)) text += piece
      expect(text).toBe([...write(pages.flat())].join(''))
    },
  )
  await fc.assert(property)
})
