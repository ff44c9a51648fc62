import { excerpt } from '../redaction/excerpt'

const MAX_LENGTH = 500
const MAX_QUOTED = 120
const MAX_READ = 20_000
const HERE_DOCUMENT = /(<<-? ?(['"]?)(\w+)\2[^\n]*\n)[^]*?\n\s*\3(?=\s|$)/g
const QUOTED = /"(?:[^"\\]|\\[^])*"|'[^']*'/g

/** A command fit to be stored. Long messages and scripts go first, so that its flags survive. */
export function shortCommand(command: string): string {
  const short = command
    .slice(0, MAX_READ)
    .replace(HERE_DOCUMENT, '$1…\n$3')
    .replace(QUOTED, (text) => (text.length > MAX_QUOTED || text.includes('\n') ? '"…"' : text))
  return excerpt(command.length > MAX_READ ? `${short}…` : short, MAX_LENGTH)
}
