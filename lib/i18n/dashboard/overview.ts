import { defineWords } from '../words'

export const overviewWords = defineWords({
  en: {
    title: 'Overview',
    text: (weeks: number) => `What the team has learned in ${weeks} weeks, and what works.`,
    project: 'Project',
    topic: 'Topic',
    globalRules: 'Rules for all projects',
    measures: {
      learned: { name: 'Learned', meaning: 'New learnings' },
      applied: { name: 'Applied', meaning: 'Times an agent got one' },
      prevented: { name: 'Prevented', meaning: 'Mistakes avoided' },
      repeated: { name: 'Repeated', meaning: 'Mistakes made again' },
    },
    trend: {
      same: 'unchanged',
      against: (weeks: number) => `in ${weeks} weeks`,
      explained: (weeks: number) => `The last ${weeks} weeks against the ${weeks} before them`,
    },
    outcomes: {
      title: 'Week by week',
      share: (prevented: string, known: string, percent: string) =>
        `The mistake was prevented in ${prevented} of ${known} known cases (${percent}).`,
      tooEarly: 'Too early to tell. Once agents meet learnings, you see here what came of it.',
      asTable: 'All numbers as a table',
      week: 'Week',
    },
    waiting: {
      reviewer: 'Waiting for you',
      member: 'Your open proposals',
      review: 'Open the inbox',
      more: (count: string) => `and ${count} more`,
      noneReviewer: 'Nothing needs a decision. New proposals appear here.',
      noneMember: 'None of your proposals is waiting for a review.',
    },
    rankings: {
      repeating: {
        text: 'The agent was told and did it anyway. Reword them, or make them a hold.',
        none: 'No mistake keeps coming back.',
        figure: (repeated: string, known: string) => `${repeated} of ${known} times repeated`,
      },
      payingOff: {
        text: 'They have prevented their mistake most often, and reliably.',
        none: 'No learning has enough outcomes yet.',
        figure: (prevented: string, known: string) => `${prevented} of ${known} times prevented`,
      },
      onlyCosting: {
        text: 'Often given, with no sign of use. Narrow them down, or archive them.',
        none: 'No learning takes up room in vain.',
        figure: (tokens: string, shown: string) => `${tokens} tokens in ${shown} deliveries`,
      },
    },
    breakdowns: { project: 'By project', topic: 'By topic', others: 'Others' },
    nothing: 'Nothing happened here in these weeks.',
    sessions: {
      title: 'Sessions',
      text: 'Sums over the linked projects. Who was working is never counted.',
      anyTopic: 'Sessions have no topic, so that filter does not apply here.',
      none: 'Sessions are counted once a laptop works in a linked project.',
      sessions: {
        name: 'Sessions',
        meaning: (successes: string) => `${successes} times “well done”`,
      },
      corrections: { name: 'Corrections', meaning: (each: string) => `${each} per session` },
      captured: { name: 'Captured', meaning: 'Learnings from sessions' },
      errorsResolved: { name: 'Errors resolved', meaning: (met: string) => `Of ${met} met` },
    },
    firstSteps: {
      welcome: 'Once your team has its first learnings, you see here whether they work.',
      title: 'First steps',
      invite: {
        title: 'Invite your team',
        text: 'Everyone gets a link of their own. Reviewers decide what the team’s agents learn.',
        action: 'Invite people',
      },
      connect: {
        title: 'Connect a laptop',
        text: 'From then on, a correction to a coding agent can become a learning for everyone.',
        action: 'Show me how',
      },
      bring: {
        title: 'Import what you have',
        text: 'The rules of a CLAUDE.md, a spreadsheet, or the files of another tool.',
        action: 'Import a file',
      },
    },
  },
  de: {
    title: 'Überblick',
    text: (weeks) => `Was das Team in ${weeks} Wochen gelernt hat und was wirkt.`,
    project: 'Projekt',
    topic: 'Thema',
    globalRules: 'Regeln für alle Projekte',
    measures: {
      learned: { name: 'Gelernt', meaning: 'Neue Learnings' },
      applied: { name: 'Angewendet', meaning: 'An Agenten gegeben' },
      prevented: { name: 'Verhindert', meaning: 'Fehler, die ausblieben' },
      repeated: { name: 'Wiederholt', meaning: 'Fehler, die wiederkamen' },
    },
    trend: {
      same: 'unverändert',
      against: (weeks) => `in ${weeks} Wochen`,
      explained: (weeks) => `Die letzten ${weeks} Wochen im Vergleich zu den ${weeks} davor`,
    },
    outcomes: {
      title: 'Woche für Woche',
      share: (prevented, known, percent) =>
        `In ${prevented} von ${known} bekannten Fällen wurde der Fehler verhindert (${percent}).`,
      tooEarly:
        'Noch zu früh für ein Urteil. Sobald Agenten Learnings bekommen, siehst du hier, was daraus wurde.',
      asTable: 'Alle Zahlen als Tabelle',
      week: 'Woche',
    },
    waiting: {
      reviewer: 'Wartet auf dich',
      member: 'Deine offenen Vorschläge',
      review: 'Zum Eingang',
      more: (count) => `und ${count} weitere`,
      noneReviewer: 'Nichts ist zu entscheiden. Neue Vorschläge erscheinen hier.',
      noneMember: 'Keiner deiner Vorschläge wartet auf eine Prüfung.',
    },
    rankings: {
      repeating: {
        text: 'Der Agent wusste es und tat es trotzdem. Formuliere sie um oder verschärfe sie.',
        none: 'Kein Fehler kommt immer wieder.',
        figure: (repeated, known) => `In ${repeated} von ${known} Fällen wiederholt`,
      },
      payingOff: {
        text: 'Sie haben ihren Fehler am häufigsten verhindert, und das zuverlässig.',
        none: 'Noch hat kein Learning genug Ergebnisse.',
        figure: (prevented, known) => `In ${prevented} von ${known} Fällen verhindert`,
      },
      onlyCosting: {
        text: 'Agenten lesen sie oft, ohne erkennbaren Nutzen. Grenze sie ein oder archiviere sie.',
        none: 'Kein Learning belegt umsonst Platz.',
        figure: (tokens, shown) => `${shown}-mal gelesen, ${tokens} Tokens`,
      },
    },
    breakdowns: { project: 'Nach Projekt', topic: 'Nach Thema', others: 'Übrige' },
    nothing: 'In diesen Wochen ist hier nichts geschehen.',
    sessions: {
      title: 'Sitzungen',
      text: 'Summen über die verknüpften Projekte. Wer gearbeitet hat, wird nie gezählt.',
      anyTopic: 'Sitzungen haben kein Thema, deshalb gilt dieser Filter hier nicht.',
      none: 'Sitzungen werden gezählt, sobald ein Laptop in einem verknüpften Projekt arbeitet.',
      sessions: { name: 'Sitzungen', meaning: (successes) => `${successes}-mal „gut gemacht“` },
      corrections: { name: 'Korrekturen', meaning: (each) => `${each} je Sitzung` },
      captured: { name: 'Erfasst', meaning: 'Learnings aus Sitzungen' },
      errorsResolved: { name: 'Fehler behoben', meaning: (met) => `Von ${met} aufgetretenen` },
    },
    firstSteps: {
      welcome: 'Sobald dein Team die ersten Learnings hat, siehst du hier, ob sie wirken.',
      title: 'Erste Schritte',
      invite: {
        title: 'Lade dein Team ein',
        text: 'Alle bekommen einen eigenen Link. Reviewer entscheiden, was die Agenten des Teams lernen.',
        action: 'Personen einladen',
      },
      connect: {
        title: 'Verbinde einen Laptop',
        text: 'Von da an kann aus einer Korrektur am Coding-Agenten ein Learning für alle werden.',
        action: 'So geht es',
      },
      bring: {
        title: 'Bring mit, was du hast',
        text: 'Die Regeln einer CLAUDE.md, eine Tabelle oder die Dateien eines anderen Werkzeugs.',
        action: 'Datei importieren',
      },
    },
  },
})
