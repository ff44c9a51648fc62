import { counted, defineWords } from '../words'

export const inboxLineWords = defineWords({
  en: {
    atStart: (what: string, url: string) =>
      `Lehrgeld: waiting in your inbox for review, as of the last sync: ${what}. ${url}`,
    label: 'Your inbox',
    empty: 'Nothing waits',
    learnings: (count: number) => counted(count, 'new learning', 'new learnings'),
    conflicts: (count: number) => counted(count, 'contradiction', 'contradictions'),
    others: (count: number) => counted(count, 'proposed change', 'proposed changes'),
  },
  de: {
    atStart: (what, url) =>
      `Lehrgeld: Das wartet in deinem Eingang auf ein Review (Stand des letzten Abgleichs): ${what}. ${url}`,
    label: 'Dein Eingang',
    empty: 'Nichts wartet',
    learnings: (count) => counted(count, 'neues Learning', 'neue Learnings'),
    conflicts: (count) => counted(count, 'Widerspruch', 'Widersprüche'),
    others: (count) => counted(count, 'Änderungsvorschlag', 'Änderungsvorschläge'),
  },
})
