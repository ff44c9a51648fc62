// `npm run bench [NAME…]`: runs the benchmarks, one after the other, in a scratch home folder.
import { mkdtempSync, rmSync } from 'node:fs'
import { cpus, tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Figure } from './figure'

const BENCHMARKS = ['hooks', 'dashboard', 'sync', 'writes', 'import', 'skills', 'scan', 'check']

function holds({ value, limit, floor }: Figure): boolean {
  return (limit === undefined || value <= limit) && (floor === undefined || value >= floor)
}

function line(figure: Figure): string {
  const { name, value, unit, limit, floor, detail } = figure
  const [good, bad] = floor === undefined ? ['within', 'OVER'] : ['reaches', 'UNDER']
  const bound = floor ?? limit
  const verdict = bound === undefined ? '' : `${holds(figure) ? good : bad} ${bound}`
  const shown = `${Number(value.toPrecision(3))} ${unit}`
  return `  ${name.padEnd(58)} ${shown.padStart(10)}  ${verdict.padEnd(12)} ${detail ?? ''}`.trimEnd()
}

const chosen = process.argv.length > 2 ? process.argv.slice(2) : BENCHMARKS
const unknown = chosen.find((name) => !BENCHMARKS.includes(name))
if (unknown) {
  console.error(`There is no benchmark "${unknown}". There are: ${BENCHMARKS.join(', ')}.`)
  process.exit(2)
}

const scratch = mkdtempSync(join(tmpdir(), 'lehrgeld-bench-'))
for (const name of Object.keys(process.env)) {
  // Reading extra certificates would slow the empty Node start that hooks are compared with.
  if (/^(LEHRGELD_|CLAUDE|DATABASE_|NODE_EXTRA_CA_CERTS$)/.test(name)) delete process.env[name]
}
Object.assign(process.env, { HOME: scratch, USERPROFILE: scratch, TMPDIR: scratch })
console.log(`Node ${process.version}, ${process.platform}, ${cpus().length} × ${cpus()[0]?.model}`)

try {
  for (const name of chosen) {
    console.log(`\n${name}`)
    const { run } = (await import(`./${name}.ts`)) as { run(): Promise<Figure[]> }
    const figures = await run()
    console.log(figures.map(line).join('\n'))
    if (!figures.every(holds)) process.exitCode = 1
  }
} finally {
  rmSync(scratch, { recursive: true, force: true })
}
