// The text around a learning's own words. It is in the domain because reviewers approve the result.
import type { Language } from '@/lib/domain/content/content'

/** As context, as a fix for an error (earned or not yet), or as the reason for stopping a call. */
export type DeliveryMode = 'note' | 'fix' | 'unproven' | 'hold' | 'guard'

interface Wording {
  label: Record<DeliveryMode, string>
  onlyIn: string
  mistake: string
  correction: string
  advice: string
  acknowledge: string
  held: string
  guarded(slug: string): string
}

export const WORDING: Record<Language, Wording> = {
  en: {
    label: {
      note: 'Team note',
      fix: 'Team note, known fix for this error',
      unproven: 'Team note, unproven fix for this error',
      hold: 'Held back by team note',
      guard: 'Blocked by the guard in team note',
    },
    onlyIn: 'Only in',
    mistake: 'Mistake',
    correction: 'Do this',
    advice: 'Kind of fix (advice only)',
    acknowledge: 'Acknowledge in one line what you apply, naming its slug.',
    held: 'The call did not run. Follow the note; if the call is right all the same, repeat it and it will go through.',
    guarded: (slug) =>
      `The call did not run and stays blocked; do not work around it. Only the user can let it through once: lehrgeld override ${slug} --reason "…"`,
  },
  de: {
    label: {
      note: 'Team-Notiz',
      fix: 'Team-Notiz, bekannte Lösung für diesen Fehler',
      unproven: 'Team-Notiz, unbewiesene Lösung (unproven) für diesen Fehler',
      hold: 'Angehalten durch Team-Notiz',
      guard: 'Gesperrt durch Team-Notiz',
    },
    onlyIn: 'Nur in',
    mistake: 'Fehler',
    correction: 'Richtig',
    advice: 'Art der Lösung (nur ein Rat)',
    acknowledge: 'Bestätige in einer Zeile, was du anwendest, und nenne den Kurznamen.',
    held: 'Der Aufruf lief nicht. Folge der Notiz; ist der Aufruf trotzdem richtig, wiederhole ihn, dann geht er durch.',
    guarded: (slug) =>
      `Der Aufruf lief nicht und bleibt gesperrt; umgehe die Sperre nicht. Nur der Nutzer kann ihn einmal durchlassen: lehrgeld override ${slug} --reason "…"`,
  },
}
