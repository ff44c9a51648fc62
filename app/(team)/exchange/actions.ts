'use server'

import { redirect } from 'next/navigation'
import { act, ask } from '@/app/_page/act'
import { runLongWork } from '@/app/_page/long-work'
import { confirmImport, discardImport, takeSkipped } from '@/lib/server/import-export/imports'

export async function confirm(id: string) {
  return act(async ({ ctx, actor }) => runLongWork(await confirmImport(ctx, actor, { id })))
}

export async function take(id: string, position: number) {
  return act(({ ctx, actor }) => takeSkipped(ctx, actor, { id, position }))
}

export async function discard(id: string) {
  return ask(async ({ ctx, actor }): Promise<void> => {
    await runLongWork(await discardImport(ctx, actor, { id }))
    redirect('/exchange')
  })
}
