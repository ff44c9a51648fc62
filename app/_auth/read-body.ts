import type { ReadableStream } from 'node:stream/web'
import { jsonOfBody, textOfBody, type Body } from '@/lib/server/api/body'

export function readText(request: Request, maxBytes: number): Promise<string> {
  return textOfBody(bodyOf(request), maxBytes)
}

export function readJson(request: Request, maxBytes: number): Promise<unknown> {
  return jsonOfBody(bodyOf(request), maxBytes)
}

function bodyOf({ headers, body }: Request): Body {
  // Cancelling would close the connection before the caller has read why.
  const chunks = (body as ReadableStream<Uint8Array> | null)?.values({ preventCancel: true })
  return { length: headers.get('content-length'), chunks: chunks ?? [] }
}
