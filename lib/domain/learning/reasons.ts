import type { Sentence } from '@/lib/domain/refusal'

/** Why a decision archived a learning. It stores the English sentence; `reasonIn` gives either. */
export const DECISION_REASONS = {
  merged: {
    en: 'Merged into a learning that says the same.',
    de: 'Mit einem Learning zusammengeführt, das dasselbe sagt.',
  },
  promoted: {
    en: 'Replaced by a rule for all projects.',
    de: 'Durch eine Regel für alle Projekte ersetzt.',
  },
  demoted: {
    en: 'No longer a rule for all projects: each has its own copy back.',
    de: 'Keine Regel für alle Projekte mehr: Jedes hat seine eigene Fassung zurück.',
  },
  overruled: {
    en: 'It contradicted another rule, and the other was kept.',
    de: 'Es widersprach einer anderen Regel, und die andere wurde behalten.',
  },
  withdrawn: {
    en: 'Its author withdrew it from the team file.',
    de: 'Wer es geteilt hat, hat es aus der Team-Datei zurückgezogen.',
  },
  leftItsFile: {
    en: 'Its rule file no longer has this rule.',
    de: 'Diese Regel steht nicht mehr in ihrer Regeldatei.',
  },
  retired: { en: 'No longer needed.', de: 'Wird nicht mehr gebraucht.' },
} satisfies Record<string, Sentence>
