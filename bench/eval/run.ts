// Measures the built CLI on an evaluation set: `npm run eval -- [FOLDER]`.
import { existsSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { EVALUATIONS } from './evaluations'
import { buildProduct } from './product'
import type { Result } from './results'
import { OWN_SET } from './rows'

function tableOf(results: Result[]): string {
  const line = (measure: string, value: string, target: string, verdict: string) =>
    `${measure.padEnd(48)}${value.padEnd(18)}${target.padEnd(13)}${verdict}`.trimEnd()
  return [
    line('Measure', 'Result', 'Target', ''),
    ...results.map((one) => line(one.measure, one.value, one.target, one.isMet ? 'met' : 'MISSED')),
  ].join('\n')
}

async function evaluate(folder: string): Promise<void> {
  const isThere = (file: string) => existsSync(join(folder, file))
  const possible = EVALUATIONS.filter(({ needs }) => needs.every(isThere))
  if (possible.length === 0) {
    throw new Error(`${folder} holds no evaluation set. bench/eval/data/README.md has the format.`)
  }
  buildProduct()
  const results: Result[] = []
  for (const { run } of possible) results.push(...(await run(folder)))
  console.log(`${folder}\n\n${tableOf(results)}`)
  for (const { needs } of EVALUATIONS.filter((one) => !possible.includes(one))) {
    console.log(`Not measured: no ${needs.filter((file) => !isThere(file)).join(' and ')}.`)
  }
}

try {
  // npm runs scripts in the package's folder, and INIT_CWD is where the user typed the command.
  await evaluate(resolve(process.env.INIT_CWD ?? '.', process.argv[2] ?? OWN_SET))
} catch (error) {
  console.error((error as Error).message)
  process.exitCode = 1
}
