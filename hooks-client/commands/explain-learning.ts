// A learning's triggers, tried on this machine's recent calls. Only here are the calls themselves shown.
import { replayHere } from '@/hooks-client/effect/replay'
import { flawLines } from '@/hooks-client/effect/trial-lines'
import { findLearning } from '@/hooks-client/store/learnings/find'
import type { PastCall } from '@/hooks-client/store/sessions/calls'
import { paragraphs, table } from '@/hooks-client/terminal/table'
import { paint, printable } from '@/hooks-client/terminal/text'
import { flawsOf } from '@/lib/domain/effect/flaws'
import { isBroad } from '@/lib/domain/effect/replay'
import { effectWords } from '@/lib/i18n/cli/effect'
import { replayWords } from '@/lib/i18n/effect/replay'
import type { Cli } from './cli'

const MAX_LISTED = 30

export function explainLearning(cli: Cli, name: string): void {
  const words = replayWords[cli.language]
  const learning = findLearning(cli.store, name)
  const found = replayHere(cli, learning)
  const replay = typeof found === 'string' ? null : found
  cli.print({ slug: learning.slug, flaws: flawsOf(learning.content), replay }, () =>
    paragraphs(
      ...flawLines(learning.content, cli.language).map((line) => paint.yellow(printable(line))),
      typeof found === 'string' ? words[found] : words.here(found),
      replay && isBroad(replay) && paint.yellow(words.broad),
      replay && replay.fired > 0 && matchesText(cli, replay.matches),
    ),
  )
}

function matchesText({ language }: Cli, matches: PastCall[]): string {
  const { columns, more } = effectWords[language]
  const byText = new Map<string, { at: string; times: number }>()
  for (const { at, tool, command, path } of matches) {
    const text = command ?? [tool, path].filter(Boolean).join(' ')
    const later = byText.get(text)
    byText.set(text, { at: later?.at ?? at, times: (later?.times ?? 0) + 1 })
  }
  const rows = [...byText].map(([text, { at, times }]) => [at.slice(0, 10), String(times), text])
  const listed = table([columns.last, columns.times, columns.call], rows.slice(0, MAX_LISTED))
  return rows.length > MAX_LISTED ? `${listed}\n${more(rows.length - MAX_LISTED)}` : listed
}
