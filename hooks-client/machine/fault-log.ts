// A hook says nothing when it fails, so the cause is kept here for `doctor` and `status`.
import { appendFileSync, mkdirSync, rmSync, statSync } from 'node:fs'
import { redact } from '@/lib/domain/redaction/redact'
import { systemClock } from './clock'
import { readIfThere, replaceFile } from './files'
import { homeFile, lehrgeldHome } from './home'

const MAX_BYTES = 64_000
const KEPT_WHEN_FULL = 50
const MAX_CAUSE_LENGTH = 400

interface Fault {
  at: string
  /** The hook's event, or another name for what was going on. */
  during: string
  cause: string
}

export function faultLogFile(): string {
  return homeFile('faults.log')
}

/** Never throws: on a full disk there is nowhere left to complain. */
export function logFault(during: string, error: unknown): void {
  try {
    const fault: Fault = { at: systemClock.now().toISOString(), during, cause: causeOf(error) }
    mkdirSync(lehrgeldHome(), { recursive: true, mode: 0o700 })
    appendFileSync(faultLogFile(), lineOf(fault), { mode: 0o600 })
    if (statSync(faultLogFile()).size <= MAX_BYTES) return
    replaceFile(faultLogFile(), recentFaults(KEPT_WHEN_FULL).reverse().map(lineOf).join(''))
  } catch {
    // `doctor` tries the disk itself.
  }
}

/** Latest first. */
export function recentFaults(limit: number): Fault[] {
  try {
    const lines = (readIfThere(faultLogFile()) ?? '').split('\n')
    return lines.flatMap(parseLine).slice(-limit).reverse()
  } catch {
    return []
  }
}

export function clearFaults(): void {
  rmSync(faultLogFile(), { force: true })
}

export function causeOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error)
  const code = error instanceof Error && 'code' in error ? String(error.code ?? '') : ''
  const cause = message.includes(code) ? message : `${message} (${code})`
  return redact(cause.slice(0, 10 * MAX_CAUSE_LENGTH)).slice(0, MAX_CAUSE_LENGTH)
}

function lineOf(fault: Fault): string {
  return `${JSON.stringify(fault)}\n`
}

function parseLine(line: string): Fault[] {
  try {
    const fault = JSON.parse(line) as Fault
    return fault.at && fault.cause ? [fault] : []
  } catch {
    return []
  }
}
