import { parseOrRefuse } from '@/lib/domain/parsing/parse'
import { Refusal } from '@/lib/domain/refusal'
import { syncRequest, type Cursor, type SyncReply } from '@/lib/protocol/sync'
import { PROTOCOL_VERSION, PROTOCOL_VERSIONS } from '@/lib/protocol/sync-terms'
import type { Actor } from '@/lib/server/access/actor'
import { requireDevice } from '@/lib/server/access/guards'
import { maySeeProject } from '@/lib/server/access/projects'
import { randomToken } from '@/lib/server/access/tokens'
import { insertRows, timeForSql } from '@/lib/server/db/bulk'
import { inTransaction, type Context } from '@/lib/server/db/context'
import { noteSync } from '@/lib/server/devices/progress'
import { waitingFor } from '@/lib/server/inbox/waiting'
import { VERSION } from '@/lib/server/runtime/installation'
import { readSetting } from '@/lib/server/settings/settings'
import { feedHead } from '@/lib/server/storage/feed'
import { inLaptopsNames, noteLinks, projectsFor } from './projects'
import { pull } from './pull'
import { push } from './push'
import { rowsFor } from './rows/load'

/** One request of a laptop: its operations are carried out, then it gets what it lacks. */
export async function syncRound(ctx: Context, actor: Actor, body: unknown): Promise<SyncReply> {
  const sender = requireDevice(actor)
  const request = parseOrRefuse(syncRequest, body)
  const device = { ...sender, protocol: request.protocol }
  const now = ctx.now().toISOString()
  return inTransaction(ctx, async (ctx) => {
    const given = request.cursor
    if (given && !(await isOurCursor(ctx, given))) return { status: 'unknownCursor', now }

    const { results, corrections } = await push(ctx, device, request.operations)
    if (device.access === 'write') await noteLinks(ctx, request.pull)
    const head = await feedHead(ctx)
    const mayPull = results.length === request.operations.length && request.pull.length > 0
    const page = mayPull ? await pull(ctx, device, request.pull, head) : null
    const read = page
      ? { upTo: page.upTo, scopes: request.pull.map(({ scope }) => scope) }
      : undefined
    const rows = [...(await rowsFor(ctx, device, corrections)).flat(), ...(page?.rows ?? [])]
    const projects = request.protocol > 1 ? await projectsFor(ctx, device, request) : undefined
    const inbox = request.protocol > 1 ? await waitingFor(ctx, device) : undefined
    const isLevel = request.protocol > 1 && page?.upTo === head
    const restricted = isLevel ? read?.scopes.filter((scope) => !maySeeProject(device, scope)) : []
    await noteSync(ctx, device, {
      read,
      protocol: request.protocol,
      clientVersion: request.clientVersion,
      hosts: request.hosts,
    })
    return {
      status: 'ok',
      now,
      cursor: given?.seq === head ? given : await cursorAt(ctx, head),
      results,
      rows: await inLaptopsNames(ctx, device, request, rows),
      upTo: page?.upTo ?? null,
      closed: await closedAmong(ctx, request.awaiting),
      publish: await readSetting(ctx, 'publish'),
      ...(request.protocol > 1 && device.access !== 'write' && { access: device.access }),
      ...(request.protocol > 1 && { serverVersion: VERSION }),
      ...(inbox && { inbox }),
      ...(projects && { projects }),
      ...(restricted?.length && { restricted }),
    }
  })
}

/** Why a request of an unknown protocol version is turned away; `null` for one of ours, or of none. */
export function versionRefusal(body: unknown): Refusal | null {
  const theirs = body && typeof body === 'object' && 'protocol' in body ? body.protocol : null
  if (typeof theirs !== 'number' || PROTOCOL_VERSIONS.some((ours) => ours === theirs)) return null
  // An older client could not open the store that the newer one has written.
  const next =
    theirs > PROTOCOL_VERSION
      ? {
          de: 'Bitte einen Admin, den Server zu aktualisieren.',
          en: 'Ask an admin to upgrade the server.',
        }
      : {
          de: 'Installiere Lehrgeld mit der Zeile von der Seite „Geräte“ neu.',
          en: 'Install Lehrgeld again with the line on the Devices page.',
        }
  return new Refusal('stale', {
    de: `Dieser Rechner spricht Version ${theirs} des Abgleichs, der Server Version ${PROTOCOL_VERSION}. ${next.de}`,
    en: `This machine speaks version ${theirs} of the sync protocol, and the server version ${PROTOCOL_VERSION}. ${next.en}`,
  })
}

async function closedAmong(ctx: Context, ids: string[]): Promise<string[]> {
  if (ids.length === 0) return []
  const open = await ctx.db.proposal.findMany({
    where: { id: { in: ids }, place: { in: ['queued', 'grouped'] } },
    select: { id: true },
  })
  return ids.filter((id) => !open.some((proposal) => proposal.id === id))
}

/** A restored database counts the same numbers again, but never draws the same tokens. */
export async function isOurCursor(ctx: Context, { seq, token }: Cursor): Promise<boolean> {
  const marks = await ctx.db.$queryRaw<unknown[]>`
    SELECT 1 FROM FeedMark WHERE seq = ${BigInt(seq)} AND token = ${token}`
  return marks.length > 0
}

/** Inside a transaction. */
export async function cursorAt(ctx: Context, seq: number): Promise<Cursor> {
  const [mark] = await ctx.db.$queryRaw<{ token: string }[]>`
    SELECT token FROM FeedMark WHERE seq = ${BigInt(seq)}`
  const token = mark?.token ?? randomToken()
  if (!mark) await insertRows(ctx, 'FeedMark', [{ seq, token, at: timeForSql(ctx.now()) }])
  return { seq, token }
}
