// One e-mail a day, if there is news: what has arrived in a reviewer's inbox, and what was decided.
import { atLeast } from '@/lib/domain/team/roles'
import { DAY_MS, HOUR_MS } from '@/lib/domain/time'
import { decisionSentence } from '@/lib/i18n/dashboard/decision-sentence'
import { notificationWords } from '@/lib/i18n/notifications'
import { actingPerson, type ActingPerson } from '@/lib/server/access/actor'
import { projectRightsOf } from '@/lib/server/access/projects'
import { fromNow, type Context } from '@/lib/server/db/context'
import { unreadNoticesOf } from '@/lib/server/inbox/notices'
import { waitingFor } from '@/lib/server/inbox/waiting'
import {
  lineOf,
  MAX_LISTED,
  newestProposalRow,
  newProposals,
  shortLine,
  type Span,
} from '@/lib/server/notifications/new-proposals'
import { readSetting } from '@/lib/server/settings/settings'
import { languageOf, updateReader } from './reader'
import { mailIsOn, sendMail, type Mail } from './send'

/** The day's digests go out from 06:00 UTC on. */
const DAY_BEGINS_MS = 6 * HOUR_MS
const RETRY_AFTER_MS = HOUR_MS
/** Other jobs wait while this one runs. */
const MAX_PER_RUN = 50

export async function sendDigests(ctx: Context): Promise<void> {
  if (!(await mailIsOn(ctx))) return
  let sent = 0
  for (const { person, reader } of await dueReaders(ctx)) {
    const span = {
      afterRow: reader?.digestRow ?? 0,
      upToRow: await newestProposalRow(ctx),
      since: reader?.digestAt ?? new Date(0),
      until: ctx.now(),
    }
    const mail = await digestFor(ctx, person, span)
    const result = mail && (await sendMail(ctx, mail))
    // The mail server may be down, so the others wait for the next run.
    if (result?.state === 'failed' && !result.isFinal) return
    await updateReader(ctx, person.id, { digestAt: span.until, digestRow: span.upToRow })
    if (mail && ++sent === MAX_PER_RUN) return
  }
}

async function dueReaders(ctx: Context) {
  const now = ctx.now().getTime()
  const dayBegan = new Date(now - ((now - DAY_BEGINS_MS) % DAY_MS))
  const failures = await ctx.db.mailFailure.findMany({
    where: { at: { gt: fromNow(ctx, -RETRY_AFTER_MS) } },
  })
  const email = { notIn: failures.map(({ recipient }) => recipient) }
  const people = await ctx.db.person.findMany({
    where: { deactivatedAt: null, isService: null, email },
  })
  const readers = new Map((await ctx.db.mailReader.findMany()).map((each) => [each.personId, each]))
  return people
    .map((row) => ({ person: actingPerson(row), reader: readers.get(row.id) }))
    .filter(
      ({ reader }) =>
        reader?.wantsDigest !== false && !(reader?.digestAt && reader.digestAt >= dayBegan),
    )
}

/** E-mail passes other people's servers, so even a restricted project's own people get none of its text. */
async function digestFor(ctx: Context, person: ActingPerson, span: Span): Promise<Mail | null> {
  const language = await languageOf(ctx, person.id)
  const projects = await projectRightsOf(ctx, person)
  const arrived = atLeast(person.role, 'reviewer')
    ? await newProposals(ctx, span, language, [...projects.hidden, ...projects.reviewedByOthers])
    : { count: 0, entries: [] }
  const notices = (await unreadNoticesOf(ctx, person.id, projects.hidden)).filter(
    ({ at }) => new Date(at) > span.since && new Date(at) <= span.until,
  )
  if (arrived.count + notices.length === 0) return null

  const { digest: words, more } = notificationWords[language]
  const restricted = (await projectRightsOf(ctx, null)).hidden
  const decisions = notices
    .slice(0, MAX_LISTED)
    .map((notice) =>
      notice.project !== null && restricted.includes(notice.project)
        ? words.restrictedDecision
        : shortLine(decisionSentence(notice, language)),
    )
  const origin = await readSetting(ctx, 'public_url')
  const paragraph = (...lines: (string | false | null)[]) => lines.filter(Boolean).join('\n')
  const list = (title: string, lines: string[], count: number, path: string) =>
    count > 0 &&
    paragraph(
      title,
      ...lines.map((line) => `- ${line}`),
      count > lines.length && more(count - lines.length),
      origin && origin + path,
    )
  const waiting = Object.values((await waitingFor(ctx, { person, projects })) ?? {})
  const unsubscribeUrl = origin ? `${origin}/account` : undefined
  return {
    to: person.email,
    subject: words.subject(
      waiting.reduce((sum, count) => sum + count, 0),
      notices.length,
    ),
    text: [
      list(
        words.arrived,
        arrived.entries.map((entry) => lineOf(entry, language)),
        arrived.count,
        '/inbox',
      ),
      list(words.decided, decisions, notices.length, '/'),
      paragraph(words.switchOff, unsubscribeUrl ?? null),
    ]
      .filter(Boolean)
      .join('\n\n'),
    unsubscribeUrl,
  }
}
