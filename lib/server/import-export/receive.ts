// Writes an upload to a private folder as it arrives, so that memory does not grow with its size.
import { createWriteStream } from 'node:fs'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Readable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import type { ReadableStream } from 'node:stream/web'
import { Busboy } from '@fastify/busboy'
import { LIMITS } from '@/lib/domain/learning/schema'
import { isRefusal, Refusal } from '@/lib/domain/refusal'
import { refuseOversize } from '@/lib/formats/input/refusals'
import { EXPORT_BEGINNING, isOwnExport } from '@/lib/formats/lehrgeld/beginning'
import { tooLarge } from '@/lib/server/runtime/too-large'
import { UPLOAD } from './upload'

const MAX_FILES = 1000

export interface UploadedFile {
  name: string
  /** From the folder that the user chose, if they chose one. */
  path?: string
  location: string
  size: number
}

export interface Received {
  files: UploadedFile[]
  project?: string
  /** Deletes the files. */
  remove(): Promise<void>
}

/** Stops at the limit, whatever length the request claims. */
export async function receiveUpload(request: Request): Promise<Received> {
  const folder = await mkdtemp(join(tmpdir(), 'lehrgeld-upload-'))
  const received: Received = {
    files: [],
    remove: () => rm(folder, { recursive: true, force: true, maxRetries: 3 }),
  }
  const writes: Promise<void>[] = []
  const abort = new AbortController()
  const { signal } = abort
  try {
    const headers = { 'content-type': request.headers.get('content-type') ?? '' }
    const form = new Busboy({
      headers,
      limits: { fields: 2 * MAX_FILES, fieldSize: LIMITS.pattern, files: MAX_FILES },
    })
    const counted = byteCounter()
    const paths: string[] = []
    form.on('field', (name, value) => {
      if (name === 'project') received.project = value
      if (name === 'path') paths.push(value)
    })
    form.on('filesLimit', () => abort.abort(TOO_MANY_FILES))
    form.on('file', (_field, stream, name = '') => {
      const file = { name, location: join(folder, String(writes.length)), size: 0 }
      received.files.push(file)
      const written = pipeline(stream, counted(file), createWriteStream(file.location), { signal })
      writes.push(written.catch((error: unknown) => abort.abort(error)))
    })
    await pipeline(Readable.fromWeb(request.body as ReadableStream), limited, form, { signal })
    await Promise.all(writes)
    signal.throwIfAborted()
    for (const [at, file] of received.files.entries()) file.path = paths[at] || undefined
    return received
  } catch (error) {
    abort.abort(error)
    await Promise.all(writes)
    await received.remove()
    const cause: unknown = signal.reason
    // A full disk is the server's fault, not the file's.
    if (isRefusal(cause) || (cause instanceof Error && 'syscall' in cause)) throw cause
    throw new Refusal('invalid', {
      de: 'Die Datei kam nicht vollständig an. Lade sie noch einmal hoch.',
      en: 'The file did not arrive whole. Upload it again.',
    })
  }
}

const TOO_MANY_FILES = new Refusal('too_large', {
  de: `Lade höchstens ${MAX_FILES} Dateien auf einmal hoch.`,
  en: `Upload at most ${MAX_FILES} files at a time.`,
})

async function* limited(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let bytes = 0
  for await (const chunk of chunks) {
    if ((bytes += chunk.length) > UPLOAD.maxBytes) throw tooLarge(UPLOAD.maxBytes)
    yield chunk
  }
}

/** Measures each file. Those that are not our own export share the usual limit. */
function byteCounter() {
  let foreignBytes = 0
  return (file: UploadedFile) =>
    async function* (chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
      let beginning = Buffer.alloc(0)
      for await (const chunk of chunks) {
        if (file.size < 2 * EXPORT_BEGINNING.length) beginning = Buffer.concat([beginning, chunk])
        file.size += chunk.length
        if (!isOwnExport(beginning)) refuseOversize((foreignBytes += chunk.length))
        yield chunk
      }
    }
}
