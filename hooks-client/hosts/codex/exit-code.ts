// Codex tells a command's exit code only to its transcript, just before the hook runs.
import { closeSync, fstatSync, openSync, readSync } from 'node:fs'
import { fields } from '@/hooks-client/hosts/payload'

/** Most commands are found in the first; one with a long output needs the second. */
const TAIL_BYTES = [64 * 1024, 4 * 1024 * 1024]

/** `null` if the transcript does not tell. */
export function exitCodeIn(transcript: string, callId: string): number | null {
  if (!transcript || !callId) return null
  for (const bytes of TAIL_BYTES) {
    const lines = tailOf(transcript, bytes).split('\n')
    for (const line of lines.filter((each) => each.includes(`"${callId}"`)).reverse()) {
      const item = fields(fields(fields(line).payload).item)
      if (item.id === callId && typeof item.exit_code === 'number') return item.exit_code
    }
  }
  return null
}

function tailOf(path: string, bytes: number): string {
  let file: number | undefined
  try {
    file = openSync(path, 'r')
    const { size } = fstatSync(file)
    const tail = Buffer.allocUnsafe(Math.min(size, bytes))
    return tail.toString('utf8', 0, readSync(file, tail, 0, tail.length, size - tail.length))
  } catch {
    // A session started with --ephemeral has no transcript.
    return ''
  } finally {
    if (file !== undefined) closeSync(file)
  }
}
