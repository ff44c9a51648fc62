export const MINUTE_MS = 60_000
export const HOUR_MS = 60 * MINUTE_MS
export const DAY_MS = 24 * HOUR_MS

export function addDays(time: string, days: number): string {
  return new Date(Date.parse(time) + days * DAY_MS).toISOString()
}

/** By the calendar, in UTC; 31 August plus six months is the last day of February. */
export function addMonths(time: string, months: number): string {
  const date = new Date(time)
  const day = date.getUTCDate()
  date.setUTCMonth(date.getUTCMonth() + months)
  if (date.getUTCDate() !== day) date.setUTCDate(0)
  return date.toISOString()
}

/** Times are ISO strings in UTC, so they sort as text. */
export function latest(first: string, ...others: (string | null)[]): string {
  return others.reduce<string>((max, time) => (time && time > max ? time : max), first)
}
