import { facts, paragraphs, table } from '@/hooks-client/terminal/table'
import { paint } from '@/hooks-client/terminal/text'
import type { Tally } from '@/lib/domain/confidence/tally'
import type { Language } from '@/lib/domain/content/content'
import { RANKINGS, type Rankings } from '@/lib/domain/effect/ranking'
import {
  earlierRecord,
  ENDINGS,
  OUTCOMES_TO_TELL,
  presentRecord,
  type EffectRecord,
} from '@/lib/domain/effect/record'
import { recordWords } from '@/lib/i18n/effect/record'

export function effectText(tally: Tally, language: Language): string {
  const words = recordWords[language]
  const { shown } = tally.effect
  const [present, earlier] = [presentRecord(tally), earlierRecord(tally)]
  const total = shown ? `${words.shown(shown)}, ${words.tokens(tally.tokens)}.` : words.neverShown
  const lines = (record: EffectRecord): string => {
    const { share, known, prevented, verdict } = record
    const why = share
      ? words.share(prevented, known, share)
      : words.tooEarly(known, OUTCOMES_TO_TELL)
    const counts = ENDINGS.map((ending) => `${words.endings[ending].name} ${record[ending]}`)
    return `${words.verdicts[verdict]}. ${why}\n${counts.join(', ')}`
  }
  const periods = earlier
    ? facts([
        [words.sinceChange, lines(present)],
        [words.beforeChange, lines(earlier)],
      ])
    : shown + present.known > 0 && lines(present)
  return [paint.bold(words.title), periods, total].filter(Boolean).join('\n')
}

export function rankingsText(rankings: Rankings, language: Language): string {
  const { columns, endings, rankings: titles } = recordWords[language]
  const head = [
    columns.name,
    columns.shown,
    ...ENDINGS.map((ending) => endings[ending].name),
    columns.tokens,
  ]
  return paragraphs(
    ...RANKINGS.filter((ranking) => rankings[ranking].length > 0).map((ranking) => {
      const rows = rankings[ranking].map(({ learning, record, tokens }) =>
        [learning.slug, record.shown, ...ENDINGS.map((ending) => record[ending]), tokens].map(
          String,
        ),
      )
      return `${paint.bold(titles[ranking])}\n${table(head, rows)}`
    }),
  )
}

export function rankingsJson({ repeating, payingOff, onlyCosting }: Rankings) {
  const listed = (all: Rankings['repeating']) =>
    all.map(({ learning: { id, slug }, record, tokens }) => ({ id, slug, ...record, tokens }))
  return {
    still_repeating: listed(repeating),
    paying_off: listed(payingOff),
    only_costing: listed(onlyCosting),
  }
}
