import { Refusal } from '@/lib/domain/refusal'
import { tooLarge } from '@/lib/server/runtime/too-large'

export interface Body {
  /** The Content-Length header. */
  length: string | null | undefined
  chunks: AsyncIterable<Uint8Array> | []
}

/** Stops reading at the limit, whatever length the request claims. */
export async function textOfBody({ length, chunks }: Body, maxBytes: number): Promise<string> {
  if (Number(length) > maxBytes) throw tooLarge(maxBytes)
  const read: Uint8Array[] = []
  let size = 0
  for await (const chunk of chunks) {
    size += chunk.length
    if (size > maxBytes) throw tooLarge(maxBytes)
    read.push(chunk)
  }
  return new TextDecoder().decode(Buffer.concat(read))
}

export async function jsonOfBody(body: Body, maxBytes: number): Promise<unknown> {
  const text = await textOfBody(body, maxBytes)
  try {
    return JSON.parse(text)
  } catch {
    throw new Refusal('invalid', {
      de: 'Der Inhalt der Anfrage ist kein gültiges JSON.',
      en: 'The body of the request is not valid JSON.',
    })
  }
}
