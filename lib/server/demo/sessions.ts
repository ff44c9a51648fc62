// The made-up team's sessions: busy on weekdays, and with fewer corrections as the weeks go by.
import { DAY_MS } from '@/lib/domain/time'
import { fromNow, inTransaction, type Context } from '@/lib/server/db/context'
import { addSessionCounts } from '@/lib/server/storage/session-counts'

const DAYS = 84
const SESSIONS_PER_DAY = { webshop: 7, billing: 4, 'mobile-app': 3 }

export function addDemoSessions(ctx: Context): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    for (let ago = 0; ago < DAYS; ago++) {
      const date = fromNow(ctx, -ago * DAY_MS)
      if (date.getUTCDay() % 6 === 0) continue
      const early = ago / DAYS
      for (const [name, usual] of Object.entries(SESSIONS_PER_DAY)) {
        const sessions = Math.round(usual * (0.6 + ((ago * usual) % 11) / 12))
        const per = (rate: number): number => Math.round(sessions * rate)
        await addSessionCounts(ctx, {
          project: `example.com/demo/${name}`,
          day: date.toISOString().slice(0, 10),
          counts: {
            sessions,
            corrections: per(0.5 + 0.7 * early),
            successes: per(0.5 - 0.2 * early),
            errorsMet: per(1.2),
            errorsResolved: per(1.05 - 0.25 * early),
            captured: Number((ago + usual) % 9 === 0),
          },
        })
      }
    }
  })
}
