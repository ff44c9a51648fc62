import { textFor, type Content } from '@/lib/domain/content/content'
import { admit, countsAsObserved, refusedAs, type Duplicate } from '@/lib/domain/learning/admission'
import type { Change } from '@/lib/domain/learning/changes'
import { cleanContent } from '@/lib/domain/learning/clean'
import { createLearning } from '@/lib/domain/learning/create'
import { revise } from '@/lib/domain/learning/decisions'
import { happened } from '@/lib/domain/learning/happened'
import { applyPatch, parseLearningInput, parsePatch } from '@/lib/domain/learning/input'
import { isActive, type Learning, type Revision } from '@/lib/domain/learning/learning'
import { problemsOf, refuseProblems } from '@/lib/domain/learning/validation'
import { isRefusal, Refusal } from '@/lib/domain/refusal'
import type { Actor } from '@/lib/server/access/actor'
import { requireMember, requireRole } from '@/lib/server/access/guards'
import { clockOf, inTransaction, type Context } from '@/lib/server/db/context'
import { loadCases, seenHash } from '@/lib/server/proposals/cases'
import type { Case } from '@/lib/server/proposals/kinds/kind'
import { openProposalsAbout } from '@/lib/server/proposals/store'
import { asProposed } from '@/lib/server/proposals/wording'
import { candidatesFor } from '@/lib/server/storage/candidates'
import { findRevision } from '@/lib/server/storage/history'
import { fileUnder } from '@/lib/server/storage/project-names'
import { findLearning, refusePurged } from '@/lib/server/storage/read'
import { visibleTo } from '@/lib/server/storage/readers'
import { addAndExamine, changeLearning } from './change'
import { ignored, type Request } from './outcomes'
import { approvedByAuthor } from './sanitize'
import { requestChange } from './submit-change'
import type { Editable, Saved } from './views'

/** Writing it in the browser is its author's approval, so it goes straight to the publishing policy. */
export async function addLearning(
  ctx: Context,
  actor: Actor,
  input: unknown,
  { force = false } = {},
): Promise<Saved> {
  const { id: authorId, name: author } = requireRole(actor, 'member')
  const { project, ...given } = parseLearningInput(input)
  if (project === undefined) {
    throw new Refusal('invalid', {
      de: 'Das Projekt fehlt. Wähle eines, oder mache eine Regel für alle Projekte daraus.',
      en: 'The project is missing. Choose one, or make it a rule for all projects.',
    })
  }
  const draft = { ...given, project, source: 'browser', author, authorId }
  const created = createLearning(draft, clockOf(ctx))
  refuseProblems(problemsOf(created.content))
  const learning = await inTransaction(ctx, (ctx) => addUnlessKnown(ctx, actor, created, force))
  // Refused only now, so that the observation which it counted is kept.
  if (isRefusal(learning)) throw learning
  const publication = (await openProposalsAbout(ctx, [learning.id])).find(
    ({ kind }) => kind === 'publish',
  )
  const proposalId = publication?.id ?? null
  return { outcome: proposalId ? 'proposed' : 'applied', learning, proposalId }
}

/** What the editor opens: the person's own waiting edit if there is one, else the learning's text. */
export async function openForEditing(
  ctx: Context,
  actor: Actor,
  input: { ref: string },
): Promise<Editable> {
  requireRole(actor, 'member')
  const learning = await findLearning(ctx, actor, input.ref)
  const { id: ref, revisionId: baseRevisionId, content, project } = learning
  const waiting = await ownWaitingEdit({ ctx, actor, learning })
  if (!waiting)
    return { start: { content, project }, subject: { ref }, base: { ref, baseRevisionId } }
  const continues = seenHash(waiting)
  return {
    start: asProposed(waiting),
    subject: { proposalId: waiting.proposal.id },
    base: { ref, baseRevisionId, continues },
  }
}

