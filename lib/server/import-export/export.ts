import * as z from 'zod'
import { toPoints } from '@/lib/domain/confidence/points'
import { LANGUAGES, type Language } from '@/lib/domain/content/content'
import type { LearningWithHistory } from '@/lib/domain/learning/changes'
import { isActive, type Learning } from '@/lib/domain/learning/learning'
import { isShareable } from '@/lib/domain/learning/reach'
import { LIMITS } from '@/lib/domain/learning/schema'
import { parseOrRefuse } from '@/lib/domain/parsing/parse'
import { managedBlockLines } from '@/lib/formats/agent-rules'
import { newTeamFile } from '@/lib/formats/cortex/team-file'
import { EXPORT_FORMATS, type ExportFormat } from '@/lib/formats/export-formats'
import type { ExportedTeam } from '@/lib/formats/exported-team'
import { ownCsv } from '@/lib/formats/lehrgeld/csv-export'
import { ownJson } from '@/lib/formats/lehrgeld/json'
import { markdownByTopic, topicOrder } from '@/lib/formats/lehrgeld/markdown'
import type { Actor } from '@/lib/server/access/actor'
import { requireRole } from '@/lib/server/access/guards'
import type { Context } from '@/lib/server/db/context'
import { GLOBAL } from '@/lib/server/storage/facet-names'
import { historiesOf } from '@/lib/server/storage/history'
import { currentName } from '@/lib/server/storage/project-names'
import { selectedPages, type Selection } from './export-selection'
import { describeTeam } from './move'
import { streamed } from './streamed'

const querySchema = z.object({
  format: z.enum(EXPORT_FORMATS),
  /** A project's name, or GLOBAL; empty for all. */
  project: z.string().max(LIMITS.name).default(''),
  withGlobal: z.coerce.boolean().default(false),
  /** The lowest confidence, from 0 to 1. */
  confidence: z.coerce.number().min(0).max(1).default(0),
  language: z.enum(LANGUAGES).default('en'),
})

interface Writer extends Omit<Selection, 'projects'> {
  fileName: string
  mediaType: string
  write(pages: AsyncGenerator<Learning[]>): AsyncGenerator<string>
}

/** Agents read these files, so they hold nothing that has not been published. */
const isPassedOn = (learning: Learning): boolean =>
  learning.audience === 'team' && isShareable(learning)

interface Extent {
  /** Whether it holds several projects. */
  namesProjects: boolean
  team?: ExportedTeam
}

function writers(
  ctx: Context,
  language: Language,
  { namesProjects, team }: Extent,
): Record<ExportFormat, Writer> {
  const byTopic = topicOrder(language)
  return {
    lehrgeld: {
      fileName: 'lehrgeld.json',
      mediaType: 'application/json',
      keeps: () => true,
      write: (pages) =>
        streamed(withHistories(ctx, pages), (learnings) => ownJson(learnings, team)),
    },
    team: {
      fileName: 'team-learnings.json',
      mediaType: 'application/json',
      keeps: isPassedOn,
      order: (a, b) => (a.fingerprint < b.fingerprint ? -1 : 1),
      write: (pages) => streamed(pages, newTeamFile),
    },
    csv: {
      fileName: 'learnings.csv',
      mediaType: 'text/csv',
      keeps: isActive,
      write: (pages) => streamed(pages, (learnings) => ownCsv(learnings, language)),
    },
    markdown: {
      fileName: 'learnings.md',
      mediaType: 'text/markdown',
      keeps: isActive,
      order: (a, b) => byTopic(a.topic, b.topic),
      write: (pages) => streamed(pages, (learnings) => markdownByTopic(learnings, language)),
    },
    agents: {
      fileName: 'AGENTS.md',
      mediaType: 'text/markdown',
      // The block goes into that file, which says these already.
      keeps: (learning) => isPassedOn(learning) && learning.ruleFile?.file !== 'AGENTS.md',
      write: (pages) =>
        streamed(pages, function* (learnings) {
          for (const line of managedBlockLines(learnings, language, { namesProjects }))
            yield `${line}\n`
        }),
    },
  }
}

/** A file of what this person may see, piece by piece. */
export async function exportLearnings(ctx: Context, actor: Actor, input: unknown) {
  const { role } = requireRole(actor, 'member')
  const { format, project, withGlobal, confidence, language } = parseOrRefuse(querySchema, input)
  const only = (await currentName(ctx, project)) || undefined
  const team = format === 'lehrgeld' && role === 'admin' ? await describeTeam(ctx, only) : undefined
  const { fileName, mediaType, keeps, order, write } = writers(ctx, language, {
    namesProjects: !only,
    team,
  })[format]
  const pages = selectedPages(ctx, actor, {
    projects: only ? [only, ...(withGlobal ? [GLOBAL] : [])] : [],
    keeps: (learning) => learning.tally.points >= toPoints(confidence) && keeps(learning),
    order,
  })
  return { fileName, mediaType, pieces: write(pages) }
}

async function* withHistories(
  ctx: Context,
  pages: AsyncIterable<Learning[]>,
): AsyncGenerator<LearningWithHistory[]> {
  for await (const page of pages) {
    const histories = await historiesOf(
      ctx,
      page.map(({ id }) => id),
    )
    yield page.map((learning) => ({
      learning,
      revisions: [],
      steps: [],
      ...histories.get(learning.id),
    }))
  }
}
