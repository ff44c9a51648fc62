// Replays whole sessions through the hooks, and compares what they noticed with the labels.
import { replay, type Replay } from './hook-replay'
import { f1, type Outcome } from './measures'
import { share, shareAtMost, type Result } from './results'
import { readRows, type Row } from './rows'

type Prompt = Row<'sessions.jsonl'>

interface Turn {
  row: Prompt
  signal: string
  askedToSave: boolean
  escalated: boolean
}

const LONG_STREAK = 3

export async function sessions(folder: string): Promise<Result[]> {
  const played = await replay([], async (laptop) => {
    const all: Turn[][] = []
    for (const rows of bySession(readRows(folder, 'sessions.jsonl')))
      all.push(await play(laptop, rows))
    return all
  })
  // Single prompts were picked for their words, so they would distort the rates.
  const whole = played.filter(([first]) => !first?.row.single)
  const turns = whole.flat()
  const signals = turns.map(({ row, signal }): Outcome<string> => [row.signal, signal])
  const successes = turns.filter(({ signal }) => signal === 'success')
  const rules = played.flat().filter(({ row }) => row.rule)
  const escalations = turns.filter(({ escalated }) => escalated)
  const counted = <One>(label: string, all: One[], is: (one: One) => boolean) => {
    const hits = all.filter(is).length
    return [`${label} (${hits} of ${all.length})`, all.length ? hits / all.length : 0] as const
  }
  return [
    share('Correction F1 in sessions', f1(signals, 'correction'), 0.75),
    share(...counted('Successes that are real', successes, (t) => t.row.signal === 'success'), 0.6),
    share(...counted('Stated rules asked for at once', rules, (t) => t.askedToSave), 0.7),
    shareAtMost(...counted('Prompts with a request to save', turns, (t) => t.askedToSave), 0.1),
    shareAtMost(...counted('Prompts with an escalation', turns, (t) => t.escalated), 0.04),
    share(...counted('Escalations on a true streak', escalations, (t) => t.row.streak >= 2), 0.7),
    share(
      ...counted('Long streaks with an escalation', whole.flatMap(longStreaks), (streak) =>
        streak.some(({ escalated }) => escalated),
      ),
      0.4,
    ),
  ]
}

function bySession(rows: Prompt[]): Prompt[][] {
  const groups = new Map<string | number, Prompt[]>()
  rows.forEach((row, at) => {
    const key = row.single ? at : row.session
    groups.set(key, [...(groups.get(key) ?? []), row])
  })
  return [...groups.values()]
}

/** The agent edits a file in each turn, and saves nothing. */
async function play(laptop: Replay, rows: Prompt[]): Promise<Turn[]> {
  const session = laptop.session()
  await session.start()
  if (rows[0]?.single) await session.edited('file.txt')
  const turns: Turn[] = []
  for (const row of rows) {
    const before = laptop.recordOf(session)
    const { context } = await session.say(row.prompt)
    const after = laptop.recordOf(session)
    const isSuccess = after.successes > before.successes
    turns.push({
      row,
      signal:
        after.corrections > before.corrections ? 'correction' : isSuccess ? 'success' : 'neither',
      askedToSave: context.includes('save_learning'),
      escalated: /lehrgeld:(?:rubber-duck|unsticker)/.test(context),
    })
    await session.edited('file.txt')
    await session.send('Stop')
  }
  return turns
}

/** The corrections of each labelled streak of three or more. */
function longStreaks(turns: Turn[]): Turn[][] {
  const streaks: Turn[][] = []
  for (const turn of turns.filter(({ row }) => row.streak > 0)) {
    const continued = streaks.findLast((one) => one.at(-1)?.row.streak === turn.row.streak - 1)
    if (continued) continued.push(turn)
    else streaks.push([turn])
  }
  return streaks.filter((streak) => streak.some(({ row }) => row.streak >= LONG_STREAK))
}
