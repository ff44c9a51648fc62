'use server'

import { act, ask } from '@/app/_page/act'
import { textOf } from '@/app/_page/fields'
import { orRefusal } from '@/app/_page/viewer'
import { mergeProblem } from '@/lib/domain/proposals/merge'
import { isRefusal } from '@/lib/domain/refusal'
import { decideProposals, undoDecisions } from '@/lib/server/inbox/bulk'
import { addComment } from '@/lib/server/inbox/comments'
import { approveProposal, mergeProposal, rejectProposal } from '@/lib/server/inbox/decide'
import { getProposal } from '@/lib/server/inbox/detail'
import { listAllProposals } from '@/lib/server/inbox/list'
import { undoDecision } from '@/lib/server/inbox/undo'
import type { InboxQuery } from '@/lib/server/inbox/views'
import { listLearnings } from '@/lib/server/learnings/list'
import type { Approval, Seen } from '@/lib/server/proposals/views'
import { getSkill } from '@/lib/server/skills/read'
import type { EntryDetail } from './entry'

const TARGETS_SHOWN = 6
const MAX_READ = 5

/** The proposal being read, and those that decisions move on to. One that no longer exists is `null`. */
export async function readEntries(asked: { id: string; isSkill: boolean }[]) {
  return ask(async ({ ctx, actor }) => {
    const details: [id: string, EntryDetail | null][] = []
    for (const { id, isSkill } of asked.slice(0, MAX_READ)) {
      const detail = await orRefusal<EntryDetail>(
        (isSkill ? getSkill : getProposal)(ctx, actor, { id }),
      )
      details.push([id, isRefusal(detail) ? null : detail])
    }
    return details
  })
}

export async function readProposal(id: string) {
  return ask(({ ctx, actor }) => getProposal(ctx, actor, { id }))
}

/** The learnings with these words that could stand in for the proposed one. */
export async function findMergeTargets({ id, query }: { id: string; query: string }) {
  return ask(async ({ ctx, actor }) => {
    const { learning } = await getProposal(ctx, actor, { id })
    const { learnings } = await listLearnings(ctx, actor, { query, filters: { audience: 'team' } })
    const targets = learnings.filter((target) => !mergeProblem(target, learning))
    return { query, targets: targets.slice(0, TARGETS_SHOWN) }
  })
}

export async function listAll(query: InboxQuery) {
  return ask(({ ctx, actor }) => listAllProposals(ctx, actor, query))
}

/** Answers with the proposal if the choice that was made waits for a second reviewer. */
export async function approve(approval: Approval) {
  return act(async ({ ctx, actor }) => {
    const state = await approveProposal(ctx, actor, approval)
    return state === 'waiting' ? getProposal(ctx, actor, approval) : undefined
  })
}

/** Answers with the proposal as it is afterwards: approved, or waiting for a second reviewer. */
export async function approveEdited(approval: Approval) {
  return act(async ({ ctx, actor }) => {
    await approveProposal(ctx, actor, approval)
    return getProposal(ctx, actor, approval)
  })
}

export async function reject(input: Seen & { reason: string }) {
  return act(async ({ ctx, actor }) => void (await rejectProposal(ctx, actor, input)))
}

export async function merge(input: Seen & { into: string }) {
  return act(async ({ ctx, actor }) => void (await mergeProposal(ctx, actor, input)))
}

export async function decideSeveral(input: Parameters<typeof decideProposals>[2]) {
  return act(({ ctx, actor }) => decideProposals(ctx, actor, input))
}

/** Answers with the proposal as it is open again. */
export async function undo(id: string) {
  return act(async ({ ctx, actor }) => {
    await undoDecision(ctx, actor, { id })
    return getProposal(ctx, actor, { id })
  })
}

export async function undoSeveral(items: { id: string }[]) {
  return act(({ ctx, actor }) => undoDecisions(ctx, actor, { items }))
}

export async function comment(id: string, form: FormData) {
  return act(
    async ({ ctx, actor }) =>
      void (await addComment(ctx, actor, { id, text: textOf(form, 'text') })),
  )
}
