import { defineWords } from '../words'

export const auditWords = defineWords({
  en: {
    audit: 'Walk through what waits for your decision',
    nothingOpen: 'Nothing waits for you in this project.',
    done: 'That was all.',
    otherKeys: 'Enter: later   q: quit',
    why: 'Why should it not be a rule?',
    task: 'The task',
    teamDecides: (slug: string) =>
      `${slug} is the team's rule. Your next sync asks to retire it, and it applies until that is granted.`,
    titles: {
      pending: 'Not yet decided',
      proposals: 'Proposed from what happened',
      conflicts: 'Rules that contradict each other',
      duplicates: 'Rules that say the same',
      promotions: 'The same rule in several projects',
      leads: 'Never saved as a learning',
    },
    howTo: {
      pending: 'lehrgeld approve NAME, or lehrgeld reject NAME --reason …',
      proposals: 'lehrgeld accept NAME, or lehrgeld decline NAME',
      conflicts: 'lehrgeld archive NAME --reason …',
      duplicates: 'lehrgeld merge KEPT COPY',
      promotions: 'lehrgeld promote NAME',
      leads:
        'Your coding agent writes them up with its audit command (/lehrgeld:audit in Claude Code).',
    },
    answers: {
      approve: 'Make it a fixed rule',
      reject: 'Keep it as my own note',
      discard: 'Discard it',
      keepOnly: (slug: string) => `Keep only ${slug}`,
      keepAndApprove: (slug: string) => `Keep only ${slug}, and make it a fixed rule`,
      keepAll: 'Keep them all, and do not ask again',
      mergeInto: (slug: string) => `Merge them into ${slug}`,
      promote: (type: string, slug: string) =>
        `Make one global rule (${type}) in the words of ${slug}`,
      write: 'Write it up now',
    },
    reasons: {
      discarded: 'Discarded in an audit.',
      contradicted: (slug: string) => `It contradicted ${slug}, which was kept.`,
    },
  },
  de: {
    audit: 'Durchgehen, was auf deine Entscheidung wartet',
    nothingOpen: 'In diesem Projekt wartet nichts auf dich.',
    done: 'Das war alles.',
    otherKeys: 'Enter: später   q: beenden',
    why: 'Warum soll es keine Regel werden?',
    task: 'Die Aufgabe',
    teamDecides: (slug) =>
      `${slug} ist eine Regel des Teams. Dein nächster Abgleich beantragt, sie auszumustern; bis dahin gilt sie weiter.`,
    titles: {
      pending: 'Noch nicht entschieden',
      proposals: 'Vorschläge aus der Praxis',
      conflicts: 'Regeln, die sich widersprechen',
      duplicates: 'Regeln, die dasselbe sagen',
      promotions: 'Dieselbe Regel in mehreren Projekten',
      leads: 'Nie als Learning gespeichert',
    },
    howTo: {
      pending: 'lehrgeld approve NAME oder lehrgeld reject NAME --reason …',
      proposals: 'lehrgeld accept NAME oder lehrgeld decline NAME',
      conflicts: 'lehrgeld archive NAME --reason …',
      duplicates: 'lehrgeld merge BLEIBT KOPIE',
      promotions: 'lehrgeld promote NAME',
      leads:
        'Dein Coding-Agent schreibt mit seinem Befehl audit Learnings daraus (/lehrgeld:audit in Claude Code).',
    },
    answers: {
      approve: 'Zur festen Regel machen',
      reject: 'Als eigene Notiz behalten',
      discard: 'Verwerfen',
      keepOnly: (slug) => `Nur ${slug} behalten`,
      keepAndApprove: (slug) => `Nur ${slug} behalten und zur festen Regel machen`,
      keepAll: 'Alle behalten und nicht mehr fragen',
      mergeInto: (slug) => `In ${slug} zusammenführen`,
      promote: (type, slug) => `Eine globale Regel (${type}) im Wortlaut von ${slug} daraus machen`,
      write: 'Jetzt aufschreiben',
    },
    reasons: {
      discarded: 'Beim Durchsehen verworfen.',
      contradicted: (slug) => `Es widersprach ${slug}, das behalten wurde.`,
    },
  },
})
