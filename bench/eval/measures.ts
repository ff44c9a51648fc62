/** What a row should get, and what it got. */
export type Outcome<Label> = [expected: Label, got: Label]

export function accuracy<Label>(outcomes: Outcome<Label>[]): number {
  return outcomes.filter(([expected, got]) => expected === got).length / outcomes.length
}

export function f1<Label>(outcomes: Outcome<Label>[], label: Label): number {
  const hits = outcomes.filter(([expected, got]) => expected === label && got === label).length
  const named = outcomes.flat().filter((one) => one === label).length
  return hits === 0 ? 0 : (2 * hits) / named
}

/** The mean F1 of the labels that are expected anywhere. */
export function macroF1<Label>(outcomes: Outcome<Label>[]): number {
  const labels = [...new Set(outcomes.map(([expected]) => expected))]
  return labels.reduce((sum, label) => sum + f1(outcomes, label), 0) / labels.length
}

/** Of the rows that got the label, the share that should have. */
export function precision<Label>(outcomes: Outcome<Label>[], label: Label): number {
  return accuracy(outcomes.filter(([, got]) => got === label)) || 0
}

/** Of the rows that should get the label, the share that did. */
export function recall<Label>(outcomes: Outcome<Label>[], label: Label): number {
  return accuracy(outcomes.filter(([expected]) => expected === label)) || 0
}
