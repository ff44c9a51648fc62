// Parsing cannot be interrupted, so a large upload is read in a thread of its own, which hands its
// rows over a turn at a time.
import { once } from 'node:events'
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads'
import { isRefusal, Refusal } from '@/lib/domain/refusal'
import { installation } from '@/lib/server/runtime/installation'
import { readUpload, type Contents, type ReadRow, type Upload } from './sources'

/** Up to this size, parsing takes less than starting a thread. */
const SMALL_BYTES = 256 * 1024

interface UploadReader extends Contents {
  /** The next turn's rows after so many. */
  rowsAfter(position: number): Promise<ReadRow[]>
  close(): Promise<unknown>
}

type Opened = { contents: Contents } | { refusal: Pick<Refusal, 'kind' | 'sentence'> }

/** Refuses a wrong file. */
export async function openUpload(upload: Upload): Promise<UploadReader> {
  const { entryFile } = installation
  const bytes = upload.files.reduce((sum, file) => sum + file.size, 0)
  if (entryFile && bytes > SMALL_BYTES) return inThread(entryFile, upload)
  const { contents, rowsAfter } = readUpload(upload)
  return { ...contents, rowsAfter: async (at) => rowsAfter(at), close: async () => {} }
}

async function inThread(entryFile: string, upload: Upload): Promise<UploadReader> {
  const thread = new Worker(entryFile, { workerData: { upload } })
  const [opened] = (await once(thread, 'message')) as [Opened]
  if ('refusal' in opened) throw new Refusal(opened.refusal.kind, opened.refusal.sentence)
  return {
    ...opened.contents,
    async rowsAfter(position) {
      thread.postMessage(position)
      return ((await once(thread, 'message')) as [ReadRow[]])[0]
    },
    close: () => thread.terminate(),
  }
}

/** The server's entry calls this, and is then what runs in that thread. */
export function answerIfReaderThread(): void {
  const upload = isMainThread ? null : (workerData as { upload?: Upload } | undefined)?.upload
  if (!upload) return
  const answer = (message: Opened | ReadRow[]) => parentPort?.postMessage(message)
  try {
    const { contents, rowsAfter } = readUpload(upload)
    parentPort?.on('message', (position: number) => answer(rowsAfter(position)))
    answer({ contents })
  } catch (error) {
    if (!isRefusal(error)) throw error
    answer({ refusal: { kind: error.kind, sentence: error.sentence } })
  }
}
