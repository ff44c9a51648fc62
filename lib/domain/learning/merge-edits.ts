// Merges two edits of a learning: `mergeFields`, and the rules for fields that depend on each other.
import { LANGUAGES, otherLanguage, type Content, type Language } from '@/lib/domain/content/content'
import { isEqual, mergeFields, type Merged } from '@/lib/domain/merge-fields'
import { problemsOf } from './validation'

/** Without a `base`, every field in which the two differ is a clash. */
export function mergeEdits(base: Content | null, mine: Content, theirs: Content): Merged<Content> {
  if (isEqual(base, theirs)) return { value: mine, clashes: [] }
  const merged = mergeFields<object>(base ? fieldsOf(base) : {}, fieldsOf(mine), fieldsOf(theirs))
  const { type, ...fields } = merged.value as ReturnType<typeof fieldsOf>
  if (!base) return { value: mine, clashes: merged.clashes }
  // One has removed the language that the other made the original.
  if (!fields.text[fields.language]) return { value: mine, clashes: [...merged.clashes, 'text'] }
  const value: Content = {
    ...fields,
    type: type[0],
    hold: type[1],
    outdated: outdatedSide(fields, base, mine, theirs),
    machineTranslated: machineSide(fields.text, mine, theirs),
  }
  return { value, clashes: [...new Set([...merged.clashes, ...brokenFields(value, mine, theirs)])] }
}

/** People choose `type` and `hold` as one. The marks on a translation follow from the merged text. */
function fieldsOf({ type, hold, outdated, machineTranslated, ...fields }: Content) {
  return { ...fields, type: [type, hold] as const }
}

/** The side that does not reflect somebody's change to the other side. */
function outdatedSide(
  { text, language }: Pick<Content, 'text' | 'language'>,
  base: Content,
  mine: Content,
  theirs: Content,
): Language | null {
  if (!LANGUAGES.every((side) => text[side])) return null
  const rewritten = [mine, theirs].filter((edit) => !isEqual(edit.text, base.text))
  if (rewritten.length === 0)
    return mergeFields(base.outdated, mine.outdated, theirs.outdated).value
  const whole = rewritten.find((edit) => isEqual(edit.text, text))
  const behind = (whole ? [whole] : rewritten).map(
    (edit) => edit.outdated ?? LANGUAGES.find((side) => !edit.text[side]),
  )
  return [otherLanguage(language), language].find((side) => behind.includes(side)) ?? null
}

/** A side stays marked while it is the model's text word for word, and nobody has checked it. */
function machineSide(text: Content['text'], ...edits: Content[]): Language | null {
  const isUnchecked = (side: Language): boolean => {
    const holders = edits.filter((edit) => text[side] && isEqual(edit.text[side], text[side]))
    return holders.length > 0 && holders.every((edit) => edit.machineTranslated === side)
  }
  return LANGUAGES.find(isUnchecked) ?? null
}

/** Two valid edits can add up to an invalid one: one makes it a guard, the other removes its trigger. */
function brokenFields(merged: Content, mine: Content, theirs: Content): string[] {
  const newToTheirs = problemsOf(merged, theirs).map(({ field }) => field)
  return problemsOf(merged, mine).flatMap(({ field }) => (newToTheirs.includes(field) ? field : []))
}
