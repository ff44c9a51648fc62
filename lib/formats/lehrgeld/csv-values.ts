// Turns a value as the dashboard shows it, in either language, into the one that our CSV holds.
import { LANGUAGES } from '@/lib/domain/content/content'
import { fieldKey } from '@/lib/formats/input/fields'
import { learningWords as terminalWords } from '@/lib/i18n/cli/learning'
import { learningWords } from '@/lib/i18n/dashboard/learning'
import { learningPageWords } from '@/lib/i18n/dashboard/learning-page'
import { learningsWords } from '@/lib/i18n/dashboard/learnings'

/** A confidence inside each band by which the dashboard filters. */
const BANDS = { high: '0.8', medium: '0.6', low: '0.4' }
const COUNTS = ['priority', 'observations', 'timesApplied', 'timesHelped', 'timesFailed']

/** By column and shown value. */
const VALUES = new Map(
  LANGUAGES.flatMap((language) => {
    const words = learningWords[language]
    const { bands } = learningsWords[language]
    const once = [['1', learningPageWords[language].times(1)]]
    const shown: Record<string, string[][]> = {
      type: Object.entries(words.displayTypes).map(([type, { name }]) => [type, name]),
      category: Object.entries(words.categories),
      status: [words, terminalWords[language]].flatMap(({ statuses }) => Object.entries(statuses)),
      audience: Object.entries(words.audiences),
      language: Object.entries(words.languages),
      project: [['global', words.everywhere]],
      confidence: (['high', 'medium', 'low'] as const).map((band) => [BANDS[band], bands[band]]),
      ...Object.fromEntries(COUNTS.map((column) => [column, once])),
    }
    return Object.entries(shown).flatMap(([column, pairs]) =>
      pairs.map(([value = '', text = '']) => [`${column} ${fieldKey(text)}`, value] as const),
    )
  }),
)

/** Any other cell stays as it is. */
export function ownValue(column: string, cell: string): string {
  // "7 of 10", "3 times" and "3-mal".
  const count = COUNTS.includes(column) && /^(\d+)(?: ?(?:of|von|\/) ?10| times|-mal)$/i.exec(cell)
  if (count) return count[1] ?? cell
  return (cell.length < 50 && VALUES.get(`${column} ${fieldKey(cell)}`)) || cell
}
