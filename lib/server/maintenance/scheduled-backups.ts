// The backups that the server takes by itself. The files are the only record of them, so the admin
// page never shows a backup that is gone, and a restore does not turn the schedule back.
import { readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { DAY_MS, HOUR_MS, MINUTE_MS } from '@/lib/domain/time'
import type { Actor } from '@/lib/server/access/actor'
import { requireAdmin } from '@/lib/server/access/guards'
import { datedName, writeBackup } from '@/lib/server/db/backup'
import type { Context } from '@/lib/server/db/context'
import { locationFromEnvironment } from '@/lib/server/db/location'
import { readSetting } from '@/lib/server/settings/settings'

/** How often the job looks whether a backup is due, and so how soon it tries again after a failure. */
export const BACKUP_CHECK_MS = 10 * MINUTE_MS
const MAX_DELAY_MS = HOUR_MS

const PREFIX = 'scheduled'
/** As `datedName` writes it. The last group is the ending of a file that is not finished. */
const NAME = new RegExp(String.raw`^${PREFIX}-(.{13})-(\d\d)-(\d\d)-(\d{3})Z\.db(\.\d+\.part.*)?$`)

export async function backUpIfDue(
  ctx: Context,
  location = locationFromEnvironment(process.env),
): Promise<void> {
  const folder = location.backupFolder
  const dueAt = await nextDue(ctx, filesIn(ctx, folder).finished[0]?.at)
  if (dueAt === null || dueAt > ctx.now().getTime()) return
  const backup = await writeBackup(location, join(folder, datedName(PREFIX, ctx.now())))
  ctx.log.info({ backup }, 'backup written')
  // Old backups go only after a new one has succeeded.
  const { finished, abandoned } = filesIn(ctx, folder)
  const surplus = finished.slice(await readSetting(ctx, 'backup_keep'))
  for (const { path } of [...surplus, ...abandoned]) rmSync(path, { force: true })
}

export async function backupStatus(
  ctx: Context,
  actor: Actor,
  { backupFolder: folder } = locationFromEnvironment(process.env),
) {
  requireAdmin(actor)
  const { finished } = filesIn(ctx, folder)
  const [last] = finished
  const dueAt = await nextDue(ctx, last?.at)
  return {
    folder,
    count: finished.length,
    last: last?.at ?? null,
    isOverdue: dueAt !== null && dueAt + MAX_DELAY_MS < ctx.now().getTime(),
  }
}

/** `null` while backups are off, or there is no team to back up. */
async function nextDue(ctx: Context, last: Date | undefined): Promise<number | null> {
  const hours = await readSetting(ctx, 'backup_every_hours')
  if (hours === 0) return null
  if (last) return last.getTime() + hours * HOUR_MS
  const first = await ctx.db.person.findFirst({ orderBy: { createdAt: 'asc' } })
  return first && first.createdAt.getTime()
}

/** Newest first. A file from a clock that ran ahead is left out, or it would stop the schedule. */
function filesIn(ctx: Context, folder: string) {
  const now = ctx.now().getTime()
  const files = namesIn(folder)
    .sort()
    .reverse()
    .flatMap((name) => {
      const [, hour, minute, second, ms, unfinished] = NAME.exec(name) ?? []
      const at = new Date(`${hour}:${minute}:${second}.${ms}Z`)
      return at.getTime() <= now ? [{ path: join(folder, name), at, unfinished }] : []
    })
  return {
    finished: files.filter(({ unfinished }) => !unfinished),
    abandoned: files.filter(({ unfinished, at }) => unfinished && at.getTime() <= now - DAY_MS),
  }
}

/** A folder that cannot be read shows no backups. Writing the next one then logs the cause. */
function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder)
  } catch {
    return []
  }
}
