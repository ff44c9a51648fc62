import type { Role } from '@/lib/domain/team/roles'
import type { TokenAccess } from '@/lib/domain/team/tokens'
import type { ProtocolVersion } from '@/lib/protocol/sync-terms'

/** As the database held them when this request began. */
export interface ActingPerson {
  id: string
  email: string
  name: string
  role: Role
}

/** What `projectRightsOf` read when this request began. Each list holds aliases too. */
export interface ProjectRights {
  hidden: string[]
  /** Projects that this person sees, and that name other people as their reviewers. */
  reviewedByOthers: string[]
}

export interface BrowserActor {
  kind: 'browser'
  person: ActingPerson
  projects: ProjectRights
  sessionId: string
}

export interface DeviceActor {
  kind: 'device'
  person: ActingPerson
  projects: ProjectRights
  deviceId: string
  access: TokenAccess
  /** The token belongs to a service, and `person` stands for that service. */
  isService: boolean
}

/** A device in a sync request, with the version of the protocol that it speaks. */
export interface SyncingDevice extends DeviceActor {
  protocol: ProtocolVersion
}

/** Who asks. The console is whoever runs `lehrgeld admin` on the server's machine. */
export type Actor = BrowserActor | DeviceActor | { kind: 'console' } | { kind: 'anonymous' }

export const CONSOLE = { kind: 'console' } as const satisfies Actor
export const ANONYMOUS = { kind: 'anonymous' } as const satisfies Actor

export function actingPerson(row: Omit<ActingPerson, 'role'> & { role: string }): ActingPerson {
  return { id: row.id, email: row.email, name: row.name, role: row.role as Role }
}
