// skill-creator's feedback.jsonl: corrections of skills, one a line.
import { isRefusal } from '@/lib/domain/refusal'
import { Fields, isRecord } from './input/fields'
import { refuseTooMany } from './input/refusals'
import { parseJson } from './input/text'
import type { ImportedCorrection, Reading, Row } from './reading'

const LINES_LOOKED_AT = 5

function isFeedbackLine(line: string): boolean {
  return /^\s*\{\s*"(?!format|version)/.test(line) && /"skill_?name"\s*:/i.test(line)
}

export function readFeedback(text: string): Reading | null {
  if (!text.split('\n', LINES_LOOKED_AT).some(isFeedbackLine)) return null
  const lines = text.split('\n')
  refuseTooMany(lines.length)
  const corrections: ImportedCorrection[] = []
  const rows: Row[] = []
  for (const [index, line] of lines.entries()) {
    if (!line.trim()) continue
    const record = parseJson(line)
    try {
      corrections.push(...correctionOf(new Fields(record), index + 1))
    } catch (error) {
      if (!isRefusal(error)) throw error
      rows.push({
        row: index + 1,
        read() {
          throw error
        },
      })
    }
  }
  return { format: 'feedback', updates: 'nothing', rows, corrections }
}

/** A rating is no correction; an override is a request to do it again. */
function correctionOf(fields: Fields, row: number): ImportedCorrection[] {
  if (fields.choice(['correction', 'override', 'rating'], 'type') === 'rating') return []
  const [skill, sessionId] = [fields.required('skillName'), fields.text('sessionId') ?? 'unknown']
  const at = fields.time('timestamp') ?? fields.required('timestamp')
  return [
    {
      row,
      id: fields.text('id') ?? `${skill} ${sessionId} ${at}`,
      skill,
      sessionId,
      at,
      kind: kindOf(fields),
    },
  ]
}

function kindOf(fields: Fields): ImportedCorrection['kind'] {
  const diff = fields.raw('diff')
  const [before, after] = [fields.text('original') ?? '', fields.text('corrected') ?? '']
  const any = (mark: string): boolean =>
    Array.isArray(diff) && diff.some((part) => isRecord(part) && part[mark])
  const added = diff ? any('added') : !before.includes(after)
  const removed = diff ? any('removed') : !after.includes(before)
  return added === removed ? 'rewrite' : added ? 'addition' : 'removal'
}
