import type { NextConfig } from 'next'
import { MAX_REQUEST_BYTES } from './lib/server/runtime/request-size'

const config: NextConfig = {
  output: 'standalone',
  outputFileTracingRoot: process.cwd(),
  distDir: process.env.NEXT_DIST_DIR || '.next',
  poweredByHeader: false,
  devIndicators: false,
  images: { unoptimized: true },
  // `npm test` runs tsc apart.
  typescript: { ignoreBuildErrors: true },
  experimental: {
    // Each page loads on its first request, so the server is ready sooner.
    preloadEntriesOnStart: false,
    serverActions: { bodySizeLimit: MAX_REQUEST_BYTES },
    proxyClientMaxBodySize: MAX_REQUEST_BYTES,
  },
}

export default config
