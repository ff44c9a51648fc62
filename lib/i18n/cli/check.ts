import { counted, defineWords } from '../words'

export const checkWords = defineWords({
  en: {
    check: 'Try path and content triggers on what a diff adds; fail if a guard matches',
    base: 'Check what has changed since this branch left that branch or commit',
    staged: 'Check what is staged for the next commit',
    format: 'How to print the findings',
    levels: { error: 'error', warning: 'warning', note: 'note' },
    excused: (reason: string) => `Excused: ${reason}`,
    timedOut:
      'A pattern of this learning ran out of time here, and was tried on no further file. Simplify it.',
    checked: (lines: number, files: number, findings: number) =>
      `${counted(lines, 'added line', 'added lines')} in ${counted(files, 'file', 'files')} checked, ${counted(findings, 'finding', 'findings')}.`,
    binary: (count: number) =>
      `Of ${counted(count, 'binary file', 'binary files')}, only the path was checked.`,
    unreadable: (name: string, cause: string) => `The learning ${name} was not tried. ${cause}`,
    damaged: 'It is damaged; run: lehrgeld doctor',
    failed: (count: number, excuse: string) =>
      `A guard matches in ${counted(count, 'place', 'places')}. To excuse a line, put a comment with your reason on it or above it: ${excuse}: REASON`,
  },
  de: {
    check:
      'Pfad- und Inhaltsauslöser an den neuen Zeilen eines Diffs prüfen; eine Sperre lässt den Lauf scheitern',
    base: 'Prüfen, was sich seit dem Abzweigen von diesem Branch oder Commit geändert hat',
    staged: 'Prüfen, was für den nächsten Commit vorgemerkt ist',
    format: 'Wie die Treffer ausgegeben werden',
    levels: { error: 'Fehler', warning: 'Warnung', note: 'Notiz' },
    excused: (reason) => `Ausgenommen: ${reason}`,
    timedOut:
      'Ein Muster dieses Learnings brauchte hier zu lange und wurde an keiner weiteren Datei geprüft. Vereinfache es.',
    checked: (lines, files, findings) =>
      `${counted(lines, 'neue Zeile', 'neue Zeilen')} in ${counted(files, 'Datei', 'Dateien')} geprüft, ${counted(findings, 'Treffer', 'Treffer')}.`,
    binary: (count) =>
      `Von ${counted(count, 'Binärdatei', 'Binärdateien')} wurde nur der Pfad geprüft.`,
    unreadable: (name, cause) => `Das Learning ${name} wurde nicht geprüft. ${cause}`,
    damaged: 'Es ist beschädigt; führe aus: lehrgeld doctor',
    failed: (count, excuse) =>
      `Eine Sperre greift an ${counted(count, 'Stelle', 'Stellen')}. Um eine Zeile auszunehmen, schreibe in sie oder darüber einen Kommentar mit deinem Grund: ${excuse}: GRUND`,
  },
})
