// Error memory: which episodes from a failed command to a working one become a learning.
import type { HookSession } from '@/hooks-client/hooks/testing/session'
import { replay } from './hook-replay'
import type { Result } from './results'
import { readRows, type Row } from './rows'

type Episode = Row<'failures.jsonl'>

export async function playEpisode(session: HookSession, { calls }: Episode): Promise<void> {
  for (const call of calls) {
    if ('edit' in call) await session.edited(call.edit)
    else if (call.ok) await session.ran(call.command, call.output)
    else await session.failed(call.command, call.output.replace(/^Exit code \d+\n/, ''))
  }
}

export function captureResults(episodes: Episode[], captured: Episode[]): Result[] {
  const isLesson = ({ lesson }: Episode) => lesson
  const right = captured.filter(isLesson).length
  const result = (measure: string, total: number, min: number): Result => ({
    measure,
    value: `${(right / (total || 1)).toFixed(3)} (${right} of ${total})`,
    target: `≥ ${min.toFixed(2)}`,
    isMet: right >= total * min,
  })
  return [
    result('Error captures that are real lessons', captured.length, 0.8),
    result('Real lessons captured', episodes.filter(isLesson).length, 0.5),
  ]
}

export async function failures(folder: string): Promise<Result[]> {
  const episodes = readRows(folder, 'failures.jsonl')
  const captured: Episode[] = []
  for (const episode of episodes) {
    await replay([], async (laptop) => {
      await playEpisode(laptop.session(), episode)
      if (laptop.json<unknown[]>('list').length > 0) captured.push(episode)
    })
  }
  return captureResults(episodes, captured)
}
