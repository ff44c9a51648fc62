// Runs before each test file: a scratch home folder, and the same random values on every run.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import fc from 'fast-check'
import { afterAll } from 'vitest'

const scratch = mkdtempSync(join(tmpdir(), 'lehrgeld-test-'))
for (const name of Object.keys(process.env)) {
  if (
    /^(LEHRGELD_|CLAUDE|CODEX_|COPILOT_|GEMINI_|ANTHROPIC_|OPENAI_|DATABASE_|GIT_|LC_)/.test(
      name,
    ) ||
    /_proxy$/i.test(name)
  )
    delete process.env[name]
}
Object.assign(process.env, {
  HOME: scratch,
  USERPROFILE: scratch,
  // Every temporary folder of a test lands in the scratch folder and goes with it.
  TMPDIR: scratch,
  LANG: 'en_US.UTF-8',
  GIT_CONFIG_NOSYSTEM: '1',
})
fc.configureGlobal({ seed: Number(process.env.TEST_SEED ?? 20261225) })

afterAll(() => {
  process.env.TMPDIR = join(scratch, '..')
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 })
})
