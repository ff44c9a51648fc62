import { counted, defineWords } from '../words'

export const scanWords = defineWords({
  en: {
    scan: "Find what is worth a learning in this project's past sessions",
    progress: (done: number, total: number) => `Reading: ${done} of ${total} MB`,
    columns: ['Times', 'Last', 'Kind', 'Lead'],
    kinds: { correction: 'You said', fix: 'A failure and its fix', lesson: 'A noted lesson' },
    repeated: (kind: string, times: number) => (times > 1 ? `${kind} (${times} times)` : kind),
    fix: (command: string, error: string, steps: string[]) =>
      `Failed: ${command}\nError: ${error}\nThen worked: ${steps.join(' ; ')}`,
    noTranscripts: (project: string, folder: string) =>
      `There is no session of ${project} in ${folder}. Run this in a project in which you have used a coding agent.`,
    found: (transcripts: number, added: number) =>
      `${counted(transcripts, 'transcript', 'transcripts')} read, ${counted(added, 'new lead', 'new leads')}.`,
    skipped: (count: number) =>
      `${counted(count, 'line was', 'lines were')} damaged or too long, and skipped.`,
    next: 'To have the agent turn them into learnings, type /lehrgeld:audit in Claude Code. Or run: lehrgeld audit',
  },
  de: {
    scan: 'In den bisherigen Sitzungen des Projekts finden, was ein Learning wert ist',
    progress: (done, total) => `Gelesen: ${done} von ${total} MB`,
    columns: ['Anzahl', 'Zuletzt', 'Art', 'Fund'],
    kinds: {
      correction: 'Du hast gesagt',
      fix: 'Ein Fehler und seine Lösung',
      lesson: 'Eine notierte Lehre',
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
    next: 'Damit der Agent daraus Learnings macht, tippe /lehrgeld:audit in Claude Code. Oder führe aus: lehrgeld audit',
  },
})
