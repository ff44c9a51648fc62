import { describe, expect, test } from 'vitest'
import { DAY_MS } from '@/lib/domain/time'
import { ANONYMOUS, CONSOLE } from '@/lib/server/access/actor'
import { actorOfSession, startSession } from '@/lib/server/access/sessions'
import { listAudit } from '@/lib/server/audit/list'
import { actorOfToken } from '@/lib/server/devices/tokens'
import { testContext } from '@/lib/server/testing/context'
import { testDevice, testPerson, testTeam } from '@/lib/server/testing/team'
import { invitePerson, listInvitations, revokeInvitation } from './invitations'
import { acceptInvitation, addPerson, completeSetup, issueSetupLink, needsSetup } from './joining'
import { openLink, type IssuedLink } from './links'
import { changeRole, deactivatePerson, listPeople, reactivatePerson } from './people'

const password = 'a short sentence'
const tokenOf = (link: IssuedLink | null) => link?.path.split('/')[2] ?? ''
const USED = 'expired or was already used'

describe('joining', () => {
  test('of two who hold a set-up link, only the first becomes admin', async () => {
    const ctx = await testContext()
    const links = [await issueSetupLink(ctx, CONSOLE), await issueSetupLink(ctx, CONSOLE)]
    const results = await Promise.allSettled(
      links.map((link, n) =>
        completeSetup(ctx, {
          token: tokenOf(link),
          email: `${n}@example.com`,
          name: 'Ada',
          password,
        }),
      ),
    )
    expect(results.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected'])
    expect(await listPeople(ctx, CONSOLE)).toMatchObject([{ name: 'Ada', role: 'admin' }])
    expect(await needsSetup(ctx)).toBe(false)
    expect(await issueSetupLink(ctx, CONSOLE)).toBeNull()
  })

  test('an invitation gives its role once, and survives a mistake in the form', async () => {
    const { ctx, admin } = await testTeam()
    const link = await invitePerson(ctx, admin, { email: ' Mia@Example.com ', role: 'reviewer' })
    const form = { token: tokenOf(link), name: ' Mia\u202e \n Muster ', password }
    await expect(acceptInvitation(ctx, { ...form, password: 'short' })).rejects.toThrow('8 to 256')
    await expect(acceptInvitation(ctx, { ...form, name: ' ' })).rejects.toThrow('Enter a name')
    await expect(completeSetup(ctx, { ...form, email: 'mia@example.com' })).rejects.toThrow(USED)
    expect(await acceptInvitation(ctx, form)).toMatchObject({
      email: 'mia@example.com',
      name: 'Mia Muster',
      role: 'reviewer',
    })
    await expect(acceptInvitation(ctx, form)).rejects.toThrow(USED)
    expect(await listInvitations(ctx, admin)).toEqual([])
  })

  test('an invitation ends when it is replaced, withdrawn or a week old', async () => {
    const { ctx, admin } = await testTeam()
    const invite = () => invitePerson(ctx, admin, { email: 'mia@example.com', role: 'member' })
    const open = (link: IssuedLink) => openLink(ctx, { purpose: 'invite', token: tokenOf(link) })
    const [replaced, withdrawn] = [await invite(), await invite()]
    await expect(open(replaced)).rejects.toThrow(USED)
    await revokeInvitation(ctx, admin, { invitationId: (await listInvitations(ctx, admin))[0]!.id })
    await expect(open(withdrawn)).rejects.toThrow(USED)
    const old = await invite()
    ctx.advance(7 * DAY_MS - 1)
    await open(old)
    ctx.advance(1)
    await expect(open(old)).rejects.toThrow(USED)
  })

  test('a bad address or role, or a known person, is refused with the cause', async () => {
    const { ctx } = await testTeam()
    const add = (email: string, role: string) => addPerson(ctx, CONSOLE, { email, role })
    await expect(add('mia', 'member')).rejects.toThrow('not an e-mail address')
    await expect(add('mia@example.com', 'boss')).rejects.toThrow('member, reviewer, admin')
    await expect(add('MEMBER@example.com', 'admin')).rejects.toThrow('already on the team')
  })
})

describe('roles and deactivation', () => {
  test('a new role counts on the next request, in the browser and on a device', async () => {
    const { ctx, admin, reviewer } = await testTeam()
    const session = await startSession(ctx, reviewer.person.id)
    const { token } = await testDevice(ctx, reviewer)
    await changeRole(ctx, admin, { personId: reviewer.person.id, role: 'member' })
    expect(await actorOfSession(ctx, session)).toMatchObject({ person: { role: 'member' } })
    expect(await actorOfToken(ctx, token)).toMatchObject({ person: { role: 'member' } })
    expect((await listAudit(ctx, admin)).entries).toMatchObject([
      { action: 'person.role_changed', personName: 'admin', detail: { from: 'reviewer' } },
    ])
  })

  test('deactivation ends sessions, devices and issued links for good', async () => {
    const { ctx, admin } = await testTeam()
    const leaver = await testPerson(ctx, 'admin', 'leaver')
    const personId = leaver.person.id
    const session = await startSession(ctx, personId)
    const { token } = await testDevice(ctx, leaver)
    await invitePerson(ctx, leaver, { email: 'private@example.com', role: 'admin' })
    for (const change of [deactivatePerson, reactivatePerson]) {
      await change(ctx, admin, { personId })
      expect(await actorOfSession(ctx, session)).toEqual(ANONYMOUS)
      await expect(actorOfToken(ctx, token)).rejects.toThrow('revoked')
      expect(await listInvitations(ctx, admin)).toEqual([])
    }
    expect(await actorOfSession(ctx, await startSession(ctx, personId))).toMatchObject({
      kind: 'browser',
    })
  })

  test('the last admin stays, even when two admins remove each other at once', async () => {
    const { ctx, admin } = await testTeam()
    const personId = admin.person.id
    await expect(deactivatePerson(ctx, admin, { personId })).rejects.toThrow('at least one admin')
    await expect(changeRole(ctx, admin, { personId, role: 'member' })).rejects.toThrow(
      'at least one',
    )

    const second = await testPerson(ctx, 'admin', 'second')
    await Promise.allSettled([
      deactivatePerson(ctx, admin, { personId: second.person.id }),
      changeRole(ctx, second, { personId, role: 'member' }),
    ])
    const people = await listPeople(ctx, CONSOLE)
    expect(people.filter(({ role, active }) => active && role === 'admin')).toHaveLength(1)
  })
})
