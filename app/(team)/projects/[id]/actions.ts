'use server'

import { redirect } from 'next/navigation'
import { projectPath } from '@/app/_learning/path'
import { act } from '@/app/_page/act'
import { textOf } from '@/app/_page/fields'
import {
  addProjectAlias,
  mergeProjects,
  removeProjectAlias,
  renameProject,
} from '@/lib/server/projects/names'
import { setProjectAccess, setProjectReviewers } from '@/lib/server/projects/people'

const peopleIn = (form: FormData): string[] => form.getAll('person').map(String)

export async function rename(id: string, form: FormData) {
  return act(({ ctx, actor }) => renameProject(ctx, actor, { id, name: textOf(form, 'name') }))
}

export async function addAlias(id: string, form: FormData) {
  return act(({ ctx, actor }) => addProjectAlias(ctx, actor, { id, name: textOf(form, 'alias') }))
}

export async function removeAlias(id: string, name: string) {
  return act(({ ctx, actor }) => removeProjectAlias(ctx, actor, { id, name }))
}

export async function saveAccess(id: string, form: FormData) {
  const restricted = textOf(form, 'access') === 'named'
  return act(({ ctx, actor }) =>
    setProjectAccess(ctx, actor, { id, restricted, personIds: peopleIn(form) }),
  )
}

export async function saveReviewers(id: string, form: FormData) {
  return act(({ ctx, actor }) => setProjectReviewers(ctx, actor, { id, personIds: peopleIn(form) }))
}

export async function merge(id: string, form: FormData) {
  const into = textOf(form, 'into')
  return act(async ({ ctx, actor }) => {
    await mergeProjects(ctx, actor, { id, into })
    redirect(projectPath({ id: into }))
  })
}
