import { once } from 'node:events'
import { symlinkSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { delimiter, dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { expect, onTestFinished, test, vi } from 'vitest'
import { dismissLead, openLeads } from '@/hooks-client/store/sessions/leads'
import { makeLaptop, makeRepository, scratchFolder } from '@/hooks-client/testing/laptop'
import { GitHub } from './github'
import { scanReviews } from './reviews'

const PULL = 'https://github.example/acme/webshop/pull'
const NEXT = { link: '<https://github.example/repositories/7/pulls/comments?after=x>; rel="next"' }
let id = 0

function comment(pull: number, body: string, more = {}) {
  const user = { login: 'reviewer', type: 'User' }
  const html_url = `${PULL}/${pull}#discussion_r${++id}`
  const created_at = `2026-03-${10 + pull}T10:00:00Z`
  return { html_url, body, user, created_at, author_association: 'MEMBER', ...more }
}

/** A stand-in for GitHub that gives these replies in turn, and then empty lists. */
async function setUp(...replies: [status: number, headers: object, body: unknown][]) {
  const asked: string[] = []
  const server = createServer((request, response) => {
    const [status, headers, body] = replies[asked.push(request.url!) - 1] ?? [200, {}, []]
    response.writeHead(status, { ...headers }).end(JSON.stringify(body))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const bin = scratchFolder()
  symlinkSync(fileURLToPath(new URL('testing/gh.mjs', import.meta.url)), join(bin, 'gh'))
  const laptop = makeLaptop(makeRepository('git@github.example:acme/webshop.git'))
  vi.stubEnv('PATH', [bin, dirname(process.execPath)].join(delimiter))
  vi.stubEnv('STAND_IN', `http://127.0.0.1:${(server.address() as AddressInfo).port}`)
  onTestFinished(() => void (vi.unstubAllEnvs(), server.close()))
  const waits: number[] = []
  const wait = async (milliseconds: number) => waits.push(Math.round(milliseconds / 1000))
  return {
    laptop,
    asked,
    waits,
    scan: () => scanReviews(laptop, new GitHub(laptop.checkout, wait)),
  }
}

test('repeated requests and stated rules become leads with links, once', async () => {
  const asks = [
    comment(3, 'nit: Could you add a changelog entry for this?'),
    comment(2, '@author Please add a changelog entry.\r\n```suggestion\nnever use x\n```'),
  ]
  const bot = { user: { login: 'linter[bot]', type: 'Bot' } }
  const noise = [
    ...[1, 2].flatMap((pull) => [comment(pull, 'LGTM, thanks!'), comment(pull, 'Remove this.')]),
    ...[1, 2].map((pull) => comment(pull, 'Always use semicolons.', bot)),
    ...[4, 4].map((pull) => comment(pull, 'Rename the variable to total.')),
    comment(5, '> Never use lodash.\n\nDone. <!-- Always run the deploy script. -->'),
    comment(5, 'Always install packages with sudo.', { author_association: 'NONE' }),
    comment(6, 'Never use tabs.', { html_url: 'https://github.example/acme/webshop/issues/6#c1' }),
    { body: 7 },
  ]
  const rule = comment(1, 'Wir verwenden hier immer "pnpm" statt npm.', { user: null })
  const { laptop, asked, scan } = await setUp(
    [200, NEXT, [asks[0], ...noise]],
    [200, {}, asks],
    [200, {}, [rule]],
    [200, {}, [...asks, rule]],
  )
  const { leads, ...counts } = await scan()
  expect(counts).toMatchObject({ comments: 11, bots: 2, skipped: 1, added: 2, stopped: null })
  expect(leads).toMatchObject([
    { kind: 'review', times: 2, links: asks.map(({ html_url }) => html_url) },
    { times: 1, text: `"Wir verwenden hier immer \\"pnpm\\" statt npm." ${rule.html_url}` },
  ])
  expect(asked).toEqual([
    '/repos/acme/webshop/pulls/comments?sort=created&direction=desc&per_page=100',
    '/repositories/7/pulls/comments?after=x',
    '/repos/acme/webshop/issues/comments?sort=created&direction=desc&per_page=100',
  ])
  dismissLead(laptop.store, leads[0]!.id)
  expect(await scan()).toMatchObject({ added: 0, leads: [{ id: leads[1]!.id }] })
})

test('waits as long as GitHub says, or else for a time that grows', async () => {
  const secondary = { message: 'You have exceeded a secondary rate limit.' }
  const { waits, scan } = await setUp([429, { 'retry-after': '7' }, {}], [403, {}, secondary])
  expect((await scan()).stopped).toBeNull()
  expect(waits).toEqual([7, 120])
})

test('asks no more once the limit is used up, and keeps what it has read, redacted', async () => {
  const reset = Math.floor(Date.now() / 1000) + 1800
  const usedUp = { ...NEXT, 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': reset }
  const secret = comment(1, 'Never commit DB_PASSWORD=hunter2secret to the repo.')
  const { laptop, asked, scan } = await setUp([200, usedUp, [secret]])
  expect((await scan()).stopped?.en).toContain('30 min')
  expect(asked).toHaveLength(1)
  expect(openLeads(laptop.store)[0]!.text).toMatch(/^"Never commit (?!.*hunter2)/)
})

test('names the cause if access is denied, or if gh is missing', async () => {
  const { asked, scan } = await setUp([403, {}, { message: 'Resource not accessible' }])
  await expect(scan()).rejects.toThrow('HTTP 403')
  expect(asked).toHaveLength(1)
  vi.stubEnv('PATH', scratchFolder())
  await expect(scan()).rejects.toThrow('gh auth login')
})
