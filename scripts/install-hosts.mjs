// Installs the coding agents that `npm run test:hosts` drives. At 700 MB they are no dependencies.
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { npm, ROOT } from './processes.mjs'

const folder = join(ROOT, '.cache', 'hosts')
const dependencies = {
  '@github/copilot': '1.0.102',
  '@google/gemini-cli': '0.72.0',
  '@openai/codex': '0.177.3',
}

mkdirSync(folder, { recursive: true })
writeFileSync(join(folder, 'package.json'), JSON.stringify({ private: true, dependencies }))
npm(['install', '--prefix=.', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'], {
  cwd: folder,
})
