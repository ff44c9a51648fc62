import { Refusal } from '@/lib/domain/refusal'
import type { Context } from '@/lib/server/db/context'
import { VERSION } from './installation'

export async function checkHealth(ctx: Context): Promise<{ status: 'ok'; version: string }> {
  try {
    await ctx.db.$queryRaw`SELECT 1 FROM _migration LIMIT 1`
    return { status: 'ok', version: VERSION }
  } catch (error) {
    ctx.log.error({ err: error }, 'health check failed')
    throw new Refusal('unavailable', {
      de: 'Der Server erreicht seine Datenbank nicht. Die Ursache steht in seinem Protokoll.',
      en: 'The server cannot reach its database. Its log names the cause.',
    })
  }
}
