import type { Sentence } from '@/lib/domain/refusal'
import { UPLOAD } from '@/lib/server/import-export/upload'

/** Neither an id nor a cause means that the server was not reached. */
interface Answer {
  id?: string
  error?: Sentence
}

/** By XMLHttpRequest, since `fetch` does not tell how far an upload has come. */
export function sendFiles(form: FormData, onProgress: (share: number) => void): Promise<Answer> {
  return new Promise((resolve) => {
    const request = new XMLHttpRequest()
    request.open('POST', UPLOAD.route)
    request.responseType = 'json'
    request.upload.onprogress = ({ loaded, total }) => onProgress(total && loaded / total)
    request.onloadend = () => resolve(request.response ?? {})
    request.send(form)
  })
}
