// Short ways to upload, confirm and download.
import type { Actor } from '@/lib/server/access/actor'
import type { Context } from '@/lib/server/db/context'
import { exportLearnings } from '@/lib/server/import-export/export'
import { confirmImport, getImport } from '@/lib/server/import-export/imports'
import { beginImport } from '@/lib/server/import-export/preview'
import { receiveUpload } from '@/lib/server/import-export/receive'

type Files = Record<string, string | Uint8Array>

export async function preview(ctx: Context, actor: Actor, files: Files, project?: string) {
  const body = new FormData()
  if (project) body.set('project', project)
  for (const [name, text] of Object.entries(files)) {
    body.append('file', new File([Buffer.from(text)], name.split('/').at(-1)!))
    // A name that starts with "./" comes from a chosen folder.
    body.append('path', name.startsWith('./') ? name.slice(2) : '')
  }
  const upload = await receiveUpload(new Request('http://localhost', { method: 'POST', body }))
  const { id, work } = await beginImport(ctx, actor, upload)
  await work()
  return getImport(ctx, actor, { id })
}

/** The counts that the finished import reports. */
export async function importFiles(ctx: Context, actor: Actor, files: Files, project?: string) {
  const { id } = await preview(ctx, actor, files, project)
  const work = await confirmImport(ctx, actor, { id })
  await work()
  return (await getImport(ctx, actor, { id })).counts
}

export async function download(ctx: Context, actor: Actor, query: object): Promise<string> {
  let text = ''
  for await (const piece of (await exportLearnings(ctx, actor, query)).pieces) text += piece
  return text
}

/** A spreadsheet of so many different rules. */
export function manyRules(count: number): string {
  const row = (n: number) =>
    `Keep w${n}a apart from w${n}b,w${n}c broke,Move w${n}d,Topic ${n % 7},0.8`
  return [
    'rule,mistake,correction,topic,confidence',
    ...Array.from({ length: count }, (_, n) => row(n)),
  ].join('\n')
}
