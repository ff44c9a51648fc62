'use server'

import { act, ask } from '@/app/_page/act'
import { textOf } from '@/app/_page/fields'
import {
  addLearning,
  editLearning,
  openForEditing,
  restoreRevision,
} from '@/lib/server/learnings/edit'
import {
  archiveLearning,
  graduateLearning,
  restoreLearning,
} from '@/lib/server/learnings/lifecycle'
import { listAllLearnings } from '@/lib/server/learnings/list'
import type { LearningQuery } from '@/lib/server/learnings/views'
import { purgeLearning } from '@/lib/server/maintenance/purge'
import { demoteRule } from '@/lib/server/projects/promotion'

export async function listAll(query: LearningQuery) {
  return ask(({ ctx, actor }) => listAllLearnings(ctx, actor, query))
}

export async function add(input: unknown, force: boolean) {
  return act(({ ctx, actor }) => addLearning(ctx, actor, input, { force }))
}

export async function readEditable(ref: string) {
  return ask(({ ctx, actor }) => openForEditing(ctx, actor, { ref }))
}

export async function edit(input: Parameters<typeof editLearning>[2]) {
  return act(({ ctx, actor }) => editLearning(ctx, actor, input))
}

export async function goBackTo(input: Parameters<typeof restoreRevision>[2]) {
  return act(({ ctx, actor }) => restoreRevision(ctx, actor, input))
}

export async function archive(ref: string, form: FormData) {
  return act(({ ctx, actor }) =>
    archiveLearning(ctx, actor, { ref, reason: textOf(form, 'reason') }),
  )
}

export async function graduate(ref: string, form: FormData) {
  return act(({ ctx, actor }) =>
    graduateLearning(ctx, actor, { ref, target: textOf(form, 'target') }),
  )
}

export async function restore(ref: string) {
  return act(({ ctx, actor }) => restoreLearning(ctx, actor, { ref }))
}

export async function demote(ref: string) {
  return act(({ ctx, actor }) => demoteRule(ctx, actor, { ref }))
}

/** Its page is gone afterwards, so it is not rendered afresh. */
export async function purge(ref: string) {
  return ask(({ ctx, actor }) => purgeLearning(ctx, actor, { ref }))
}
