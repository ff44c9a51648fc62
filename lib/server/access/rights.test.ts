import { expect, test } from 'vitest'
import { isRefusal } from '@/lib/domain/refusal'
import { listAudit } from '@/lib/server/audit/list'
import type { Context } from '@/lib/server/db/context'
import {
  decideDeviceRequest,
  describeDeviceRequest,
  deviceLoginState,
} from '@/lib/server/devices/device-flow'
import {
  addDeviceToken,
  listDevices,
  revokeDevice,
  revokeOwnDevice,
} from '@/lib/server/devices/devices'
import { invitePerson, listInvitations, revokeInvitation } from '@/lib/server/people/invitations'
import { addPerson, issueSetupLink } from '@/lib/server/people/joining'
import { changePassword, hasPassword, issuePasswordReset } from '@/lib/server/people/passwords'
import {
  changeOwnName,
  changeRole,
  deactivatePerson,
  listPeople,
  reactivatePerson,
} from '@/lib/server/people/people'
import { changeSetting, listSettings } from '@/lib/server/settings/settings'
import { testDevice, testTeam } from '@/lib/server/testing/team'
import { ANONYMOUS, CONSOLE, type Actor } from './actor'

// Names nothing that exists, so an operation that lets the actor in refuses it for another reason.
const input = {
  ...{ personId: '', deviceId: '', invitationId: '', email: '', role: '', name: '', code: '' },
  ...{ key: '', value: '', area: '', confirm: false, password: '', current: 'x'.repeat(300) },
}
type Operation = (ctx: Context, actor: Actor, fields: typeof input) => Promise<unknown>

const RIGHTS: [string[], Operation[]][] = [
  [['console'], [addPerson, addDeviceToken, issueSetupLink]],
  [["an admin's device"], [revokeOwnDevice]],
  [
    ['admin', 'console'],
    [
      ...[listPeople, changeRole, deactivatePerson, reactivatePerson, issuePasswordReset],
      ...[invitePerson, listInvitations, revokeInvitation, listSettings, changeSetting, listAudit],
    ],
  ],
  [
    ['member', 'reviewer', 'admin'],
    [
      ...[changeOwnName, changePassword, hasPassword],
      ...[listDevices, revokeDevice, describeDeviceRequest, decideDeviceRequest, deviceLoginState],
    ],
  ],
]

const { ctx, member, reviewer, admin } = await testTeam()
const actors = {
  'signed out': ANONYMOUS,
  member,
  reviewer,
  admin,
  "an admin's device": await testDevice(ctx, admin),
  console: CONSOLE,
}

for (const [allowed, operations] of RIGHTS) {
  for (const operation of operations) {
    test(`${operation.name} is for ${allowed.join(', ')}`, async () => {
      const admitted = []
      for (const [name, actor] of Object.entries(actors)) {
        const kind = await operation(ctx, actor, input).then(
          () => 'done',
          (error) => (isRefusal(error) ? error.kind : Promise.reject(error)),
        )
        if (kind !== 'forbidden' && kind !== 'unauthenticated') admitted.push(name)
      }
      expect(admitted).toEqual(allowed)
    })
  }
}
