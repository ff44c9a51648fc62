import { createHash } from 'node:crypto'
import { readdirSync, readFileSync } from 'node:fs'
import { expect, it } from 'vitest'

const FROZEN = new URL('frozen/', import.meta.url)

function checksumOf(file: string): string {
  // Git may check text files out with Windows line endings.
  const text = readFileSync(new URL(file, FROZEN), 'utf8').replaceAll('\r\n', '\n')
  return createHash('sha256').update(text).digest('hex').slice(0, 16)
}

it('keeps the frozen rows as they were written', () => {
  const files = readdirSync(FROZEN).filter((file) => file.endsWith('.jsonl'))
  expect(Object.fromEntries(files.map((file) => [file, checksumOf(file)]))).toEqual({
    'errors.jsonl': '83a3fb7c3807eeb4',
    'lessons.jsonl': 'd918ab89f9eea594',
    'outcomes.jsonl': 'c96ef9b7913d875e',
    'pairs.jsonl': 'c782a6de9c9c3567',
    'queries.jsonl': '2246bfdfc2cd8bea',
    'signals.jsonl': '42459ff4f82a288c',
  })
})
