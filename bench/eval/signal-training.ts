import { readdirSync, readFileSync } from 'node:fs'
import { clausesOf } from '@/lib/domain/signals/clauses'
import { featuresOf, type Features } from '@/lib/domain/signals/features'
import { scoresOf, type Signal, type Weight } from '@/lib/domain/signals/model'
import { partsOf } from '@/lib/domain/signals/own-words'

const FOLDER = new URL('training/', import.meta.url)
const ROUNDS = 120
const STEP = 0.5
/** Keeps weights small, so that no single word of the training rows decides. */
const SHRINKAGE = 0.1
const JOIN_EVERY = 2
const MIN_TENTHS = 3
const MIN_ROWS_PER_FEATURE = 2

interface Example {
  text: string
  label: Signal
  features: Features
}

function example(text: string, label: Signal): Example {
  const { own, pasted } = partsOf(text)
  return { text, label, features: featuresOf(clausesOf(own), pasted) }
}

/** One prompt a line, with `\n` for a line break, in files named LABEL.SUBJECT.txt. */
export function trainingExamples(): Example[] {
  return readdirSync(FOLDER)
    .sort()
    .flatMap((file) =>
      readFileSync(new URL(file, FOLDER), 'utf8')
        .split(/\r?\n/)
        .filter(Boolean)
        .map((line) => line.replaceAll('\\n', '\n'))
        .map((text) => example(text, file.split('.')[0] as Signal)),
    )
}

/** People join a verdict to the next task, and praise to a complaint; the rows mostly hold one. */
function joined(examples: Example[]): Example[] {
  const all = (label: Signal) => examples.filter((one) => one.label === label)
  const short = (label: Signal) => all(label).filter(({ text }) => /^[^\n,.]{3,45}$/.test(text))
  const questions = all('neither').filter(({ features }) => features.has('first:question'))
  const tasks = short('neither').filter(({ features }) => features.has('first:request'))
  const join = (firsts: Example[], glue: string, seconds: Example[], label: Signal) =>
    firsts
      .filter((_, index) => index % JOIN_EVERY === 0)
      .map((first, index) => `${first.text}${glue}${seconds[(index * 7) % seconds.length]?.text}`)
      .map((text) => example(text, label))
  return [
    ...join(short('success'), '. ', tasks, 'success'),
    ...join(short('correction'), '. ', tasks, 'correction'),
    ...join(short('success').slice(1), ', but ', short('correction'), 'correction'),
    ...join(tasks, '. ', short('neither'), 'neither'),
    ...join(all('neither'), '\n', all('neither').reverse(), 'neither'),
    ...join(all('neither').slice(1), '\n', questions, 'neither'),
    ...join(all('correction').slice(2), '\n', questions, 'correction'),
    ...join(all('success').slice(2), '\n', questions, 'success'),
  ]
}

function commonFeatures(examples: Example[]): string[] {
  const rows = new Map<string, number>()
  for (const { features } of examples) {
    for (const name of features.keys()) rows.set(name, (rows.get(name) ?? 0) + 1)
  }
  return [...rows].filter(([, count]) => count >= MIN_ROWS_PER_FEATURE).map(([name]) => name)
}

/** Multinomial logistic regression by AdaGrad on the whole set: the same rows give the same model. */
export function train(written: Example[]): Map<string, Weight> {
  const examples = [...written, ...joined(written)]
  const zero = (): Weight => [0, 0]
  const cells = new Map(
    commonFeatures(written).map((name) => [name, { weight: zero(), slope: zero(), past: zero() }]),
  )
  for (let round = 0; round < ROUNDS; round++) {
    for (const { features, label } of examples) {
      const scores = scoresOf(features, (name) => cells.get(name)?.weight)
      const [correction, success] = [Math.exp(scores[0]), Math.exp(scores[1])]
      const total = 1 + correction + success
      for (const [name, strength] of features) {
        const slope = cells.get(name)?.slope
        if (!slope) continue
        slope[0] += (correction / total - Number(label === 'correction')) * strength
        slope[1] += (success / total - Number(label === 'success')) * strength
      }
    }
    for (const { weight, slope, past } of cells.values()) {
      // Shrinks all three labels alike, although "neither" is held at zero.
      const mean = (weight[0] + weight[1]) / 3
      for (const side of [0, 1] as const) {
        const gradient = slope[side] + SHRINKAGE * (weight[side] - mean)
        past[side] += gradient ** 2
        weight[side] -= (STEP * gradient) / Math.sqrt(past[side] + 1e-8)
        slope[side] = 0
      }
    }
  }
  return new Map([...cells].map(([name, { weight }]) => [name, weight]))
}

/** The model as it ships: in tenths, and without the weights that hardly matter. */
export function storedWeights(weights: Map<string, Weight>): string {
  const kept = [...weights]
    .map(([name, weight]) => [name, weight.map((side) => Math.round(side * 10))] as const)
    .filter(([, tenths]) => tenths.some((side) => Math.abs(side) >= MIN_TENTHS))
  return ` ${kept
    .map(([name, tenths]) => `${name}=${tenths.join()}`)
    .sort()
    .join(' ')} `
}
