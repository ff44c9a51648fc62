import { Refusal, type Sentence } from '@/lib/domain/refusal'
import { atLeast, type Role } from '@/lib/domain/team/roles'
import type { ActingPerson, Actor, BrowserActor, DeviceActor } from './actor'

const NEEDS_ROLE: Record<'reviewer' | 'admin', Sentence> = {
  reviewer: {
    de: 'Das dürfen nur Reviewer und Admins. Ein Admin kann deine Rolle ändern.',
    en: 'Only reviewers and admins may do this. An admin can change your role.',
  },
  admin: {
    de: 'Das dürfen nur Admins. Bitte einen Admin deines Teams darum.',
    en: 'Only admins may do this. Ask an admin of your team.',
  },
}

/** Anyone on the team, in the browser or by device token. */
export function requireMember(actor: Actor): ActingPerson {
  return actor.kind === 'device' ? actor.person : requireBrowser(actor).person
}

export function requireBrowser(actor: Actor): BrowserActor {
  if (actor.kind === 'browser') return actor
  if (actor.kind === 'anonymous') {
    throw new Refusal('unauthenticated', {
      de: 'Du bist nicht angemeldet. Melde dich an und versuche es noch einmal.',
      en: 'You are not signed in. Sign in and try again.',
    })
  }
  throw new Refusal('forbidden', {
    de: 'Das geht nur im Browser. Melde dich im Dashboard an.',
    en: 'This only works in the browser. Sign in to the dashboard.',
  })
}

/** Someone in the browser with at least this role: a device token never decides or administers. */
export function requireRole(actor: Actor, needed: Role): ActingPerson {
  const { person } = requireBrowser(actor)
  if (needed === 'member' || atLeast(person.role, needed)) return person
  throw new Refusal('forbidden', NEEDS_ROLE[needed])
}

/** An admin in the browser, or the console. */
export function requireAdmin(actor: Actor): void {
  if (actor.kind !== 'console') requireRole(actor, 'admin')
}

export function requireConsole(actor: Actor): void {
  if (actor.kind === 'console') return
  throw new Refusal(actor.kind === 'anonymous' ? 'unauthenticated' : 'forbidden', {
    de: 'Das geht nur mit „lehrgeld admin“ auf dem Rechner des Servers.',
    en: 'This only works with "lehrgeld admin" on the server\'s machine.',
  })
}

export function readOnlyRefusal(): Refusal {
  return new Refusal('forbidden', {
    de: 'Dieses Token darf nur lesen. Ein Admin kann dir eines geben, das auch senden darf.',
    en: 'This token is read-only. An admin can give you one that may also send.',
  })
}

export function requireDevice(actor: Actor): DeviceActor {
  if (actor.kind === 'device') return actor
  throw new Refusal(actor.kind === 'anonymous' ? 'unauthenticated' : 'forbidden', {
    de: 'Dafür braucht es ein Geräte-Token. Verbinde diesen Rechner mit „lehrgeld login URL“.',
    en: 'This needs a device token. Connect this machine with "lehrgeld login URL".',
  })
}
