// What was written against a release keeps working, and what was stored with one opens whole.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { workstationIn } from '../claude-code/test'
import { open, signIn } from '../harness/browser'
import { expect, test } from '../harness/test'
import { RELEASES, type Recorded } from './releases'

for (const version of readdirSync(RELEASES)) {
  const file = (name: string) => resolve(RELEASES, version, name)
  const recorded: Recorded = JSON.parse(readFileSync(file('recorded.json'), 'utf8'))
  // The flag is computed, not stored. 0.1.0 also set it on a rule without a mistake.
  const learnings = recorded.learnings.map((each) => ({ ...each, needsTidying: false }))
  const unpack = (name: string, folder: string) => {
    mkdirSync(folder, { recursive: true })
    writeFileSync(join(folder, 'lehrgeld.db'), gunzipSync(readFileSync(file(`${name}.gz`))))
    return folder
  }

  test.describe(`release ${version}`, () => {
    test("a laptop's store opens, with its history, its guard and its unsent change", async ({
      newHome,
    }) => {
      const home = newHome()
      unpack('client.db', join(home.path, '.lehrgeld'))
      const { cwd } = workstationIn(home)
      const json = async (args: string[], input?: string) =>
        JSON.parse(await home.ok(args, { cwd, input }))
      expect(await json(['list', '--all', '--json'])).toMatchObject(learnings)
      expect((await json(['show', 'pnpm', '--json'])).revisions).toHaveLength(2)
      expect(await json(['explain', '--batch'], '{"command":"dropdb staging"}')).toMatchObject({
        blocked: true,
      })
      expect(await json(['status', '--json'])).toMatchObject({ unsent: 1 })
    })

    test('its export imports whole', async ({ newHome }) => {
      const home = newHome()
      await home.ok(['import', file('export.json')])
      const listed = JSON.parse(await home.ok(['list', '--all', '--json']))
      expect(listed).toMatchObject(learnings.map(({ awaitsApproval, ...kept }) => kept))
    })

    test("a server's data opens, and answers that release's laptop as it did", async ({
      newHome,
      newServer,
      page,
    }) => {
      const server = await newServer({
        env: { LEHRGELD_DATA: unpack('server.db', join(newHome().path, 'data')) },
      })
      let cursor = null
      for (const { request, reply } of recorded.exchanges) {
        const response = await fetch(`${server.url}/api/sync`, {
          method: 'POST',
          headers: {
            authorization: `Bearer ${recorded.token}`,
            'content-type': 'application/json',
          },
          // Cursors are random, so the laptop holds the one from this run.
          body: JSON.stringify({ ...request, cursor: request.cursor && cursor }),
        })
        const answer = await response.json()
        expect(Object.keys(answer)).toEqual(expect.arrayContaining(Object.keys(reply)))
        expect(answer).toMatchObject({ status: reply.status, results: reply.results })
        for (const row of reply.rows as { learning?: { id: string; content: object } }[]) {
          if (!row.learning || request.cursor) continue
          const { id, content } = row.learning
          expect(answer.rows).toContainEqual(
            expect.objectContaining({ learning: expect.objectContaining({ id, content }) }),
          )
        }
        cursor = answer.cursor
      }
      await signIn(page, server, recorded.account)
      await expect(page.getByText('Never drop the staging database.').first()).toBeVisible()
      await open(page, `${server.url}/learnings`)
      await expect(
        page.getByText('Use pnpm instead of npm in this repository.').first(),
      ).toBeVisible()
      await expect(page.getByText('Keep prices as whole cents.').first()).toBeVisible()
    })
  })
}
