import type { ServerResponse } from 'node:http'
import { promisify } from 'node:util'
import { gzip } from 'node:zlib'
import type { Answer } from '@/lib/server/api/answers'

/** Less than this travels in a few packets anyway. */
const MIN_COMPRESSED_LENGTH = 8 * 1024

/** Sends an answer that does not come from Next.js. */
export async function send(
  response: ServerResponse,
  { status, headers, body }: Answer,
): Promise<void> {
  const accepted = response.req.headers['accept-encoding'] ?? ''
  const compresses =
    body.length >= MIN_COMPRESSED_LENGTH &&
    /\bgzip\b(?!;\s*q=0(?!\.0*[1-9]))/.test(String(accepted))
  const bytes = compresses ? await promisify(gzip)(body) : Buffer.from(body)
  if (compresses) response.setHeader('content-encoding', 'gzip')
  response.writeHead(status, { ...headers, 'content-length': bytes.length }).end(bytes)
}
