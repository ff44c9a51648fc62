// What a spreadsheet's row changes in a learning that is known already.
import { contentOf, type Content } from '@/lib/domain/content/content'
import type { Clock } from '@/lib/domain/ids'
import type { Change } from '@/lib/domain/learning/changes'
import { happened } from '@/lib/domain/learning/happened'
import type { Learning } from '@/lib/domain/learning/learning'
import type { CellField, ImportEntry } from '@/lib/formats/reading'

export interface Cells {
  stated: CellField[]
  /** The row's confidence, and the one that it had in our export, if it comes from one. */
  points?: number
  exportedPoints?: number
}

export function cellsOf({ cells, points }: ImportEntry): Cells | undefined {
  return cells && { ...cells, points }
}

export function withCells(content: Content, given: Content, { stated }: Cells): Content {
  const laidOver = <Part extends object>(ours: Part, theirs: Part): Part => {
    const edited = stated
      .filter((name) => name in ours || name in theirs)
      .map((name) => name as keyof Part)
      .filter((name) => asCell(ours[name]) !== asCell(theirs[name]))
    return { ...ours, ...Object.fromEntries(edited.map((name) => [name, theirs[name]])) }
  }
  return contentOf({
    ...laidOver(content, given),
    triggers: laidOver(content.triggers, given.triggers),
    examples: laidOver(content.examples, given.examples),
  })
}

/** A cell loses the spaces around a value, and a comma in it separates tags. Neither is an edit. */
function asCell(value: unknown): string {
  return String(value ?? '')
    .replace(/\s*[,\n]\s*/g, ',')
    .trim()
}

/** Confidence also moves by itself, so only a cell that differs from what it first held is an edit. */
export function confidenceEdit(
  row: { cells?: Cells; isExported?: boolean },
  known: Learning,
  clock: Clock,
): Change | undefined {
  const { points, exportedPoints } = row.cells ?? {}
  const cameFromASheet = !row.isExported && known.origin.source === 'import:csv'
  const before = exportedPoints ?? (cameFromASheet ? known.origin.points : points)
  if (points === undefined || points === before || points === known.tally.points) return undefined
  const step = points - known.tally.points
  return happened(step > 0 ? 'helped' : 'failed', clock, { points: Math.abs(step), adjusted: true })
}
