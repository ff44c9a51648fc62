// The hooks of the hosts besides Claude Code. They all run as commands.
import { spawnSync } from 'node:child_process'
import { heardBy, PLAYERS, type Player, type Sent } from '@/hooks-client/hosts/testing/players'
import type { Terminal } from '@/hooks-client/testing/cli'
import { median, timed, type Figure } from './figure'
import { commandFor, rowsOf } from './laptop-store'

const WARM_UP_ROUNDS = 5
const ROUNDS = 30
const PROMPTS = rowsOf('queries.jsonl').map(({ text }) => text!)

interface Case {
  name: string
  kind: 'tool' | 'prompt'
  /** What the agent must get, so that a hook which fails quickly does not pass for a quick one. */
  answer: RegExp
  sent(player: Player, round: number, folder: string): Sent
}

const CASES: Case[] = [
  {
    name: 'before a command, a guard',
    kind: 'tool',
    answer: /learning-40\]/,
    sent: ({ before, shell }) => before(shell(`cd web && sudo ${commandFor(40)}`)),
  },
  {
    name: 'before an edit, no match',
    kind: 'tool',
    answer: /^$/,
    sent: ({ before, edit }) => before(edit('src/cart.ts', 'const total = 0')),
  },
  {
    name: 'after a command with a hint',
    kind: 'tool',
    answer: /^$|learning-15\]/,
    sent: ({ after, shell }, _, folder) => after(shell(commandFor(15)), 0, 'done', folder),
  },
  {
    name: 'after a failure',
    kind: 'tool',
    answer: /^$/,
    sent: ({ after, shell }, _, folder) =>
      after(shell('node app.js'), 1, "Error: Cannot find module 'left-pad'", folder),
  },
  {
    name: 'a prompt',
    kind: 'prompt',
    answer: /^$|lehrgeld/,
    sent: ({ prompt }, round) => prompt(PROMPTS.at(round % PROMPTS.length)!),
  },
]

export async function hostSpeed(
  terminal: Terminal,
  limits: Record<Case['kind'], number>,
): Promise<Figure[]> {
  const empty: number[] = []
  const series = Object.values(PLAYERS).flatMap((player) =>
    CASES.map((each) => ({ player, each, times: [] as number[] })),
  )
  for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
    for (const { player, each, times } of series) {
      if (each === CASES[0])
        empty.push(
          await timed(() => spawnSync(process.execPath, ['-e', '0'], { env: terminal.env })),
        )
      const session = `${player.host} ${each.name} ${round}`
      const { args, payload } = player.wrap(
        each.sent(player, round, terminal.home),
        session,
        terminal.cwd,
      )
      const time = await timed(() => {
        const { stdout } = terminal.run(args, { input: JSON.stringify(payload) })
        const { context, denied } = heardBy(player, stdout)
        if (!each.answer.test(context + denied))
          throw new Error(`"${session}" was answered with: ${stdout}`)
      })
      if (round >= 0) times.push(time)
    }
  }
  const base = median(empty)
  return series.map(({ player, each, times }) => ({
    name: `${player.host}: ${each.name}`,
    value: median(times) / base,
    unit: '×',
    limit: limits[each.kind],
    detail: `${median(times).toFixed(2)} ms; node -e 0: ${base.toFixed(1)} ms`,
  }))
}
