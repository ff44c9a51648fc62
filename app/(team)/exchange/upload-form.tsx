'use client'

import { useRouter } from 'next/navigation'
import { useId, useState } from 'react'
import { TextField } from '@/app/_components/field'
import { Form, FormEnd, Submit } from '@/app/_components/form'
import { useLocale } from '@/app/_components/locale'
import type { Outcome } from '@/app/_page/outcome'
import { isRefusal, type Sentence } from '@/lib/domain/refusal'
import { refuseOversize } from '@/lib/formats/input/refusals'
import { isOwnExport } from '@/lib/formats/lehrgeld/beginning'
import { commonWords } from '@/lib/i18n/dashboard/common'
import { exchangeWords } from '@/lib/i18n/dashboard/exchange'
import { UPLOAD } from '@/lib/server/import-export/upload'
import { DropZone } from './drop-zone'
import { FolderChoice, pathOf } from './folder-choice'
import { ProgressBar } from './progress-bar'

export function UploadForm({ projects }: { projects: string[] }) {
  const locale = useLocale()
  const words = exchangeWords[locale].upload
  const router = useRouter()
  const list = useId()
  const [files, setFiles] = useState<File[]>([])
  const [sent, setSent] = useState<number | null>(null)

  async function upload(form: FormData): Promise<Outcome<string>> {
    const refused = (message: string) => ({ ok: false, kind: 'invalid', message }) as const
    if (files.length === 0) return refused(words.noFile)
    try {
      const sizes = await Promise.all(files.map(limitedSize))
      refuseOversize(sizes.reduce((sum, size) => sum + size, 0))
    } catch (error) {
      if (isRefusal(error)) return refused(error.sentence[locale])
      throw error
    }
    if (files.some(pathOf) && !String(form.get('project')).trim()) return refused(words.noProject)
    for (const file of files) {
      form.append('file', file, file.name)
      form.append('path', pathOf(file))
    }
    const { id, error } = await sendFiles(form, setSent)
    if (id) return { ok: true, value: id }
    setSent(null)
    return refused(error?.[locale] ?? commonWords[locale].unreachable)
  }

  return (
    <Form action={upload} onDone={(id) => router.push(`/exchange/${id}`)}>
      <DropZone files={files} onChoose={setFiles} />
      <p className="text-sm text-muted">{words.known}</p>
      <FolderChoice onChoose={setFiles} />
      <TextField
        name="project"
        label={words.project}
        hint={words.projectHint}
        list={list}
        autoComplete="off"
        optional
      />
      <datalist id={list}>
        {projects.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      {sent !== null && <ProgressBar label={words.sending} share={sent} />}
      <FormEnd>
        <Submit>{words.check}</Submit>
      </FormEnd>
    </Form>
  )
}

/** Our own export does not count towards the limit. */
async function limitedSize(file: File): Promise<number> {
  return isOwnExport(new Uint8Array(await file.slice(0, 64).arrayBuffer())) ? 0 : file.size
}

/** Neither an id nor a cause means that the server was not reached. */
interface Answer {
  id?: string
  error?: Sentence
}

/** By XMLHttpRequest, since `fetch` does not tell how far an upload has come. */
function sendFiles(form: FormData, onProgress: (share: number) => void): Promise<Answer> {
  return new Promise((resolve) => {
    const request = new XMLHttpRequest()
    request.open('POST', UPLOAD.route)
    request.responseType = 'json'
    request.upload.onprogress = ({ loaded, total }) => onProgress(total && loaded / total)
    request.onloadend = () => resolve(request.response ?? {})
    request.send(form)
  })
}
