import { createHmac } from 'node:crypto'
import { afterEach, beforeEach, expect, it } from 'vitest'
import { HOUR_MS } from '@/lib/domain/time'
import { CONSOLE } from '@/lib/server/access/actor'
import { listAudit } from '@/lib/server/audit/list'
import { freshFixture } from '@/lib/server/learnings/testing/fixture'
import { BILLING, english, SNAPSHOTS, UTC, WEBSHOP } from '@/lib/server/learnings/testing/samples'
import { startReceiver } from '@/lib/server/notifications/testing/receiver'
import { changeSetting, listSettings } from '@/lib/server/settings/settings'
import { proposedSkill } from '@/lib/server/skills/testing/proposed'
import { restrictProject } from '@/lib/server/testing/team'
import { getWebhookStatus, renewWebhookSecret, retryWebhook, sendTestWebhook } from './admin'
import { ANNOUNCE_EVERY_MS, announceProposals } from './announce'

const team = freshFixture()
let receiver
const set = (key, value) => changeSetting(team.ctx, CONSOLE, { key, value })
const messages = () => receiver.received.map(({ body }) => JSON.parse(body))
const status = async () => (await getWebhookStatus(team.ctx, team.admin))!

async function pass(seconds, stepMs = ANNOUNCE_EVERY_MS) {
  for (let passed = 0; passed < seconds * 1000; passed += stepMs) {
    team.ctx.advance(stepMs)
    await announceProposals(team.ctx)
  }
}

beforeEach(async () => {
  receiver = await startReceiver()
  await set('webhook_url', receiver.url)
})
afterEach(() => receiver.close())

it('announces a burst in one signed message, and each proposal once', async () => {
  await set('public_url', 'https://lehrgeld.example.com')
  await team.share(UTC)
  await pass(10)
  await team.share(SNAPSHOTS)
  const skill = await proposedSkill(team)
  await pass(20)
  const { id } = await team.open('publish', undefined)
  expect(messages()).toMatchObject([
    {
      type: 'proposals.opened',
      data: {
        count: 3,
        proposals: [
          {
            id,
            kind: 'publish',
            project: WEBSHOP,
            text: UTC.text!.en!.rule,
            url: `https://lehrgeld.example.com/inbox?id=${id}`,
          },
          { text: SNAPSHOTS.text!.en!.rule },
          {
            kind: 'refine',
            text: 'release',
            url: `https://lehrgeld.example.com/skills/${skill.id}`,
          },
        ],
      },
    },
  ])
  const [{ headers, body }] = receiver.received
  const { secret } = await status()
  const signed = `${headers['webhook-id']}.${headers['webhook-timestamp']}.${body}`
  const key = Buffer.from(secret.replace('whsec_', ''), 'base64')
  expect(headers['webhook-signature']).toBe(
    `v1,${createHmac('sha256', key).update(signed).digest('base64')}`,
  )
  await renewWebhookSecret(team.ctx, team.admin)
  expect((await status()).secret).not.toBe(secret)

  await set('message_language', 'de')
  await team.share()
  await pass(60)
  expect(messages().slice(1)).toMatchObject([
    { text: 'Lehrgeld: 1 neuer Vorschlag wartet auf ein Review', data: { count: 1 } },
  ])
})

it('announces within a minute while proposals keep arriving, from one process of several', async () => {
  for (const thing of ['invoices', 'avatars', 'coupons', 'parcels', 'baskets']) {
    await team.share({
      ...english(`Archive old ${thing} monthly.`, `Old ${thing} piled up.`),
      project: `example.com/acme/${thing}`,
    })
    team.ctx.advance(10_000)
    await Promise.all([announceProposals(team.ctx), announceProposals(team.ctx)])
  }
  expect(messages().map(({ data }) => data.count)).toEqual([(await team.queue()).length])
})

it("leaves out a restricted project's text and name, also when it is restricted before a retry", async () => {
  await team.share({ ...UTC, project: BILLING })
  receiver.answers.push([503])
  await pass(15)
  await restrictProject(team.ctx, BILLING, [team.member, team.reviewer])
  await pass(15)
  const [first, second] = receiver.received
  expect(second.headers['webhook-id']).toBe(first.headers['webhook-id'])
  expect(second.body).not.toMatch(/timestamps|billing/)
  expect(messages()[1].data).toMatchObject({ count: 1, proposals: [{ restricted: true }] })
})

it('retries as the receiver asks, gives up after a day, and shows the admin why', async () => {
  await team.share(UTC)
  receiver.answers.push([429, { 'retry-after': '60' }], ...Array(7).fill([404]))
  await pass(70)
  expect(receiver.received).toHaveLength(1)
  expect((await status()).deliveries).toMatchObject([
    { state: 'pending', attempts: 1, cause: { en: expect.stringContaining('429') } },
  ])
  await pass(30 * 3600, HOUR_MS)
  expect(receiver.received).toHaveLength(8)
  expect((await status()).deliveries).toMatchObject([
    { state: 'failed', cause: { de: expect.stringContaining('404') } },
  ])
  await retryWebhook(team.ctx, team.admin)
  await pass(5)
  expect((await status()).deliveries).toMatchObject([{ state: 'delivered', cause: null }])
})

it('says nothing of a proposal that was decided first', async () => {
  await team.publish(UTC)
  await pass(30)
  expect(receiver.received).toEqual([])
  await team.share(SNAPSHOTS)
  receiver.answers.push([500])
  await pass(15)
  await team.approve('publish')
  await pass(30)
  expect(receiver.received).toHaveLength(1)
  expect((await status()).deliveries).toMatchObject([{ state: 'unneeded' }])
})

it('tests the address for an admin, follows no redirect, and never shows the address', async () => {
  const { ctx, admin } = team
  await set('webhook_format', 'slack')
  await sendTestWebhook(ctx, admin)
  expect(messages()).toMatchObject([
    { text: expect.stringContaining('a test'), blocks: [{ type: 'section' }] },
  ])
  receiver.answers.push([307, { location: receiver.url }])
  await expect(sendTestWebhook(ctx, admin)).rejects.toThrow(/status 307/)
  expect(receiver.received).toHaveLength(2)
  const shown = [await status(), await listSettings(ctx, admin), await listAudit(ctx, admin, {})]
  expect(JSON.stringify(shown)).not.toContain('made-up-key')
  await expect(set('webhook_url', 'https://user:word@example.com/in')).rejects.toThrow(
    /without a user/,
  )
})
