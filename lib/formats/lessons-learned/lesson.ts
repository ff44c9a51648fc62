// One lesson of lessons-learned, in any of the shapes that it has had.
import {
  contentOf,
  LEARNING_TYPES,
  type LearningText,
  type LearningType,
  type Triggers,
} from '@/lib/domain/content/content'
import { SLUG_PATTERN } from '@/lib/domain/content/slug'
import type { End } from '@/lib/domain/learning/learning'
import { Fields, isRecord } from '@/lib/formats/input/fields'
import type { ImportEntry, ReadOptions } from '@/lib/formats/reading'
import { inItsLanguage } from '@/lib/formats/single-language'

const STATUSES = ['candidate', 'reviewed', 'active', 'disabled', 'archived'] as const
const ONE_A_LINE = /\n/
/** By these lessons-learned tells a regular expression from a glob. */
const REGEX_SIGN = /[\\^$|+()[\]{}]/

export function lessonOf(lesson: unknown, options: ReadOptions): ImportEntry {
  const fields = new Fields(lesson)
  const text = {
    rule: fields.required('summary'),
    mistake: fields.text('problem', 'mistake') ?? '',
    correction: fields.text('solution', 'remediation') ?? '',
  }
  const type = typeOf(fields)
  const status =
    fields.choice(STATUSES, 'status', 'priorStatus') ??
    (fields.flag('needsReview') ? 'reviewed' : 'active')
  const unreviewed = status === 'candidate' || status === 'reviewed'
  const slug = fields.text('slug') ?? ''
  return {
    content: contentOf({
      ...inItsLanguage(text),
      type,
      message: messageOf(fields, type, text),
      priority: fields.count('priority'),
      tags: fields.list('tags'),
      triggers: triggersOf(fields, type),
    }),
    slug: SLUG_PATTERN.test(slug) ? slug : undefined,
    project: projectOf(fields.text('scope'), options),
    points: fields.points('confidence'),
    verdict: unreviewed ? 'pending' : 'approved',
    unreviewed,
    end: endOf(fields, status, options.now),
    tally: {
      observations: fields.count('occurrenceCount') || 1,
      lastSeen: fields.time('updatedAt'),
    },
    detail: fields.text('source'),
    createdAt: fields.time('createdAt'),
    updatedAt: fields.time('updatedAt'),
  }
}

/** The first release had no types. */
function typeOf(fields: Fields): LearningType {
  const atStartOnly = fields.list('injectOn').join() === 'SessionStart'
  return (
    fields.choice(LEARNING_TYPES, 'type') ??
    (fields.flag('block') ? 'guard' : atStartOnly ? 'protocol' : 'hint')
  )
}

/** Text that someone wrote for the agent; the manifest's message is mostly just the lesson again. */
function messageOf(
  fields: Fields,
  type: LearningType,
  { rule, mistake, correction }: LearningText,
): string | null {
  const usual = `## Lesson: ${rule}\n${mistake}\n**Fix**: ${correction}`
  if (type === 'guard') return fields.text('blockReason', 'message', 'injection') ?? usual
  const given = fields.text('injection', 'message') ?? usual
  return given === usual ? null : given
}

function triggersOf(lesson: Fields, type: LearningType): Partial<Triggers> {
  const nested = lesson.raw('triggers')
  const fields = nested ? new Fields(nested) : lesson
  const patterns = (kind: string): string[] => {
    const compiled = fields.raw(`${kind}RegexSources`)
    if (!Array.isArray(compiled)) return fields.list(`${kind}Patterns`, ONE_A_LINE)
    const sources = compiled.map((pattern) =>
      isRecord(pattern) ? String(pattern.source) : String(pattern),
    )
    return sources.map((source) =>
      kind === 'path' && !REGEX_SIGN.test(source) ? `(?:${source})` : source,
    )
  }
  const usualTarget = type === 'guard' ? 'executable' : 'full'
  return {
    commandPatterns: patterns('command'),
    pathPatterns: patterns('path'),
    contentPatterns: patterns('content'),
    toolNames: fields.list('toolNames'),
    sessionStart:
      fields.flag('sessionStart') ??
      (type !== 'protocol' && lesson.list('injectOn').includes('SessionStart')),
    legacy: {
      commandTarget: lesson.choice(['full', 'executable'], 'commandMatchTarget') ?? usualTarget,
      modelPatterns: patterns('model'),
    },
  }
}

function endOf(fields: Fields, status: (typeof STATUSES)[number], now: string): End | null {
  const at = fields.time('archivedAt') ?? fields.time('obsoletedAt')
  const reason = fields.text('archiveReason', 'obsoletedReason')
  if (status === 'archived' || fields.has('obsoletedAt')) {
    return { status: 'archived', at: at ?? now, reason: reason ?? 'Archived in lessons-learned.' }
  }
  const disabled = status === 'disabled' || fields.flag('disabled')
  return disabled ? { status: 'archived', at: now, reason: 'Disabled in lessons-learned.' } : null
}

/** Where the folder cannot be found, what is left of its path after the user's name has to do. */
function projectOf(scope: string | undefined, { projectAt }: ReadOptions): string | null {
  if (!scope) return null
  return projectAt?.(scope) ?? (scope.replace(/^(?:[A-Z]--)?(?:Users|home)-[^-]+-?/, '') || 'home')
}
