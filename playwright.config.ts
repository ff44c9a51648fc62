import { defineConfig } from '@playwright/test'
import { installedBrowser } from './scripts/browser.mjs'

// Most of these keep the browser from calling home, which a closed network makes slow.
const QUIET = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
]

/** A page lives for a second or two, so optimising its scripts costs more than it saves. */
const UNOPTIMISED = '--js-flags=--max-optimized-bytecode-size=0 --no-maglev'

export default defineConfig({
  testDir: 'e2e',
  testMatch: '**/*.spec.ts',
  // `npm run test:hosts` runs these.
  testIgnore: 'e2e/hosts/**',
  // One libSQL server holds one test's data at a time.
  workers: process.env.TEST_DATABASE_URL ? 1 : 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  // A test that passes only the second time is reported as flaky.
  retries: process.env.CI ? 1 : 0,
  reporter: 'list',
  // Tests load the built server, and compiling it again takes each worker 15 seconds.
  build: { external: ['**/dist/**'] },
  use: {
    locale: 'en-GB',
    viewport: { width: 1440, height: 900 },
    contextOptions: { reducedMotion: 'reduce' },
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: installedBrowser(), args: [...QUIET, UNOPTIMISED] },
  },
})
