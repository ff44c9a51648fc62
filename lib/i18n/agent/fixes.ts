// The text of a fix that a hook captures by itself. errors/captured.ts reads the English back.
import { defineWords } from '@/lib/i18n/words'

export const fixWords = defineWords({
  en: {
    rule: (error: string, remedy: string) => `On "${error}", ${remedy}.`,
    mistake: (attempt: string, error: string) => `${attempt} failed with this error: ${error}`,
    run: (commands: string) => `run ${commands}`,
    seeCorrection: 'use the commands that worked last time',
    instead: (commands: string) => `This worked instead: ${commands}`,
    first: (commands: string) => `It worked after running: ${commands}`,
    readAgain: {
      brief: 'read the file before editing it',
      whole:
        'Read the file as it is now, and copy the text to replace exactly, whitespace included.',
    },
    replaceAll: (parameter: string) => ({
      brief: `set ${parameter}`,
      whole: `Set ${parameter} to true if every occurrence is to change.`,
    }),
    moreContext: {
      brief: 'quote more of the text',
      whole: 'Add the lines around the text to replace, until it occurs only once.',
    },
  },
  de: {
    rule: (error, remedy) => `Bei „${error}“ ${remedy}.`,
    mistake: (attempt, error) => `${attempt} scheiterte mit diesem Fehler: ${error}`,
    run: (commands) => `${commands} ausführen`,
    seeCorrection: 'die Befehle nehmen, die zuletzt geholfen haben',
    instead: (commands) => `Stattdessen hat funktioniert: ${commands}`,
    first: (commands) => `Es funktionierte nach: ${commands}`,
    readAgain: {
      brief: 'die Datei vor dem Bearbeiten lesen',
      whole: 'Die Datei neu lesen und den zu ersetzenden Text genau übernehmen, samt Leerraum.',
    },
    replaceAll: (parameter) => ({
      brief: `${parameter} setzen`,
      whole: `${parameter} auf true setzen, wenn sich jedes Vorkommen ändern soll.`,
    }),
    moreContext: {
      brief: 'mehr vom Text angeben',
      whole: 'Die Zeilen um den zu ersetzenden Text mit angeben, bis er nur einmal vorkommt.',
    },
  },
})

export const withheldWords = defineWords({
  en: {
    withheld: (why: string) => `No agent gets this fix unless you approve it: ${why}.`,
    forbidden: (slug: string) => `it goes against the approved rule ${slug}`,
    reasons: {
      'skips-check': 'it skips a check',
      forces: 'it forces its way or deletes something',
      'weakens-security': 'it weakens security',
      'does-less': 'it does less than the command that failed',
      slip: 'it only mends a typo or a wrong path',
      'looks-around': 'the command that failed only looked around',
      'code-change': 'a change to the files mended the error',
      unrecognised: 'it is no known kind of fix (tool, flag, environment or prerequisite)',
    },
  },
  de: {
    withheld: (why) => `Kein Agent bekommt diese Lösung, solange du sie nicht freigibst: ${why}.`,
    forbidden: (slug) => `Sie verstößt gegen die freigegebene Regel ${slug}`,
    reasons: {
      'skips-check': 'Sie umgeht eine Prüfung',
      forces: 'Sie erzwingt oder löscht etwas',
      'weakens-security': 'Sie schwächt die Sicherheit',
      'does-less': 'Sie tut weniger als der gescheiterte Befehl',
      slip: 'Sie behebt nur einen Tippfehler oder einen falschen Pfad',
      'looks-around': 'Der gescheiterte Befehl hat nur etwas nachgesehen',
      'code-change': 'Eine Änderung an den Dateien hat den Fehler behoben',
      unrecognised:
        'Sie ist keine bekannte Art von Lösung (Werkzeug, Flag, Umgebung oder Vorbereitung)',
    },
  },
})
