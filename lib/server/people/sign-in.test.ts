import { describe, expect, test } from 'vitest'
import { MINUTE_MS } from '@/lib/domain/time'
import { ANONYMOUS, CONSOLE } from '@/lib/server/access/actor'
import { actorOfSession, SESSION_LIFETIME_MS, startSession } from '@/lib/server/access/sessions'
import { addDeviceToken } from '@/lib/server/devices/devices'
import { actorOfToken } from '@/lib/server/devices/tokens'
import { testTeam } from '@/lib/server/testing/team'
import { invitePerson } from './invitations'
import { addPerson } from './joining'
import { changePassword, issuePasswordReset, resetPassword } from './passwords'
import { deactivatePerson } from './people'
import { signInByIdentity, signInByPassword } from './sign-in'

const email = 'mia@example.com'
const password = 'Grüße aus Köln'
const WRONG = 'is not right'
// Wrong without the cost of a hash.
const overlong = 'x'.repeat(300)

async function teamWithMia() {
  const team = await testTeam()
  const mia = await addPerson(team.ctx, CONSOLE, { email, role: 'member', password })
  const signIn = (input = {}) =>
    signInByPassword(team.ctx, { email, password, address: 'a', ...input })
  return { ...team, mia, signIn }
}

describe('by password', () => {
  test('a session lasts 30 days, and the database holds neither it nor the password', async () => {
    const { ctx, signIn } = await teamWithMia()
    await expect(signIn({ email: 'nobody@example.com' })).rejects.toThrow(WRONG)
    const token = await signIn({ email: 'MIA@example.com ', password: password.normalize('NFD') })
    const stored = JSON.stringify(await ctx.db.person.findMany({ include: { sessions: true } }))
    expect([token, password].filter((secret) => stored.includes(secret))).toEqual([])
    expect(await actorOfSession(ctx, token)).toMatchObject({ person: { email } })
    ctx.advance(SESSION_LIFETIME_MS)
    expect(await actorOfSession(ctx, token)).toEqual(ANONYMOUS)
  })

  test('ten failures stop one address for a while, and nobody else', async () => {
    const { ctx, signIn } = await teamWithMia()
    await signIn()
    for (let n = 0; n < 10; n++) await expect(signIn({ password: overlong })).rejects.toThrow(WRONG)
    ctx.advance(5 * MINUTE_MS)
    await expect(signIn()).rejects.toMatchObject({ kind: 'rate_limited', retryAfterSeconds: 600 })
    await signIn({ address: 'b' })
    ctx.advance(10 * MINUTE_MS)
    await signIn()
  })

  test('failures from many addresses add up', async () => {
    const { signIn } = await teamWithMia()
    for (let n = 0; n < 50; n++) {
      await expect(signIn({ password: overlong, address: `${n}` })).rejects.toThrow(WRONG)
    }
    await expect(signIn()).rejects.toThrow('Too many attempts')
  })

  test('a reset link works once, and a change keeps only the browser that made it', async () => {
    const { ctx, admin, mia, signIn } = await teamWithMia()
    const before = await startSession(ctx, mia.id)
    const { path } = await issuePasswordReset(ctx, admin, { personId: mia.id })
    const reset = { token: path.replace('/reset/', ''), password: 'the second one' }
    await resetPassword(ctx, reset)
    await expect(resetPassword(ctx, reset)).rejects.toThrow('already used')
    expect(await actorOfSession(ctx, before)).toEqual(ANONYMOUS)

    const [here, elsewhere] = [await startSession(ctx, mia.id), await startSession(ctx, mia.id)]
    const actor = await actorOfSession(ctx, here)
    const change = (current: string) =>
      changePassword(ctx, actor, { current, password: 'the third one' })
    await expect(change(password)).rejects.toThrow(WRONG)
    await change(reset.password)
    expect(await actorOfSession(ctx, here)).toEqual(actor)
    expect(await actorOfSession(ctx, elsewhere)).toEqual(ANONYMOUS)

    await deactivatePerson(ctx, admin, { personId: mia.id })
    await expect(signIn({ password: 'the third one' })).rejects.toThrow('deactivated')
  })

  test('a reset can end sessions, devices and the old password at once', async () => {
    const { ctx, admin, mia, signIn } = await teamWithMia()
    const [session, device] = [
      await startSession(ctx, mia.id),
      await addDeviceToken(ctx, CONSOLE, { email }),
    ]
    await issuePasswordReset(ctx, admin, { email })
    expect((await actorOfToken(ctx, device)).person.id).toBe(mia.id)

    const { path } = await issuePasswordReset(ctx, admin, { email }, { signOut: true })
    expect(await actorOfSession(ctx, session)).toEqual(ANONYMOUS)
    await expect(actorOfToken(ctx, device)).rejects.toThrow('revoked')
    await expect(signIn()).rejects.toThrow(WRONG)

    const later = await addDeviceToken(ctx, CONSOLE, { email })
    await resetPassword(ctx, { token: path.replace('/reset/', ''), password, disconnect: true })
    await expect(actorOfToken(ctx, later)).rejects.toThrow('revoked')
  })
})

test('single sign-on admits invited and known people, and then follows the account', async () => {
  const { ctx, admin, member } = await testTeam()
  const signIn = async (subject: string, ...verifiedEmails: string[]) => {
    const identity = { provider: 'https://id.example.com', subject, name: 'Mia', verifiedEmails }
    return actorOfSession(ctx, await signInByIdentity(ctx, identity))
  }
  await expect(signIn('1', email)).rejects.toThrow('no invitation')
  await invitePerson(ctx, admin, { email, role: 'reviewer' })
  await expect(signIn('1')).rejects.toThrow('not verified')
  const mia = { person: { email, name: 'Mia', role: 'reviewer' } }
  expect(await signIn('1', 'private@example.com', 'Mia@example.com')).toMatchObject(mia)
  expect(await signIn('1', 'renamed@example.com')).toMatchObject(mia)
  await expect(signIn('2', email)).rejects.toMatchObject({ kind: 'forbidden' })

  expect(await signIn('3', member.person.email)).toMatchObject({ person: member.person })
  await deactivatePerson(ctx, admin, { personId: member.person.id })
  await expect(signIn('3', member.person.email)).rejects.toThrow('deactivated')
})
