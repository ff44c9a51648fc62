// Reads an upload into a preview. It changes no learning.
import * as z from 'zod'
import { LANGUAGES } from '@/lib/domain/content/content'
import { statusOf } from '@/lib/domain/learning/learning'
import { LIMITS } from '@/lib/domain/learning/schema'
import { parseOrRefuse } from '@/lib/domain/parsing/parse'
import { cleanProject } from '@/lib/domain/project'
import { publishesAtOnce, type PublishPolicy } from '@/lib/domain/team/publishing'
import type { Actor } from '@/lib/server/access/actor'
import { requireRole } from '@/lib/server/access/guards'
import { clockOf, inTransaction, type Context } from '@/lib/server/db/context'
import { listProjects } from '@/lib/server/projects/list'
import { readSetting } from '@/lib/server/settings/settings'
import { currentName } from '@/lib/server/storage/project-names'
import { judge, type Judged } from './judge'
import { peopleIfMovable } from './move'
import type { Received } from './receive'
import {
  loadImport,
  NO_ROWS,
  outcomeOfRow,
  stagedMatches,
  stageRows,
  updateImport,
  type StagedRow,
} from './records'
import { knownRules } from './rule-files'
import type { Contents, ReadRow } from './sources'
import { TeamProjects } from './team-projects'
import { inTurns, type Work } from './turns'
import { openUpload } from './upload-reader'
import type { RowSummary } from './views'

const projectSchema = z.object({ project: z.string().trim().max(LIMITS.name).default('') })

/**
 * Refuses a wrong file at once. `work` then judges the rows; the preview is ready when it is done.
 * It takes the place of this person's last preview.
 */
export async function beginImport(
  ctx: Context,
  actor: Actor,
  upload: Received,
): Promise<{ id: string; work: Work }> {
  const reader = await open(ctx, actor, upload).catch((error: unknown) =>
    upload.remove().then(() => Promise.reject(error)),
  )
  const close = () => reader.close().then(upload.remove)
  const closing = (error: unknown) => close().then(() => Promise.reject(error))
  const id = await replacePreview(ctx, requireRole(actor, 'member').id, reader).catch(closing)
  let position = 0
  async function turn(): Promise<boolean> {
    const read = await reader.rowsAfter(position)
    position += read.length
    const goesOn = await inTransaction(ctx, (ctx) => stageNext(ctx, actor, id, read))
    if (!goesOn) await close()
    return goesOn
  }
  return { id, work: inTurns(() => turn().catch(closing)) }
}

async function open(ctx: Context, actor: Actor, { files, project: given }: Received) {
  const person = requireRole(actor, 'member')
  const { project } = parseOrRefuse(projectSchema, { project: given })
  const named = cleanProject(project) || null
  const mayHoldRules = files.some(({ name }) => /\.mdc?$|^\.cursorrules$/i.test(name))
  const teamProjects = (await listProjects(ctx, actor)).map(({ name }) => name)
  const chosen = named && (await currentName(ctx, new TeamProjects(teamProjects).named(named)))
  return openUpload({
    files,
    person,
    project: named,
    teamProjects,
    knownRules: mayHoldRules ? await knownRules(ctx, actor, chosen) : [],
    people: await peopleIfMovable(ctx, person),
    now: ctx.now(),
  })
}

async function replacePreview(
  ctx: Context,
  personId: string,
  { files, leftOut, total, team }: Contents,
) {
  const id = clockOf(ctx).newId()
  await ctx.db.import.updateMany({
    where: { personId, stage: { in: ['reading', 'ready'] } },
    data: { stage: 'discarded' },
  })
  await ctx.db.import.createMany({
    data: {
      id,
      personId,
      stage: 'reading',
      files: JSON.stringify(files),
      leftOut,
      total,
      team: team && JSON.stringify(team),
      position: 0,
      counts: JSON.stringify(NO_ROWS),
      touchedAt: ctx.now(),
    },
  })
  return id
}

async function stageNext(ctx: Context, actor: Actor, id: string, read: ReadRow[]) {
  const record = await loadImport(ctx, id)
  if (record?.stage !== 'reading') return false
  const batch = read.flatMap(({ incoming, outcome }) => (!outcome && incoming) || [])
  const earlier = await stagedMatches(
    ctx,
    id,
    batch.map(({ learning }) => learning),
  )
  const outcomes = await judge(ctx, actor, id, batch, earlier)
  const policy = await readSetting(ctx, 'publish')
  const staged = read.map(({ shown, incoming, outcome }, index): StagedRow => {
    const position = record.position + index + 1
    if (incoming && outcome) {
      const { learning } = incoming
      const asShown: Judged =
        outcome === 'removed'
          ? { outcome: 'known', incoming, known: learning, mayOpen: true }
          : { outcome: 'new', incoming }
      return {
        position,
        judged: { outcome, incoming },
        shown: { ...shown, summary: summaryOf(asShown, policy) },
      }
    }
    const judged = incoming && outcomes.shift()
    if (!judged) return { position, shown }
    if (judged.outcome === 'refused') return { position, shown: { ...shown, cause: judged.cause } }
    return { position, judged, shown: { ...shown, summary: summaryOf(judged, policy) } }
  })
  await stageRows(ctx, id, staged)
  const counts = { ...record.counts }
  for (const row of staged) counts[outcomeOfRow(row)]++
  const position = record.position + staged.length
  const goesOn = position < record.total
  await updateImport(ctx, id, goesOn ? { counts, position } : { counts, stage: 'ready' })
  return goesOn
}

function summaryOf(judged: Judged, policy: PublishPolicy): RowSummary {
  const { learning } = judged.incoming
  const known = 'known' in judged && judged.mayOpen ? judged.known : null
  const status = statusOf(known ?? learning)
  return {
    rule: Object.fromEntries(LANGUAGES.map((side) => [side, learning.content.text[side]?.rule])),
    project: (known ?? learning).project,
    fingerprint: learning.fingerprint,
    status,
    atOnce:
      judged.outcome === 'new' &&
      status === 'approved' &&
      (learning.audience === 'team' || publishesAtOnce(policy, learning)),
    knownId: known?.id ?? null,
    ...(judged.outcome === 'changed' && known && { edits: judged.edits }),
  }
}
