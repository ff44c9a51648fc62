// How far each laptop has synced, and in which projects.
import { GLOBAL_SCOPE, projectOfScope } from '@/lib/domain/project'
import { MINUTE_MS } from '@/lib/domain/time'
import type { SyncRequest } from '@/lib/protocol/sync'
import type { DeviceActor } from '@/lib/server/access/actor'
import { fromNow, type Context } from '@/lib/server/db/context'
import type { Device } from '@/lib/server/db/generated/prisma/client'
import { feedScope, lastRuleChanges } from '@/lib/server/storage/feed'
import { currentNames } from '@/lib/server/storage/project-names'

type Progress = Pick<Device, 'syncedUpTo' | 'scopes' | 'protocol'>

const LAST_SYNC_PRECISION_MS = MINUTE_MS
const NOTED = 'syncedUpTo, scopes, clientVersion, hosts, protocol'
const NEWS = 'coalesce(?1, syncedUpTo), coalesce(?2, scopes), ?3, coalesce(?4, hosts), ?8'

/** `read` is missing for a request that only pushed. */
export async function noteSync(
  ctx: Context,
  { deviceId }: DeviceActor,
  {
    protocol,
    clientVersion,
    hosts,
    read,
  }: Pick<SyncRequest, 'protocol' | 'clientVersion' | 'hosts'> & {
    read?: { upTo: number; scopes: string[] }
  },
): Promise<void> {
  // A statement that changes no row writes nothing to the disk.
  await ctx.db.$executeRawUnsafe(
    `UPDATE Device SET (${NOTED}, lastSyncAt) = (${NEWS}, ?5)
     WHERE id = ?7 AND ((${NOTED}) IS NOT (${NEWS}) OR coalesce(lastSyncAt, '') NOT BETWEEN ?6 AND ?5)`,
    read?.upTo,
    read && JSON.stringify(read.scopes),
    clientVersion,
    hosts && JSON.stringify(hosts),
    ctx.now(),
    fromNow(ctx, -LAST_SYNC_PRECISION_MS),
    deviceId,
    protocol,
  )
}

/** Says of each device whether it has every rule of its linked projects, if not the latest counts. */
export async function withCurrency<Each extends Progress>(ctx: Context, devices: Each[]) {
  const names = await currentNames(ctx, devices.flatMap(scopesOf))
  const read = (device: Pick<Progress, 'scopes'>) =>
    scopesOf(device).map((scope) => feedScope(names.get(scope) ?? projectOfScope(scope)))
  const changes = await lastRuleChanges(ctx, devices.flatMap(read))
  const isOld = ({ protocol }: Pick<Progress, 'protocol'>) => (protocol ?? 1) === 1
  const withheld = devices.filter(isOld).flatMap(read).length > 0 ? await withFolderRules(ctx) : []
  return devices.map(({ syncedUpTo, scopes, protocol, ...device }) => {
    const linked = read({ scopes })
    const needsUpgrade = isOld({ protocol }) && linked.some((scope) => withheld.includes(scope))
    const hasRead =
      syncedUpTo !== null && linked.every((scope) => syncedUpTo >= (changes.get(scope) ?? 0))
    return { ...device, needsUpgrade, isCurrent: hasRead && !needsUpgrade }
  })
}

/** The feed scopes that have a published rule with `appliesTo`, which protocol version 1 does not carry. */
async function withFolderRules(ctx: Context): Promise<string[]> {
  const rows = await ctx.db.$queryRaw<{ project: string | null }[]>`
    SELECT DISTINCT data ->> '$.project' AS project FROM Learning WHERE instr(facets, '"appliesTo:')
      AND data ->> '$.audience' = 'team' AND data ->> '$.end' IS NULL`
  return rows.map(({ project }) => feedScope(project))
}

/** The projects that some connected laptop has linked. It does not say whose. */
export async function linkedProjects(ctx: Context): Promise<string[]> {
  const devices = await ctx.db.device.findMany({
    where: { revokedAt: null },
    select: { scopes: true },
  })
  const isName = (scope: string) => scope !== GLOBAL_SCOPE && projectOfScope(scope) === scope
  return [...new Set(devices.flatMap(scopesOf))].filter(isName)
}

/** The scopes that this device read in its last sync. */
export async function lastScopes(ctx: Context, { deviceId }: DeviceActor): Promise<string[]> {
  const device = await ctx.db.device.findUnique({
    where: { id: deviceId },
    select: { scopes: true },
  })
  return device ? scopesOf(device) : []
}

function scopesOf({ scopes }: Pick<Progress, 'scopes'>): string[] {
  return JSON.parse(scopes ?? '[]') as string[]
}
