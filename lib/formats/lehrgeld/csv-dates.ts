// Dates as spreadsheets and the dashboard write them.
import { LANGUAGES } from '@/lib/domain/content/content'
import { Refusal } from '@/lib/domain/refusal'

export const DATE_COLUMNS = ['createdAt', 'updatedAt', 'firstSeen', 'lastSeen', 'lastApplied']

const NUMERIC = /^(\d\d?)([/.-]) ?(\d\d?)\2 ?(\d{4}|\d\d)\b,?(.*)$/
const NAMED = /^(?:(\d\d?)\.?[ -])?(\p{L}{3,})\.?[ -](?:(\d\d?),? )?(\d{4}|\d\d)\b,?(.*)$/u
const MONTHS = 12

type DateOrder = 'day first' | 'month first'

/** The order that all of a table's dates have, if some of them read only one way. */
export function dateOrderOf(cells: string[]): DateOrder | undefined {
  const [order, ...others] = new Set(cells.flatMap((cell) => onlyOrderOf(cell.trim()) ?? []))
  return others.length === 0 ? order : undefined
}

function onlyOrderOf(cell: string): DateOrder | undefined {
  const [, first, separator, second] = NUMERIC.exec(cell) ?? []
  if (separator === '.') return undefined
  if (Number(first) > MONTHS) return 'day first'
  return Number(second) > MONTHS ? 'month first' : undefined
}

/** As year-month-day, with its time. What is no date stays as it is, for the reader to refuse. */
export function isoDate(column: string, cell: string, tableOrder?: DateOrder): string {
  const [, first = '', separator, second = '', year = '', time = ''] = NUMERIC.exec(cell) ?? []
  if (!separator) return fromMonthName(cell) ?? cell
  const isClear = separator === '.' || Number(first) === Number(second)
  const order = isClear ? 'day first' : (onlyOrderOf(cell) ?? tableOrder)
  if (order === 'day first') return written(year, second, first, time)
  if (order === 'month first') return written(year, first, second, time)
  throw new Refusal('invalid', {
    en: `"${column}" must be a date that reads only one way, such as 2026-03-31. In ${cell}, day and month could be swapped.`,
    de: `„${column}“ muss ein eindeutiges Datum sein, etwa 2026-03-31. In ${cell} könnten Tag und Monat vertauscht sein.`,
  })
}

let monthNames: string[] | undefined

function fromMonthName(cell: string): string | undefined {
  const [, before, name = '', after, year = '', time = ''] = NAMED.exec(cell) ?? []
  const day = before ?? after
  if (!day) return undefined
  monthNames ??= LANGUAGES.flatMap((language) =>
    Array.from({ length: MONTHS }, (_, month) =>
      new Date(2000, month).toLocaleString(language, { month: 'long' }).toLowerCase(),
    ),
  )
  // German Excel shortens März to "Mrz".
  const begun = name.toLowerCase().replace('mrz', 'mär')
  const at = monthNames.findIndex((month) => month.startsWith(begun))
  return at < 0 ? undefined : written(year, String((at % MONTHS) + 1), day, time)
}

function written(year: string, month: string, day: string, time: string): string {
  const clock = time.replace(
    /(\d\d?)(:[\d:]+)\s?([ap])m$/i,
    (_, hour: string, rest: string, half: string) =>
      `${(Number(hour) % 12) + (/p/i.test(half) ? 12 : 0)}${rest}`,
  )
  return `${year.padStart(4, '20')}-${month}-${day}${clock}`
}
