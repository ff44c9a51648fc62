import { expect, it } from 'vitest'
import { addLearning } from '@/hooks-client/learnings/add'
import { changeLearning } from '@/hooks-client/store/learnings/changes'
import { parseLearningInput } from '@/lib/domain/learning/input'
import { projectNamed } from '@/lib/domain/project'
import { CONSOLE } from '@/lib/server/access/actor'
import { addDeviceToken, revokeOwnDevice } from '@/lib/server/devices/devices'
import { addServiceToken, changeServiceAccess } from '@/lib/server/devices/services'
import { actorOfToken } from '@/lib/server/devices/tokens'
import { getLearning } from '@/lib/server/learnings/detail'
import { issuePasswordReset } from '@/lib/server/people/passwords'
import { changeRole, listPeople } from '@/lib/server/people/people'
import { listProjects } from '@/lib/server/projects/list'
import { setProjectAccess } from '@/lib/server/projects/people'
import { changeSetting } from '@/lib/server/settings/settings'
import { enterAccount } from './account'
import { linkProject } from './linking'
import { syncOverview } from './overview'
import {
  addApproved,
  addPending,
  heldBy,
  offlineLaptop,
  overTheWire,
  ruleAbout,
  teamOfTwo,
  type Team,
} from './testing/team'

async function machineWith({ ctx }: Team, token: string) {
  const laptop = offlineLaptop()
  laptop.device = await actorOfToken(ctx, token)
  const { deviceId, person } = laptop.device
  laptop.transport = async (request) => overTheWire(ctx, await actorOfToken(ctx, token), request)
  const account = { url: 'https://example.com', deviceId, personId: person.id, email: person.email }
  enterAccount(laptop.store, account)
  await laptop.sync()
  return laptop
}

const serviceToken = ({ ctx, admin }: Team, access: string) =>
  addServiceToken(ctx, admin, { service: 'Nightly build', access })

it.each([
  ['read', 0, 'read-only'],
  ['report', 1, 'may not propose'],
  ['person', 0, 'read-only'],
])('gives a %s token the rules, and takes no learning from it', async (access, helped, cause) => {
  const { team, id } = await teamOfTwo()
  const { ctx, admin } = team
  const token = await (access === 'person'
    ? addDeviceToken(ctx, CONSOLE, { email: admin.person.email, readOnly: true })
    : serviceToken(team, access))
  const job = await machineWith(team, token)
  expect(heldBy(job).map((each) => each.id)).toEqual([id])

  const at = job.clock.now().toISOString()
  changeLearning(job.store, id, [
    { kind: 'event', event: { id: job.clock.newId(), kind: 'helped', at } },
  ])
  addApproved(job, 'lemon cake')
  addPending(job, 'plum jam')
  linkProject(job.store, projectNamed('example.com/acme/other'))
  await job.sync()

  expect(await team.inbox()).toEqual([])
  expect(await listProjects(ctx, admin)).toHaveLength(1)
  expect((await getLearning(ctx, admin, { ref: id })).learning.tally.helped).toBe(helped)
  expect(syncOverview(job.store, 'en')).toMatchObject({
    unsent: 0,
    parkedOperations: [{ cause: expect.stringContaining(cause) }],
  })
  if (helped === 0) await expect(revokeOwnDevice(ctx, job.device)).rejects.toThrow('read-only')
})

it('proposes what an unattended agent saves once an admin allows it, and never publishes it unreviewed', async () => {
  const { team, ben } = await teamOfTwo()
  const { ctx, admin } = team
  await changeSetting(ctx, admin, { key: 'publish', value: 'author' })
  const token = await serviceToken(team, 'report')
  const job = await machineWith(team, token)
  const { id } = addLearning(job, parseLearningInput(ruleAbout('lemon cake')), 'agent').learning
  await job.sync()
  expect(await team.inbox()).toEqual([])

  await changeServiceAccess(ctx, admin, { id: job.device.deviceId, access: 'propose' })
  await job.sync()
  expect(await team.inbox()).toMatchObject([
    { proposal: { kind: 'publish', proposer: { name: 'Nightly build' } }, learning: { id } },
  ])
  const holds = async (machine: typeof job) => {
    await machine.sync()
    return heldBy(machine).some((each) => each.id === id)
  }
  const nextRun = await machineWith(team, token)
  expect([await holds(ben), await holds(nextRun)]).toEqual([false, false])

  await team.approveAll()
  expect([await holds(ben), await holds(nextRun), await holds(job)]).toEqual([true, true, true])
})

it('shows a service a restricted project only if the project names it', async () => {
  const { team } = await teamOfTwo()
  const { ctx, admin } = team
  const { id } = (await listProjects(ctx, admin))[0]!
  await setProjectAccess(ctx, admin, { id, restricted: true, personIds: [] })
  const job = await machineWith(team, await serviceToken(team, 'read'))
  expect(heldBy(job)).toEqual([])

  await setProjectAccess(ctx, admin, { id, restricted: true, personIds: [job.device.person.id] })
  expect(heldBy(await machineWith(team, await serviceToken(team, 'read')))).toHaveLength(1)
})

it('never treats a service as a person', async () => {
  const { team } = await teamOfTwo()
  const { ctx, admin } = team
  const { id: personId, email } = (await actorOfToken(ctx, await serviceToken(team, 'read'))).person
  expect((await listPeople(ctx, admin)).map(({ id }) => id)).not.toContain(personId)
  await expect(changeRole(ctx, admin, { personId, role: 'admin' })).rejects.toThrow('not on the')
  await expect(issuePasswordReset(ctx, admin, { personId })).rejects.toThrow('not on the')
  await expect(addDeviceToken(ctx, CONSOLE, { email })).rejects.toThrow('not on the')
  await expect(serviceToken(team, 'write')).rejects.toThrow('access')
})
