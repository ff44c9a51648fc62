// How much each hook slows the agent down, through both doors, against an empty start of Node.
import { execFileSync, spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { readIfThere } from '@/hooks-client/machine/files'
import { makeTerminal, type Terminal } from '@/hooks-client/testing/cli'
import { startMcp, type McpHost } from '@/hooks-client/testing/mcp'
import { median, timed, type Figure } from './figure'
import { hostSpeed } from './host-hooks'
import { commandFor, fillStore, rowsOf } from './laptop-store'
import { peakMemory } from './peak-memory'

const SIZES = [100, 10_000, 100_000]
const JUDGED_AT = 10_000
const WARM_UP_ROUNDS = 5
const ROUNDS = 40
const SERVER_CALLS_PER_ROUND = 5
const CALLS_FOR_MEMORY = 100_000
const LIMITS = {
  server: { tool: 0.1, prompt: 0.3 },
  command: { tool: 2, prompt: 2.3 },
  growth: 2,
  megabytes: { command: 100, server: 200 },
}

const PROMPTS = rowsOf('queries.jsonl').map(({ text }) => text!)
const bash = (hook_event_name: string, command: string, rest = {}) => ({
  hook_event_name,
  tool_name: 'Bash',
  tool_input: { command },
  tool_use_id: 'toolu_1',
  ...rest,
})

interface Case {
  name: string
  kind: 'tool' | 'prompt'
  /** What the answer must hold, so that a hook which fails quickly does not pass for a quick one. */
  answer: RegExp
  payload(call: number): object
}

const CASES: Case[] = [
  {
    name: 'before a tool, no match',
    kind: 'tool',
    answer: /^$/,
    payload: () => bash('PreToolUse', 'cd web && npm test -- --run | tail -20'),
  },
  {
    name: 'before a tool, a hint',
    kind: 'tool',
    answer: /learning-15\]/,
    payload: () => bash('PreToolUse', commandFor(15)),
  },
  {
    name: 'before a tool, a guard',
    kind: 'tool',
    answer: /"deny"/,
    payload: () => bash('PreToolUse', `cd web && sudo ${commandFor(40)}`),
  },
  {
    name: 'after a tool',
    kind: 'tool',
    answer: /^$/,
    payload: () => bash('PostToolUse', 'npm test', { tool_response: { stdout: '12 passed' } }),
  },
  {
    name: 'after a failure',
    kind: 'tool',
    answer: /^$/,
    payload: () =>
      bash('PostToolUseFailure', 'node app.js', {
        error: "Exit code 1\nError: Cannot find module 'left-pad'",
      }),
  },
  {
    name: 'a prompt',
    kind: 'prompt',
    answer: /^$|<lehrgeld>/,
    payload: (call) => ({
      hook_event_name: 'UserPromptSubmit',
      prompt: PROMPTS[call % PROMPTS.length],
    }),
  },
]

let calls = 0

/** Each call is a session's first of its kind, so nothing is spared for having been shown. */
function payloadOf({ payload }: Case, { cwd }: Terminal): object {
  return { session_id: `session-${++calls}`, cwd, ...payload(Math.floor(calls / CASES.length)) }
}

function check({ name, answer }: Case, output: string): void {
  if (!answer.test(output.trim())) throw new Error(`"${name}" was answered with: ${output}`)
}

export async function run(): Promise<Figure[]> {
  const laptops = SIZES.map((size) => {
    const terminal = makeTerminal()
    fillStore(join(terminal.env.LEHRGELD_HOME!, 'lehrgeld.db'), size)
    return { size, terminal }
  })
  const figures = [...(await speed('command', laptops)), ...(await speed('server', laptops))]
  const judged = laptops.find(({ size }) => size === JUDGED_AT)!
  figures.push(...(await hostSpeed(judged.terminal, LIMITS.command)))
  const { terminal } = laptops.at(-1)!
  figures.push(commandMemory(terminal), await serverMemory(terminal))
  for (const { terminal } of laptops) {
    const log = readIfThere(join(terminal.env.LEHRGELD_HOME!, 'faults.log'))
    if (log) throw new Error(`A hook failed: ${log}`)
  }
  return figures
}

async function speed(
  transport: 'command' | 'server',
  laptops: { size: number; terminal: Terminal }[],
): Promise<Figure[]> {
  const servers = new Map<Terminal, McpHost>()
  if (transport === 'server')
    for (const { terminal } of laptops) servers.set(terminal, await startMcp(terminal))
  const empty: number[] = []
  const series = laptops.flatMap((laptop) =>
    CASES.map((each) => ({ ...laptop, each, times: [] as number[] })),
  )
  for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
    for (const { terminal, each, times } of series) {
      if (each === CASES[0])
        empty.push(
          await timed(() => spawnSync(process.execPath, ['-e', '0'], { env: terminal.env })),
        )
      const server = servers.get(terminal)
      for (let call = 0; call < (server ? SERVER_CALLS_PER_ROUND : 1); call++) {
        const payload = payloadOf(each, terminal)
        const time = await timed(async () =>
          check(
            each,
            server
              ? await server.hook(payload)
              : terminal.run(['hook'], { input: JSON.stringify(payload) }).stdout,
          ),
        )
        if (round >= 0) times.push(time)
      }
    }
  }
  for (const server of servers.values()) await server.stop()

  const base = median(empty)
  return series.flatMap(({ size, each, times }): Figure[] => {
    const time = median(times)
    const ratio = {
      name: `${transport}, ${size.toLocaleString('en')}: ${each.name}`,
      value: time / base,
      unit: '×',
      limit: size === JUDGED_AT ? LIMITS[transport][each.kind] : undefined,
      detail: `${time.toFixed(2)} ms; node -e 0: ${base.toFixed(1)} ms`,
    }
    const smaller = series.find((other) => other.each === each && other.size === JUDGED_AT)
    if (size <= JUDGED_AT || !smaller) return [ratio]
    return [
      ratio,
      {
        name: `  against ${JUDGED_AT.toLocaleString('en')}`,
        value: time / median(smaller.times),
        unit: '×',
        limit: LIMITS.growth,
      },
    ]
  })
}

function commandMemory(terminal: Terminal): Figure {
  const peak = peakMemory()
  const megabytes = CASES.map((each) => {
    terminal.run(['hook'], { env: peak.env, input: JSON.stringify(payloadOf(each, terminal)) })
    return peak.megabytes()
  })
  return {
    name: 'most memory of a hook process',
    value: Math.max(...megabytes),
    unit: 'MB',
    limit: LIMITS.megabytes.command,
  }
}

async function serverMemory(terminal: Terminal): Promise<Figure> {
  const server = await startMcp(terminal)
  for (let call = 0; call < CALLS_FOR_MEMORY; call++) {
    // A session is a few hundred calls long, and a tenth of them at most are prompts.
    const each = call % 10 ? CASES[call % (CASES.length - 1)]! : CASES.at(-1)!
    await server.hook({
      ...payloadOf(each, terminal),
      session_id: `long-${Math.floor(call / 300)}`,
    })
  }
  const kilobytes = Number(
    execFileSync('ps', ['-o', 'rss=', '-p', String(server.pid)], { encoding: 'utf8' }),
  )
  await server.stop()
  const name = `memory of the MCP server after ${CALLS_FOR_MEMORY.toLocaleString('en')} calls`
  return { name, value: kilobytes / 1024, unit: 'MB', limit: LIMITS.megabytes.server }
}
