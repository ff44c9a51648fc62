import { expect, it, onTestFinished } from 'vitest'
import { DAY_MS, HOUR_MS } from '@/lib/domain/time'
import { CONSOLE } from '@/lib/server/access/actor'
import { rejectProposal } from '@/lib/server/inbox/decide'
import { freshFixture } from '@/lib/server/learnings/testing/fixture'
import { BILLING, SNAPSHOTS, UTC, WEBSHOP } from '@/lib/server/learnings/testing/samples'
import { startMailServer } from '@/lib/server/notifications/testing/mail-server'
import { invitePerson } from '@/lib/server/people/invitations'
import { openLink } from '@/lib/server/people/links'
import { changeSetting, readSetting } from '@/lib/server/settings/settings'
import { restrictProject, testPerson } from '@/lib/server/testing/team'
import { listMailFailures, sendTestMail } from './admin'
import { sendDigests } from './digest'
import { askForReset, mailLink } from './links'
import { chooseDigest, noteLanguage, wantsDigest } from './reader'

const ORIGIN = 'https://lehrgeld.example.com'
const team = freshFixture()
const set = (key, value) => changeSetting(team.ctx, CONSOLE, { key, value })
const invite = async (email) =>
  mailLink(team.ctx, await invitePerson(team.ctx, team.admin, { email, role: 'member' }), ORIGIN)
const tokenIn = ({ text }) => /example\.com\/\w+\/(\w+)/.exec(text)![1]!

async function setUpMail(options = {}) {
  const { received, settings, close } = await startMailServer(options)
  onTestFinished(close)
  for (const [key, value] of Object.entries({ ...settings, public_url: ORIGIN }))
    await set(key, value)
  return received
}

it('sends nothing until it is set up, and then an invitation in both languages', async () => {
  expect(await invite('new@example.com')).toEqual({ state: 'off' })
  expect(await wantsDigest(team.ctx, team.member)).toBeNull()
  const received = await setUpMail()
  expect(await invite('new@example.com')).toEqual({ state: 'sent' })
  expect(received).toMatchObject([
    {
      recipients: ['new@example.com'],
      from: { name: 'Lehrgeld', address: 'lehrgeld@example.com' },
      subject: 'You are invited to Lehrgeld',
      text: expect.stringMatching(/Join it[^]*Tritt/),
    },
  ])
  const link = await openLink(team.ctx, { purpose: 'invite', token: tokenIn(received[0]) })
  expect(link.email).toBe('new@example.com')
})

it("names the mail server's refusal, and shows it to the admin until an e-mail gets through", async () => {
  const { ctx, admin } = team
  await setUpMail()
  expect(await invite('gone@example.com')).toMatchObject({
    cause: expect.stringContaining('No such mailbox'),
  })
  const password = await readSetting(ctx, 'smtp_password')
  await set('smtp_password', 'wrong')
  await expect(sendTestMail(ctx, admin, { language: 'en' })).rejects.toThrow(/Wrong password/)
  expect(await listMailFailures(ctx, admin)).toHaveLength(2)
  await set('smtp_password', password)
  await sendTestMail(ctx, admin, { language: 'en' })
  expect(await listMailFailures(ctx, admin)).toMatchObject([{ recipient: 'gone@example.com' }])
  await set('smtp_host', 'localhost')
  expect(await readSetting(ctx, 'smtp_password')).toBeNull()
})

it.each([
  ['offers no STARTTLS', {}, /STARTTLS/],
  ['has an untrusted certificate', { disabledCommands: [] }, /certificate/],
])('by default sends nothing to a server that %s', async (_, options, cause) => {
  const received = await setUpMail(options)
  await set('smtp_security', '')
  await expect(sendTestMail(team.ctx, team.admin, { language: 'en' })).rejects.toThrow(cause)
  expect(received).toEqual([])
})

