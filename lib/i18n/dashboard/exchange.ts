import { defineWords } from '../words'

export const exchangeWords = defineWords({
  en: {
    title: 'Exchange',
    text: 'Bring in what you have written down elsewhere, and take everything out again.',
    upload: {
      title: 'Import',
      text: 'You see what would happen to each row before anything is saved.',
      drop: 'Drop a file here, or choose one',
      several: (megabytes: number) =>
        `Several at once are fine, up to ${megabytes} MB in all. Lehrgeld’s own export may be larger.`,
      others: 'Drop or choose again to replace',
      andMore: (count: number) => `and ${count} more`,
      known:
        'Lehrgeld reads its own JSON and CSV, the rules of a CLAUDE.md or AGENTS.md, and the files and databases of Cortex, learning-db and lessons-learned.',
      chooseFolder: 'Find the rule files in a checkout',
      folderHint:
        'Choose the top folder of a repository. Only its rule files are sent, and each keeps its folder.',
      noRuleFiles: 'This folder holds no rule file, such as CLAUDE.md or AGENTS.md.',
      noProject: 'Name the project that this checkout belongs to.',
      project: 'Project for rows that name none',
      projectHint: 'Choose or type one. Left empty, they apply to all projects.',
      check: 'Show the preview',
      sending: 'Sending the file',
      noFile: 'Choose a file first.',
      open: 'You have an import that is not finished.',
      resume: 'Go to it',
    },
    download: {
      title: 'Export',
      text: 'The file holds only what you can see here.',
      format: 'Format',
      formats: {
        lehrgeld: {
          name: 'Everything (JSON)',
          meaning: 'Loses nothing: with revisions, counts and archived learnings.',
        },
        csv: { name: 'Spreadsheet (CSV)', meaning: 'Opens in Excel, and can be imported again.' },
        markdown: { name: 'Document (Markdown)', meaning: 'For reading, sorted by topic.' },
        team: {
          name: 'Team file',
          meaning: 'Published, trusted learnings, to share through git or with Cortex.',
        },
        agents: {
          name: 'Rules for other agents',
          meaning: 'Published, trusted learnings, as a block for AGENTS.md.',
        },
      },
      project: 'Project',
      everything: 'Everything',
      onlyGlobal: 'Only the rules for all projects',
      withGlobal: 'With the rules for all projects',
      confidence: 'Confidence',
      any: 'Any',
      atLeast: (confidence: string) => `${confidence} or more`,
      language: 'Language',
      submit: 'Download',
    },
  },
  de: {
    title: 'Austausch',
    text: 'Bring mit, was du anderswo aufgeschrieben hast, und nimm alles wieder mit.',
    upload: {
      title: 'Importieren',
      text: 'Bevor etwas gespeichert wird, siehst du, was mit jeder Zeile geschähe.',
      drop: 'Datei hier ablegen oder auswählen',
      several: (megabytes) =>
        `Auch mehrere auf einmal, zusammen bis ${megabytes} MB. Der Export von Lehrgeld darf größer sein.`,
      others: 'Zum Ersetzen neu ablegen oder auswählen',
      andMore: (count) => `und ${count} weitere`,
      known:
        'Lehrgeld liest sein eigenes JSON und CSV, die Regeln einer CLAUDE.md oder AGENTS.md sowie die Dateien und Datenbanken von Cortex, learning-db und lessons-learned.',
      chooseFolder: 'Regeldateien in einem Checkout suchen',
      folderHint:
        'Wähle den obersten Ordner eines Repositorys. Gesendet werden nur seine Regeldateien, jede mit ihrem Ordner.',
      noRuleFiles: 'In diesem Ordner liegt keine Regeldatei wie CLAUDE.md oder AGENTS.md.',
      noProject: 'Nenne das Projekt, zu dem dieser Checkout gehört.',
      project: 'Projekt für Zeilen, die keines nennen',
      projectHint:
        'Wähle eines oder tippe es ein. Bleibt das Feld leer, gelten sie in allen Projekten.',
      check: 'Vorschau zeigen',
      sending: 'Die Datei wird gesendet',
      noFile: 'Wähle zuerst eine Datei aus.',
      open: 'Ein Import von dir ist noch nicht abgeschlossen.',
      resume: 'Zum Import',
    },
    download: {
      title: 'Exportieren',
      text: 'Die Datei enthält nur, was du hier sehen kannst.',
      format: 'Format',
      formats: {
        lehrgeld: {
          name: 'Alles (JSON)',
          meaning: 'Verlustfrei: mit Fassungen, Zählern und archivierten Learnings.',
        },
        csv: {
          name: 'Tabelle (CSV)',
          meaning: 'Öffnet sich in Excel und lässt sich wieder importieren.',
        },
        markdown: { name: 'Dokument (Markdown)', meaning: 'Zum Lesen, nach Themen sortiert.' },
        team: {
          name: 'Team-Datei',
          meaning: 'Veröffentlichte, bewährte Learnings, für Git und für Cortex.',
        },
        agents: {
          name: 'Regeln für andere Agenten',
          meaning: 'Veröffentlichte, bewährte Learnings als Block für AGENTS.md.',
        },
      },
      project: 'Projekt',
      everything: 'Alles',
      onlyGlobal: 'Nur die Regeln für alle Projekte',
      withGlobal: 'Mit den Regeln für alle Projekte',
      confidence: 'Verlässlichkeit',
      any: 'Beliebig',
      atLeast: (confidence) => `${confidence} oder mehr`,
      language: 'Sprache',
      submit: 'Herunterladen',
    },
  },
})
