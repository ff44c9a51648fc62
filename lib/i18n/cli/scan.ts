import { counted, defineWords } from '../words'

export const scanWords = defineWords({
  en: {
    scan: "Find what is worth a learning in this project's past sessions",
    progress: (done: number, total: number) => `Reading: ${done} of ${total} MB`,
    columns: ['Times', 'Last', 'Kind', 'Lead'],
    kinds: {
      correction: 'You said',
      fix: 'A failure and its fix',
      lesson: 'A noted lesson',
      review: 'Reviewers wrote',
    },
    reviews: {
      option: "Read this repository's pull-request comments instead, through your gh",
      progress: (comments: number) => `Reading: ${comments} comments`,
      waiting: (seconds: number) => `Waiting ${seconds} s for GitHub's rate limit.`,
      found: (comments: number, bots: number, added: number) =>
        `${counted(comments, 'comment', 'comments')} read, ${bots} by bots skipped, ${counted(added, 'new lead', 'new leads')}.`,
      truncated: 'Only the newest comments were read.',
      skipped: (count: number) => `${counted(count, 'comment', 'comments')} could not be read.`,
    },
    repeated: (kind: string, times: number) => (times > 1 ? `${kind} (${times} times)` : kind),
    fix: (command: string, error: string, steps: string[]) =>
      `Failed: ${command}\nError: ${error}\nThen worked: ${steps.join(' ; ')}`,
    noTranscripts: (project: string, folder: string) =>
      `There is no session of ${project} in ${folder}. Run this in a project in which you have used a coding agent.`,
    found: (transcripts: number, added: number) =>
      `${counted(transcripts, 'transcript', 'transcripts')} read, ${counted(added, 'new lead', 'new leads')}.`,
    skipped: (count: number) =>
      `${counted(count, 'line was', 'lines were')} damaged or too long, and skipped.`,
    next: 'Your coding agent turns them into learnings with its audit command (/lehrgeld:audit in Claude Code). Or run: lehrgeld audit',
  },
  de: {
    scan: 'In den bisherigen Sitzungen des Projekts finden, was ein Learning wert ist',
    progress: (done, total) => `Gelesen: ${done} von ${total} MB`,
    columns: ['Anzahl', 'Zuletzt', 'Art', 'Fund'],
    kinds: {
      correction: 'Du hast gesagt',
      fix: 'Ein Fehler und seine Lösung',
      lesson: 'Eine notierte Lehre',
      review: 'Reviewer schrieben',
    },
    reviews: {
      option: 'Stattdessen die Pull-Request-Kommentare des Repositorys lesen, über dein gh',
      progress: (comments) => `Gelesen: ${comments} Kommentare`,
      waiting: (seconds) => `Warte ${seconds} s wegen des Anfragelimits von GitHub.`,
      found: (comments, bots, added) =>
        `${counted(comments, 'Kommentar', 'Kommentare')} gelesen, ${bots} von Bots übersprungen, ${counted(added, 'neuer Fund', 'neue Funde')}.`,
      truncated: 'Nur die neuesten Kommentare wurden gelesen.',
      skipped: (count) => `Nicht lesbar: ${counted(count, 'Kommentar', 'Kommentare')}.`,
    },
    repeated: (kind, times) => (times > 1 ? `${kind} (${times}-mal)` : kind),
    fix: (command, error, steps) =>
      `Gescheitert: ${command}\nFehler: ${error}\nDann ging: ${steps.join(' ; ')}`,
    noTranscripts: (project, folder) =>
      `In ${folder} gibt es keine Sitzung von ${project}. Starte den Befehl in einem Projekt, in dem du einen Coding-Agenten benutzt hast.`,
    found: (transcripts, added) =>
      `${counted(transcripts, 'Verlauf', 'Verläufe')} gelesen, ${counted(added, 'neuer Fund', 'neue Funde')}.`,
    skipped: (count) =>
      `${counted(count, 'Zeile war', 'Zeilen waren')} beschädigt oder zu lang und ${count === 1 ? 'wurde' : 'wurden'} übersprungen.`,
    next: 'Dein Coding-Agent macht mit seinem Befehl audit Learnings daraus (/lehrgeld:audit in Claude Code). Oder führe aus: lehrgeld audit',
  },
})
