import { accuracy, type Outcome } from './measures'
import { askProduct } from './product'
import { share, type Result } from './results'
import { readRows } from './rows'

/** What comes at the prompt of each task, on a laptop that holds the rules of that task's project. */
export function taskRecall(folder: string): Result[] {
  const { learnings, tasks } = readRows(folder, 'recall.json')[0]!
  const fitting: Outcome<boolean>[] = []
  const found: Outcome<boolean>[] = []
  const silent: Outcome<boolean>[] = []
  for (const project of new Set(tasks.map((task) => task.project))) {
    const asked = tasks.filter((task) => task.project === project)
    const answers = askProduct(
      asked.map(({ prompt }) => ({ prompt })),
      learnings
        .filter((learning) => learning.project === project)
        .map(({ slug, rule }) => ({ slug, summary: rule })),
    )
    asked.forEach(({ relevant }, at) => {
      const fits = (answers[at]?.learnings ?? []).map((slug) => relevant.includes(slug))
      fitting.push(...fits.map((fit): Outcome<boolean> => [true, fit]))
      if (relevant.length === 0) silent.push([true, fits.length === 0])
      else found.push([true, fits.includes(true)])
    })
  }
  return [
    share('Tasks: deliveries that fit', accuracy(fitting) || 0, 0.5),
    share('Tasks: with a hit', accuracy(found) || 0, 0.45),
    share('Tasks: silent when none fits', accuracy(silent) || 0, 0.8),
  ]
}