/** The patch is merged with what others have saved since its base. A clash goes to the inbox. */
export async function editLearning(
  ctx: Context,
  actor: Actor,
  input: Editable['base'] & { patch: unknown },
): Promise<Saved> {
  requireRole(actor, 'member')
  const patch = parsePatch(input.patch)
  return inTransaction(ctx, async (ctx) => {
    const request = { ctx, actor, learning: await findLearning(ctx, actor, input.ref) }
    const base = await revisionOf(ctx, request.learning, input.baseRevisionId)
    const waiting = input.continues ? await ownWaitingEdit(request) : undefined
    if (input.continues && (!waiting || seenHash(waiting) !== input.continues)) {
      throw new Refusal('stale', {
        de: 'Dein früherer Vorschlag wurde gerade geändert oder entschieden. Speichere noch einmal.',
        en: 'Your earlier proposal has just been changed or decided. Save again.',
      })
    }
    const start = waiting ? asProposed(waiting).content : base.content
    const content = cleanContent(applyPatch(start, patch))
    refuseProblems(problemsOf(content, start))
    const edited = await reviseFrom(
      { ...request, continues: waiting?.proposal },
      { id: base.id, content: start },
      content,
    )
    if (patch.project === undefined) return edited
    const move: Change = {
      kind: 'move',
      project: patch.project,
      at: ctx.now().toISOString(),
    }
    const moved = await requestChange({ ...request, learning: edited.learning }, move)
    return moved.outcome === 'ignored' || edited.proposalId
      ? { ...edited, learning: moved.learning }
      : moved
  })
}

/** The old text becomes a new revision, by the same rules as any edit. */
export async function restoreRevision(
  ctx: Context,
  actor: Actor,
  input: { ref: string; baseRevisionId: string; revisionId: string },
): Promise<Saved> {
  requireRole(actor, 'member')
  return inTransaction(ctx, async (ctx) => {
    const learning = await findLearning(ctx, actor, input.ref)
    const base = await revisionOf(ctx, learning, input.baseRevisionId)
    const { content } = await revisionOf(ctx, learning, input.revisionId)
    return reviseFrom({ ctx, actor, learning }, base, content)
  })
}

async function ownWaitingEdit({ ctx, actor, learning }: Request): Promise<Case | undefined> {
  const own = (await openProposalsAbout(ctx, [learning.id])).filter(
    ({ proposer, revision }) => revision && proposer?.id === requireMember(actor).id,
  )
  return (await loadCases(ctx, own.slice(-1)))[0]
}

async function reviseFrom(
  request: Request,
  base: Pick<Revision, 'id' | 'content'>,
  content: Content,
): Promise<Saved> {
  const asShown = { ...request.learning, revisionId: base.id, content: base.content }
  const [change] = revise(asShown, content, null, clockOf(request.ctx))
  return change ? requestChange(request, change) : ignored(request)
}

async function revisionOf(ctx: Context, learning: Learning, id: string): Promise<Revision> {
  const revision = await findRevision(ctx, learning.id, id)
  if (revision) return revision
  throw new Refusal('not_found', {
    de: `Diese Fassung von „${learning.slug}“ gibt es nicht. Lade die Seite neu.`,
    en: `There is no such revision of "${learning.slug}". Reload the page.`,
  })
}

async function addUnlessKnown(ctx: Context, actor: Actor, typed: Learning, force: boolean) {
  const created = { ...typed, project: await fileUnder(ctx, actor, typed.project) }
  await refusePurged(ctx, [created.fingerprint])
  const admission = admit(created, visibleTo(actor, await candidatesFor(ctx, created)))
  const duplicate = refusedAs(admission, force)
  if (!duplicate) return addAndExamine(ctx, approvedByAuthor(created, clockOf(ctx)))
  if (countsAsObserved(duplicate))
    await changeLearning(ctx, duplicate.of, [happened('observed', clockOf(ctx))])
  return duplicateRefusal(duplicate)
}

function duplicateRefusal({ of: learning, saysTheSame }: Duplicate): Refusal {
  const { slug, content } = learning
  if (!saysTheSame) {
    return new Refusal('duplicate', {
      de: `„${slug}“ beschreibt einen ähnlichen Fehler: „${textFor(content, 'de').rule}“ Ist deine Regel eine andere, speichere sie trotzdem.`,
      en: `"${slug}" describes a similar mistake: "${textFor(content, 'en').rule}" If yours is a different rule, save it anyway.`,
    })
  }
  return new Refusal('duplicate', {
    de: `Das steht schon in „${slug}“. ${isActive(learning) ? 'Bearbeite dieses Learning, wenn etwas fehlt.' : 'Stelle es wieder her, wenn es wieder gelten soll.'}`,
    en: `"${slug}" already says this. ${isActive(learning) ? 'Edit it if something is missing.' : 'Restore it if it should apply again.'}`,
  })
}
