import { stripVTControlCharacters } from 'node:util'
import pino, { type Logger } from 'pino'
import { processWide } from './process-wide'

/** JSON lines on standard error; standard output is for the person at the console. */
export function processLog(): Logger {
  return processWide('log', () => {
    const wanted = process.env.LEHRGELD_LOG?.toLowerCase() ?? ''
    return pino(
      {
        level: wanted === 'silent' || wanted in pino.levels.values ? wanted : 'info',
        base: { pid: process.pid },
        timestamp: pino.stdTimeFunctions.isoTime,
        formatters: { level: (level) => ({ level }) },
        // Libraries hang requests, keys and arguments on their errors; keep only what names the fault.
        serializers: { err: describeError },
      },
      process.stderr,
    )
  })
}

/** Next.js reports through the console, which would break the log's lines. */
export function sendConsoleToLog(): void {
  const levels = { log: 'debug', info: 'debug', warn: 'warn', error: 'error' } as const
  for (const [method, level] of Object.entries(levels)) {
    console[method as keyof typeof levels] = (...parts: unknown[]) => {
      const err = parts.find((part) => part instanceof Error)
      const text = parts.filter((part) => typeof part === 'string').join(' ')
      processLog()[level]({ err }, stripVTControlCharacters(text).trim())
    }
  }
}

function describeError(error: unknown) {
  if (!(error instanceof Error)) return { message: String(error) }
  const frames = error.stack?.split('\n').filter((line) => /^\s+at /.test(line))
  // Prisma quotes the call's arguments above its last line.
  const message = error.name.startsWith('Prisma') ? error.message.split('\n').at(-1) : error.message
  return { type: error.name, message, stack: frames?.map((line) => line.trim()) }
}
