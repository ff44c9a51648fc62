import { mkdtempSync } from 'node:fs'
import { hostname, tmpdir } from 'node:os'
import { join } from 'node:path'
import { setGlobalDispatcher } from 'undici'
import { removeOnceReleased } from '@/lib/formats/sqlite-files'
import { proxyDispatcher } from '@/lib/network/proxy'
import { isProxySet } from '@/lib/network/proxy-variables'
import type { DemoAccount, RunningServer, ServeOptions } from '@/lib/protocol/server-entry'
import { CONSOLE } from '@/lib/server/access/actor'
import { describeLocation } from '@/lib/server/db/faults'
import { locationFromEnvironment } from '@/lib/server/db/location'
import { seedDemo } from '@/lib/server/demo/seed'
import { startJobs, startUnleased } from '@/lib/server/maintenance/job-leases'
import { jobsOn, WEBHOOK_JOB } from '@/lib/server/maintenance/jobs'
import { issueSetupLink } from '@/lib/server/people/joining'
import { installation } from '@/lib/server/runtime/installation'
import { closeServerContext, serverContext } from '@/lib/server/runtime/server-context'
import { readSetting } from '@/lib/server/settings/settings'
import { parseProxyCount } from './forwarding'
import { drain, listen } from './listen'
import { loadNextApp } from './next-app'
import { requestListener } from './requests'

/** Serves the Next.js build in `folder`. */
export async function serveFrom(folder: string, options: ServeOptions): Promise<RunningServer> {
  const proxies = parseProxyCount(process.env.LEHRGELD_PROXIES)
  // The port first: a second start by mistake must not migrate the data under the first.
  const { server, port, url, ownOrigin, isLoopback } = await listen(options.host, options.port)
  const removeDemo = options.demo ? switchToDemoFolder() : undefined
  let demoAccounts: DemoAccount[] = []
  let jobStops: (() => Promise<void>)[] = []

  async function stop(): Promise<void> {
    await Promise.all([drain(server), ...jobStops.map((stopJob) => stopJob())])
    await closeServerContext()
    await removeDemo?.()
  }

  async function prepare() {
    // Sign-on, webhooks and model calls all use `fetch`. So does Next.js, to ask this very process.
    const direct = [ownOrigin, locationFromEnvironment(process.env).url]
    if (isProxySet())
      setGlobalDispatcher(proxyDispatcher(direct.map((url) => new URL(url).hostname)))
    const ctx = await serverContext()
    installation.clientPackageFile = join(folder, '..', 'lehrgeld-client.tgz')
    if (options.demo) demoAccounts = await seedDemo(ctx)
    // The sign-in page offers these to whoever can reach it.
    installation.demoAccounts = isLoopback ? demoAccounts : []
    return loadNextApp(folder, port, ownOrigin)
  }

  try {
    const ready = prepare()
    server.on('request', requestListener(ready, proxies))
    await ready
    const ctx = await serverContext()
    const publicUrl = await readSetting(ctx, 'public_url')
    const setup = await issueSetupLink(ctx, CONSOLE)
    jobStops = [startJobs(ctx, jobsOn(hostname())), startUnleased(ctx, WEBHOOK_JOB)]
    return {
      url,
      publicUrl,
      database: describeLocation(locationFromEnvironment(process.env)),
      setupUrl: setup && (publicUrl ?? url) + setup.path,
      isLoopback,
      demoAccounts,
      stop,
    }
  } catch (error) {
    await stop()
    throw error
  }
}

/** A demo never touches the team's data. Returns what removes the folder again. */
function switchToDemoFolder(): () => Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'lehrgeld-demo-'))
  process.env.LEHRGELD_DATA = folder
  delete process.env.DATABASE_URL
  return () => removeOnceReleased(folder)
}
