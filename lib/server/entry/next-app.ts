import { readFileSync } from 'node:fs'
import type { IncomingMessage, ServerResponse } from 'node:http'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { sendConsoleToLog } from '@/lib/server/runtime/log'

export interface NextApp {
  handle(request: IncomingMessage, response: ServerResponse): Promise<void>
  /** The route's pattern, such as /invite/[token]: safe to log, and few enough to count by. */
  routeOf(path: string): string
}

type RoutesManifest = Record<'staticRoutes' | 'dynamicRoutes', { page: string; regex: string }[]>

/** Starts the standalone build in `folder` as its own server.js would, but behind our listener. */
export async function loadNextApp(
  folder: string,
  port: number,
  ownOrigin: string,
): Promise<NextApp> {
  const read = (name: string) => JSON.parse(readFileSync(join(folder, '.next', name), 'utf8'))
  Object.assign(process.env, {
    NODE_ENV: 'production',
    // After a form, Next.js fetches the next page from itself: behind a TLS proxy it would try https.
    __NEXT_PRIVATE_ORIGIN: ownOrigin,
    __NEXT_PRIVATE_STANDALONE_CONFIG: JSON.stringify(read('required-server-files.json').config),
  })
  // Left over from another app, these would send sign-ins to its address.
  delete process.env.AUTH_URL
  delete process.env.NEXTAUTH_URL

  sendConsoleToLog()

  const next = createRequire(join(folder, 'package.json'))('next') as typeof import('next').default
  const app = next({ dev: false, dir: folder, hostname: 'localhost', port, quiet: true })
  await app.prepare()

  const manifest: RoutesManifest = read('routes-manifest.json')
  const routes = [...manifest.staticRoutes, ...manifest.dynamicRoutes].map(({ page, regex }) => ({
    page,
    pattern: new RegExp(regex),
  }))
  return {
    handle: app.getRequestHandler(),
    routeOf(path) {
      if (path.startsWith('/_next/')) return '/_next'
      return routes.find(({ pattern }) => pattern.test(path))?.page ?? 'other'
    },
  }
}