it('sends a reset link only to someone with a password, in their language, three times an hour', async () => {
  const { ctx, member, colleague } = team
  const ask = async (email) => (await askForReset(ctx, { email, address: '127.0.0.1' }))()
  await expect(ask(member.person.email)).rejects.toThrow(/Ask an admin/)
  const received = await setUpMail()
  await ctx.db.person.update({ where: { id: member.person.id }, data: { passwordHash: 'made up' } })
  await noteLanguage(ctx, member, { language: 'de' })
  for (const email of ['stranger@example.com', colleague.person.email, ' Member@Example.com'])
    await ask(email)
  expect(received).toMatchObject([
    { recipients: [member.person.email], subject: 'Wähle ein neues Passwort für Lehrgeld' },
  ])
  await openLink(ctx, { purpose: 'reset', token: tokenIn(received[0]) })
  await ask(member.person.email)
  await ask(member.person.email)
  await expect(ask(member.person.email)).rejects.toMatchObject({ kind: 'rate_limited' })
})

it("sends one digest a day in the reader's language, if there is news and they want it", async () => {
  const { ctx, admin, reviewer } = team
  const received = await setUpMail()
  await noteLanguage(ctx, reviewer, { language: 'de' })
  await chooseDigest(ctx, admin, { wanted: false })
  await team.share()
  await sendDigests(ctx)
  expect(received.splice(0)).toMatchObject([
    {
      recipients: [reviewer.person.email],
      subject: 'Lehrgeld: 1 Vorschlag wartet auf dich',
      text: expect.stringMatching(
        `- Neues Learning · ${WEBSHOP}: .*pnpm[^]*${ORIGIN}/inbox[^]*${ORIGIN}/account`,
      ),
    },
  ])

  ctx.advance(HOUR_MS)
  await rejectProposal(ctx, reviewer, {
    ...(await team.open('publish')),
    reason: 'Too <b>narrow</b>.\nBcc: x',
  })
  await team.publish(UTC)
  await sendDigests(ctx)
  expect(received).toEqual([])
  ctx.advance(DAY_MS)
  await sendDigests(ctx)
  const [digest, ...others] = received.splice(0)
  expect([digest!.recipients, digest!.html, others]).toEqual([
    [team.member.person.email],
    undefined,
    [],
  ])
  expect(digest!.text).toMatch(
    /The reason: Too <b>narrow<\/b>\. Bcc: x\n- reviewer published your rule/,
  )
  ctx.advance(DAY_MS)
  await sendDigests(ctx)
  expect(received).toEqual([])
})

it("keeps a restricted project's text out of every digest, and its proposals out of an outsider's", async () => {
  const received = await setUpMail()
  await team.publish({ ...UTC, project: BILLING })
  await team.share({ ...SNAPSHOTS, project: BILLING })
  await restrictProject(team.ctx, BILLING, [team.member])
  await sendDigests(team.ctx)
  expect(received.flatMap(({ recipients }) => recipients).sort()).toEqual([
    'admin@example.com',
    'member@example.com',
  ])
  for (const { text } of received) expect(text).toContain('in a restricted project')
  expect(JSON.stringify(received)).not.toMatch(/billing|snapshot|timestamps/i)
})

it('sends a digest later when the mail server failed, and gets past a mailbox that is gone', async () => {
  const { ctx } = team
  const received = await setUpMail()
  await testPerson(ctx, 'reviewer', 'gone')
  await testPerson(ctx, 'reviewer', 'last')
  await team.share()
  const password = await readSetting(ctx, 'smtp_password')
  await set('smtp_password', 'wrong')
  await sendDigests(ctx)
  expect(await listMailFailures(ctx, team.admin)).toHaveLength(1)
  await set('smtp_password', password)
  ctx.advance(HOUR_MS)
  await sendDigests(ctx)
  expect(received).toHaveLength(3)
  expect(await listMailFailures(ctx, team.admin)).toMatchObject([{ recipient: 'gone@example.com' }])
})
