import { counted, defineWords } from '@/lib/i18n/words'

export const exchangeWords = defineWords({
  en: {
    import: 'Bring in learnings from a file of any known tool, or from the rule files in a folder',
    listSkipped: 'List the parts of rule files that were not taken for rules',
    take: 'Import skipped parts after all; each as FILE:LINE, separated by commas',
    skippedColumns: ['Skipped', 'Taken for', 'Text'],
    skipReasons: {
      description: 'description',
      command: 'list of commands',
      code: 'code sample',
      comment: 'comment',
    },
    skipped: (count: number) =>
      `${counted(count, 'part was', 'parts were')} skipped as no rule. List them with --skipped, and import one with --take FILE:LINE.`,
    archived: (slugs: string) => `No longer in their file, and so archived: ${slugs}`,
    retiring: (slugs: string) =>
      `No longer in their file, and so proposed to the team for archiving: ${slugs}`,
    dryRun: 'Show what would happen, and save nothing',
    approve: 'Approve what the file brings, guards included',
    progress: (done: number, total: number) => `Importing: ${done} of ${total}`,
    columns: ['Row', 'Result', 'Learning or cause'],
    outcomes: { new: 'new', known: 'known', changed: 'changed', refused: 'refused' },
    andMore: (count: number) => `… and ${count} more`,
    counts: (added: number, known: number, changed: number, refused: number) =>
      `${added} new, ${known} known, ${changed} changed, ${refused} refused.`,
    conflicting: (count: number) =>
      `${counted(count, 'new learning contradicts', 'new learnings contradict')} another. Decide with \`lehrgeld audit\`.`,
    similar: (count: number) =>
      `${counted(count, 'new learning is', 'new learnings are')} much like another. \`lehrgeld audit\` offers to merge them.`,
    uncompared: (count: number) =>
      `The import is large, so ${counted(count, 'learning was', 'learnings were')} not checked for contradictions and near-duplicates. Smaller files are checked in full.`,
    sessions: (count: number) => `${counted(count, 'session', 'sessions')} taken over.`,
    waiting: (count: number) =>
      `${counted(count, 'learning waits', 'learnings wait')} for your approval before any agent gets it: run \`lehrgeld audit\`, or import again with --approve.`,
    tidyNext: 'Type /tidy in your coding agent to have them translated and given better triggers.',
    ignoredColumns: (headings: string) => `Columns that were ignored: ${headings}`,
    setAside:
      'It was edited here too, and that text stays in force. `show` lists the file’s as a revision.',
    nothingSaved: 'This was a dry run: nothing was saved.',
    export: 'Write learnings out; by default all of them, losing nothing',
    format: 'The format; all but lehrgeld hold this project and the global learnings',
    out: 'A file instead of standard output; a team file or rule file is updated in place',
    language: 'The language of a document, or of the Excel that will open the CSV',
    written: (path: string) => `Wrote ${path}`,
    tooLargeToImport: (megabytes: number) =>
      `This export is whole, but larger than the ${megabytes} MB that an import takes. For a backup or a move, use the format lehrgeld, which has no such limit.`,
  },
  de: {
    import:
      'Learnings aus der Datei eines bekannten Werkzeugs oder aus den Regeldateien eines Ordners übernehmen',
    listSkipped: 'Die Teile von Regeldateien nennen, die nicht als Regel gelten',
    take: 'Übersprungene Teile doch importieren; jeweils als DATEI:ZEILE, durch Kommas getrennt',
    skippedColumns: ['Übersprungen', 'Gilt als', 'Text'],
    skipReasons: {
      description: 'Beschreibung',
      command: 'Befehlsliste',
      code: 'Codebeispiel',
      comment: 'Kommentar',
    },
    skipped: (count) =>
      `${counted(count, 'Teil ist keine Regel und wurde', 'Teile sind keine Regeln und wurden')} übersprungen. --skipped nennt sie, --take DATEI:ZEILE importiert einen davon.`,
    archived: (slugs) => `Nicht mehr in ihrer Datei und deshalb archiviert: ${slugs}`,
    retiring: (slugs) =>
      `Nicht mehr in ihrer Datei und deshalb dem Team zum Archivieren vorgeschlagen: ${slugs}`,
    dryRun: 'Zeigen, was geschähe, und nichts speichern',
    approve: 'Bestätigen, was die Datei bringt, auch Sperren',
    progress: (done, total) => `Import: ${done} von ${total}`,
    columns: ['Zeile', 'Ergebnis', 'Learning oder Grund'],
    outcomes: { new: 'neu', known: 'bekannt', changed: 'geändert', refused: 'abgewiesen' },
    andMore: (count) => `… und ${count} weitere`,
    counts: (added, known, changed, refused) =>
      `${added} neu, ${known} bekannt, ${changed} geändert, ${refused} abgewiesen.`,
    conflicting: (count) =>
      `${counted(count, 'neues Learning widerspricht', 'neue Learnings widersprechen')} einem anderen. Entscheide mit \`lehrgeld audit\`.`,
    similar: (count) =>
      `${counted(count, 'neues Learning ähnelt', 'neue Learnings ähneln')} einem anderen. \`lehrgeld audit\` bietet an, sie zusammenzuführen.`,
    uncompared: (count) =>
      `Der Import ist groß: ${counted(count, 'Learning blieb', 'Learnings blieben')} ohne Prüfung auf Widersprüche und Ähnlichkeit. Kleinere Dateien werden ganz geprüft.`,
    sessions: (count) => `${counted(count, 'Sitzung', 'Sitzungen')} übernommen.`,
    waiting: (count) =>
      `${counted(count, 'Learning gilt', 'Learnings gelten')} erst, wenn du bestätigst: Führe \`lehrgeld audit\` aus, oder importiere erneut mit --approve.`,
    tidyNext:
      'Tippe /tidy in deinem Coding-Agenten, damit er sie übersetzt und ihre Auslöser verbessert.',
    ignoredColumns: (headings) => `Nicht übernommene Spalten: ${headings}`,
    setAside:
      'Es wurde auch hier bearbeitet, und dieser Text gilt weiter. `show` führt den aus der Datei als Fassung auf.',
    nothingSaved: 'Das war ein Probelauf: Nichts wurde gespeichert.',
    export: 'Learnings ausgeben; ohne Angabe alle und verlustfrei',
    format: 'Das Format; außer lehrgeld enthalten alle dieses Projekt und die globalen Learnings',
    out: 'Eine Datei statt der Standardausgabe; eine Team- oder Regeldatei wird ergänzt',
    language: 'Die Sprache eines Dokuments oder des Excel, das die CSV-Datei öffnet',
    written: (path) => `${path} ist geschrieben.`,
    tooLargeToImport: (megabytes) =>
      `Dieser Export ist vollständig, aber größer als die ${megabytes} MB, die ein Import annimmt. Nimm für eine Sicherung oder einen Umzug das Format lehrgeld, für das diese Grenze nicht gilt.`,
  },
})
