import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client'
import { Refusal } from '@/lib/domain/refusal'
import { DAY_MS } from '@/lib/domain/time'
import { hashToken } from '@/lib/server/access/tokens'
import { fromNow, type Context } from '@/lib/server/db/context'
import { VERSION } from './installation'
import { processWide } from './process-wide'

const metrics = () =>
  processWide('metrics', () => {
    const registry = new Registry()
    const registers = [registry]
    const gauge = (name: string, help: string, labelNames: string[] = []) =>
      new Gauge({ name: `lehrgeld_${name}`, help, labelNames, registers })
    collectDefaultMetrics({ register: registry })
    gauge('version_info', 'The running version.', ['version']).set({ version: VERSION }, 1)
    return {
      registry,
      people: gauge('people', 'Active people.'),
      devices: gauge('devices', 'Connected devices.'),
      recentDevices: gauge('devices_synced_last_day', 'Devices that synced in the last 24 hours.'),
      requests: new Histogram({
        name: 'lehrgeld_http_request_duration_seconds',
        help: 'Requests that this process answered.',
        labelNames: ['method', 'route', 'status'],
        registers,
      }),
    }
  })

export function countRequest(
  labels: { method: string; route: string; status: number },
  ms: number,
) {
  metrics().requests.observe(labels, ms / 1000)
}

/** Prometheus text, for whoever holds LEHRGELD_METRICS_TOKEN. */
export async function readMetrics(ctx: Context, token: string | null) {
  const expected = process.env.LEHRGELD_METRICS_TOKEN
  // Compare hashes, so that timing reveals nothing about the token.
  if (!expected || token === null || hashToken(token) !== hashToken(expected)) {
    throw new Refusal('unauthenticated', {
      de: 'Setze auf dem Server LEHRGELD_METRICS_TOKEN und sende den Wert als Bearer-Token.',
      en: 'Set LEHRGELD_METRICS_TOKEN on the server, and send its value as a Bearer token.',
    })
  }
  const { registry, people, devices, recentDevices } = metrics()
  const recently = { gt: fromNow(ctx, -DAY_MS) }
  people.set(await ctx.db.person.count({ where: { deactivatedAt: null, isService: null } }))
  devices.set(await ctx.db.device.count({ where: { revokedAt: null } }))
  recentDevices.set(await ctx.db.device.count({ where: { revokedAt: null, lastSyncAt: recently } }))
  return { text: await registry.metrics(), contentType: registry.contentType }
}
