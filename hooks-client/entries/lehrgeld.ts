// The file that `lehrgeld` runs. It only picks a bundle, so that a hook loads nothing else.
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { runHook } from '@/hooks-client/hooks/quick-start'

const MIN_NODE_VERSION = 20

const load = createRequire(__filename)
const [command, ...rest] = process.argv.slice(2)
const wantsHelp = rest.includes('--help') || rest.includes('-h')

if (Number.parseInt(process.versions.node) < MIN_NODE_VERSION) {
  // An old Node cannot parse the bundles that hold the translations, so both languages are printed.
  console.error(
    `Lehrgeld needs Node.js ${MIN_NODE_VERSION} or later, and this is ${process.versions.node}. Install a newer one.`,
  )
  console.error(`Lehrgeld braucht Node.js ab Version ${MIN_NODE_VERSION}. Installiere ein neueres.`)
  process.exitCode = command === 'hook' ? 0 : 1
} else if (command === 'hook' && !wantsHelp) {
  const end = (): never => process.exit(0)
  runHook(join(__dirname, 'hook.cjs'), load, rest).then(end, end)
} else {
  try {
    if (command === 'mcp' && !wantsHelp) load('./mcp.cjs')
    else {
      const bundle = command === 'check' ? './check.cjs' : './cli.cjs'
      void (load(bundle) as Pick<typeof import('./cli'), 'main'>).main()
    }
  } catch (error) {
    // The installation is incomplete, so the words and the error handling are not at hand.
    console.error(`lehrgeld: ${(error as Error).message}`)
    process.exitCode = 1
  }
}
