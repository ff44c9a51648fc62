import { defineWords } from '@/lib/i18n/words'

export const importWords = defineWords({
  en: {
    titles: {
      reading: 'Reading the file',
      ready: 'Check the import',
      storing: 'Importing',
      comparing: 'Imported',
      done: 'Imported',
      discarded: 'This import is not here',
    },
    files: (count: number) => `${count} files`,
    formats: {
      lehrgeld: 'Lehrgeld export',
      csv: 'Spreadsheet',
      'team-file': 'Team file',
      cortex: 'Cortex database',
      'knowledge-base': 'Cortex knowledge base',
      'learning-db': 'learning-db database',
      'patterns-db': 'Database of error patterns',
      retro: 'Retro notes',
      'lessons-learned': 'lessons-learned',
      feedback: 'Corrections of skills',
      'agent-rules': 'Rules for an agent',
    },
    outcomes: {
      new: { name: 'New', meaning: 'The team does not have it yet.' },
      changed: { name: 'Changed', meaning: 'Known, but the file says something else.' },
      known: { name: 'Known', meaning: 'Already here; it stays as it is.' },
      refused: { name: 'Refused', meaning: 'Left out, for the cause given.' },
      removed: {
        name: 'Removed',
        meaning: 'No longer in its file. It is archived, or proposed for that.',
      },
      skipped: { name: 'Skipped', meaning: 'Not taken for a rule. You can import it after all.' },
    },
    skipReasons: {
      description: 'Description',
      command: 'List of commands',
      code: 'Code sample',
      comment: 'Comment',
    },
    take: 'Import too',
    taken: 'It will be imported too.',
    policies: {
      review:
        'Nothing is saved yet. New learnings will go to the inbox in your name, and so will changes to published ones.',
      move: 'Nothing is saved yet. This server has no learnings, so your team moves in as it was: published learnings stay published, with their authors and counts, and restricted projects stay restricted. People get their learnings back when they join with the same e-mail address.',
      author:
        'Nothing is saved yet. New hints for a project will be published at once, in your name. All else goes to the inbox, as do changes to published learnings.',
    },
    nothingToDo: 'There is nothing to import: no row is new or changed.',
    leftOut: (count: string) =>
      `Sessions and corrections of skills (${count}) are left out. “lehrgeld import” takes them over on your laptop.`,
    ignoredColumns: (headings: string) =>
      `These columns mean nothing to Lehrgeld and are ignored: ${headings}`,
    rows: 'Rows of the file',
    columns: {
      row: 'Row',
      outcome: 'Result',
      learning: 'Learning or cause',
      project: 'Project',
      fingerprint: 'Fingerprint',
    },
    atOnce: 'Published at once',
    noRows: 'No row has this result.',
    confirm: (count: string, isOne: boolean) =>
      `Import ${count} ${isOne ? 'learning' : 'learnings'}`,
    discard: 'Discard',
    progress: {
      reading: 'Comparing each row with what the team has. Nothing is saved yet.',
      storing: 'Saving the learnings. You can leave this page; the import will be completed.',
      comparing:
        'All is saved. Now looking for similar and opposite rules; you can leave this page.',
      of: (done: string, total: string) => `${done} of ${total} rows`,
    },
    done: 'The import is complete. What needs a review, and any similar or opposite rules, are in the inbox.',
    toInbox: 'Open the inbox',
    toLearnings: 'Show the learnings',
  },
  de: {
    titles: {
      reading: 'Die Datei wird gelesen',
      ready: 'Import prüfen',
      storing: 'Der Import läuft',
      comparing: 'Importiert',
      done: 'Importiert',
      discarded: 'Diesen Import gibt es hier nicht',
    },
    files: (count) => `${count} Dateien`,
    formats: {
      lehrgeld: 'Export von Lehrgeld',
      csv: 'Tabelle',
      'team-file': 'Team-Datei',
      cortex: 'Datenbank von Cortex',
      'knowledge-base': 'Wissensbasis von Cortex',
      'learning-db': 'Datenbank von learning-db',
      'patterns-db': 'Datenbank mit Fehlermustern',
      retro: 'Retro-Notizen',
      'lessons-learned': 'lessons-learned',
      feedback: 'Korrekturen an Skills',
      'agent-rules': 'Regeln für einen Agenten',
    },
    outcomes: {
      new: { name: 'Neu', meaning: 'Das Team hat es noch nicht.' },
      changed: { name: 'Geändert', meaning: 'Bekannt, aber in der Datei steht etwas anderes.' },
      known: { name: 'Bekannt', meaning: 'Schon da; es bleibt, wie es ist.' },
      refused: { name: 'Abgewiesen', meaning: 'Bleibt weg, der Grund steht dabei.' },
      removed: {
        name: 'Entfernt',
        meaning: 'Nicht mehr in seiner Datei. Es wird archiviert oder dafür vorgeschlagen.',
      },
      skipped: {
        name: 'Übersprungen',
        meaning: 'Gilt nicht als Regel. Du kannst es trotzdem importieren.',
      },
    },
    skipReasons: {
      description: 'Beschreibung',
      command: 'Befehlsliste',
      code: 'Codebeispiel',
      comment: 'Kommentar',
    },
    take: 'Auch importieren',
    taken: 'Es wird mit importiert.',
    policies: {
      review:
        'Noch ist nichts gespeichert. Neue Learnings kommen in deinem Namen in den Eingang, ebenso Änderungen an veröffentlichten.',
      move: 'Noch ist nichts gespeichert. Auf diesem Server gibt es keine Learnings, daher zieht dein Team ein, wie es war: Veröffentlichtes bleibt veröffentlicht, mit Namen und Zählern, und beschränkte Projekte bleiben beschränkt. Wer mit derselben E-Mail-Adresse beitritt, bekommt die eigenen Learnings zurück.',
      author:
        'Noch ist nichts gespeichert. Neue Hinweise für ein Projekt werden sofort in deinem Namen veröffentlicht. Alles andere kommt in den Eingang, ebenso Änderungen an veröffentlichten Learnings.',
    },
    nothingToDo: 'Es gibt nichts zu importieren: Keine Zeile ist neu oder geändert.',
    leftOut: (count) =>
      `Sitzungen und Korrekturen an Skills (${count}) bleiben weg. „lehrgeld import“ übernimmt sie auf deinem Laptop.`,
    ignoredColumns: (headings) =>
      `Diese Spalten kennt Lehrgeld nicht, sie werden nicht übernommen: ${headings}`,
    rows: 'Zeilen der Datei',
    columns: {
      row: 'Zeile',
      outcome: 'Ergebnis',
      learning: 'Learning oder Grund',
      project: 'Projekt',
      fingerprint: 'Fingerabdruck',
    },
    atOnce: 'Sofort veröffentlicht',
    noRows: 'Keine Zeile hat dieses Ergebnis.',
    confirm: (count, isOne) => `${count} ${isOne ? 'Learning' : 'Learnings'} importieren`,
    discard: 'Verwerfen',
    progress: {
      reading: 'Jede Zeile wird mit dem verglichen, was das Team hat. Noch ist nichts gespeichert.',
      storing:
        'Die Learnings werden gespeichert. Du kannst die Seite verlassen; der Import wird zu Ende geführt.',
      comparing:
        'Alles ist gespeichert. Jetzt werden ähnliche und gegensätzliche Regeln gesucht; du kannst die Seite verlassen.',
      of: (done, total) => `${done} von ${total} Zeilen`,
    },
    done: 'Der Import ist abgeschlossen. Was geprüft werden muss, liegt im Eingang, ebenso ähnliche und gegensätzliche Regeln.',
    toInbox: 'Zum Eingang',
    toLearnings: 'Learnings ansehen',
  },
})
