// Whether deliveries end as followed or repeated when they should, replayed through the hooks.
import type { HookSession } from '@/hooks-client/hooks/testing/session'
import type { Effect } from '@/lib/domain/confidence/tally'
import { replay } from './hook-replay'
import { type Outcome, precision, recall } from './measures'
import { type Result, share } from './results'
import { readRows, type Row } from './rows'

type Episode = Row<'outcomes.jsonl'>
type Label = Episode['label']

const SLUG = 'episode'

function learningOf({ lang, rule, mistake, correction, triggers }: Episode) {
  return { slug: SLUG, language: lang, text: { [lang]: { rule, mistake, correction } }, triggers }
}

async function play(session: HookSession, { steps }: Episode): Promise<void> {
  await session.start()
  for (const step of steps) {
    if ('prompt' in step) {
      await session.say(step.prompt)
      continue
    }
    const call =
      'command' in step
        ? { tool_name: 'Bash', tool_input: step }
        : { tool_name: 'Write', tool_input: { file_path: step.path, content: step.content } }
    await session.send('PreToolUse', call)
    await session.send('PostToolUse', { ...call, tool_response: {} })
    await session.send('PostToolBatch', { tool_calls: [] })
  }
  await session.send('SessionEnd')
}

/** Episodes about one learning share a laptop, and each is a session of its own. */
export async function judgeEpisodes(episodes: Episode[]): Promise<Map<Episode, Label>> {
  const judged = new Map<Episode, Label>()
  const keyOf = (episode: Episode) => JSON.stringify(learningOf(episode))
  for (const key of new Set(episodes.map(keyOf))) {
    await replay([JSON.parse(key)], async (laptop) => {
      let before = { shown: 0, followed: 0, repeated: 0 }
      for (const episode of episodes.filter((one) => keyOf(one) === key)) {
        await play(laptop.session(), episode)
        const { effect } = laptop.json<{ effect: Effect }>('show', SLUG)
        if (effect.shown === before.shown) {
          throw new Error(`outcomes.jsonl: ${episode.id} never delivers its learning.`)
        }
        const grown = (['repeated', 'followed'] as const).find((end) => effect[end] > before[end])
        judged.set(episode, grown ?? 'unknown')
        before = effect
      }
    })
  }
  return judged
}

/** A wrong count costs more than a missed one, so precision has the higher target. */
export async function deliveryOutcomes(folder: string): Promise<Result[]> {
  const judged = await judgeEpisodes(readRows(folder, 'outcomes.jsonl'))
  const all = [...judged].map(([{ label }, got]): Outcome<Label> => [label, got])
  return [
    share('Repeated: precision', precision(all, 'repeated'), 0.9),
    share('Repeated: recall', recall(all, 'repeated'), 0.6),
    share('Followed: precision', precision(all, 'followed'), 0.9),
    share('Followed: recall', recall(all, 'followed'), 0.6),
  ]
}
