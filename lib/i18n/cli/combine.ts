import { defineWords } from '../words'

export const combineWords = defineWords({
  en: {
    merge: 'Merge duplicates into the first learning named',
    promote: 'Make one global rule of a rule that recurs in several projects',
    type: 'Take the type and triggers of the copies of this type, not of the strictest',
    switchedOff: (old: string, kept: string) => `${old} stopped calls that ${kept} lets through.`,
    demote: 'Undo a promotion',
    merged: (slug: string) => `Merged into ${slug}. The copies are archived.`,
    promoted: (slug: string) =>
      `The global rule ${slug} replaces these. The way back: lehrgeld demote ${slug}`,
    demoted: 'Each project has its own rule again.',
  },
  de: {
    merge: 'Doppelte Learnings im zuerst genannten zusammenführen',
    promote: 'Aus einer Regel, die in mehreren Projekten vorkommt, eine globale machen',
    type: 'Art und Auslöser von den Fassungen dieser Art nehmen, nicht von den strengsten',
    switchedOff: (old, kept) => `${old} hat Aufrufe aufgehalten, die ${kept} durchlässt.`,
    demote: 'Eine globale Regel wieder auf ihre Projekte verteilen',
    merged: (slug) => `In ${slug} zusammengeführt. Die Kopien sind archiviert.`,
    promoted: (slug) =>
      `Die globale Regel ${slug} ersetzt diese. Der Weg zurück: lehrgeld demote ${slug}`,
    demoted: 'Jedes Projekt hat wieder seine eigene Regel.',
  },
})
