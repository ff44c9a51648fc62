import { defineWords } from '../words'

/** The argument parser's own phrases, which it has in English only. */
const PARSER_IN_GERMAN: [RegExp, string][] = [
  [/^Usage:$/, 'Aufruf:'],
  [/^Options:$/, 'Optionen:'],
  [/^Arguments:$/, 'Argumente:'],
  [/^Commands:$/, 'Befehle:'],
  [/\bchoices: /, 'zur Wahl: '],
  [/\bdefault: /, 'Vorgabe: '],
  [/\benv: /, 'Variable: '],
  [/^error: /, 'Fehler: '],
  [/unknown command/, 'unbekannter Befehl'],
  [/unknown option/, 'unbekannte Option'],
  [/missing required argument/, 'es fehlt das Argument'],
  [/required option ('.*') not specified/, 'es fehlt die Option $1'],
  [/option ('.*') argument missing/, 'der Option $1 fehlt ihr Wert'],
  [/option ('.*') argument ('.*') is invalid/, 'die Option $1 nimmt $2 nicht an'],
  [/option ('.*') value ('.*') from env ('.*') is invalid/, 'die Variable $3 nimmt $2 nicht an'],
  [/command-argument value ('.*') is invalid for argument ('.*')/, '$1 passt nicht als $2'],
  [/option ('.*') cannot be used with option ('.*')/, '$1 geht nicht zusammen mit $2'],
  [/too many arguments.*Expected (\d+) arguments? but got (\d+)/, '$2 Argumente statt $1'],
  [/Allowed choices are/, 'Zur Wahl stehen'],
  [/Did you mean one of/, 'Meintest du eines von'],
  [/Did you mean/, 'Meintest du'],
]

export const programWords = defineWords({
  en: {
    description: "Correct your coding agent once, and every teammate's agent knows.",
    version: 'Print the version',
    help: 'Show help',
    json: 'Print one JSON value and nothing else',
    examples: 'Examples:',
    helpHint: 'Add --help to see how it is used.',
    firstSteps: '\nNew here? Run `lehrgeld setup`, then correct your agent as you always do.',
    groups: {
      hosts: 'Coding agents:',
      learnings: 'Learnings:',
      deciding: 'Deciding:',
      files: 'Files and skills:',
      team: 'Team:',
      server: 'Server:',
      settings: 'Settings:',
    },
    fromCommander: (text: string) => text,
    needsFraction: 'Give a number from 0 to 1, such as 0.7.',
    needsWholeNumber: 'Give a whole number.',
    failed: (cause: string) =>
      `That failed: ${cause}\nRun it again with LEHRGELD_DEBUG=1 to see where.`,
    storeFailed: (path: string, cause: string) =>
      `The store ${path} cannot be used: ${cause}\n\`lehrgeld doctor\` says what to do.`,
    knowledgeBaseUnwritten: (cause: string) =>
      `The learning is saved, but knowledge-base.md could not be written (${cause}). The next command tries again.`,
  },
  de: {
    description: 'Korrigiere deinen Coding-Agenten einmal, und jeder Agent im Team weiß es.',
    version: 'Die Version ausgeben',
    help: 'Die Hilfe zeigen',
    json: 'Genau einen JSON-Wert ausgeben',
    examples: 'Beispiele:',
    helpHint: 'Mit --help siehst du, wie es geht.',
    firstSteps:
      '\nNeu hier? Führe `lehrgeld setup` aus und korrigiere deinen Agenten dann wie gewohnt.',
    groups: {
      hosts: 'Coding-Agenten:',
      learnings: 'Learnings:',
      deciding: 'Entscheiden:',
      files: 'Dateien und Skills:',
      team: 'Team:',
      server: 'Server:',
      settings: 'Einstellungen:',
    },
    fromCommander: (text) =>
      PARSER_IN_GERMAN.reduce((done, [english, german]) => done.replace(english, german), text),
    needsFraction: 'Gib eine Zahl von 0 bis 1 an, etwa 0,7.',
    needsWholeNumber: 'Gib eine ganze Zahl an.',
    failed: (cause) => `Das ist fehlgeschlagen: ${cause}\nMit LEHRGELD_DEBUG=1 siehst du, wo.`,
    storeFailed: (path, cause) =>
      `Der Speicher ${path} ist nicht nutzbar: ${cause}\n\`lehrgeld doctor\` sagt, was zu tun ist.`,
    knowledgeBaseUnwritten: (cause) =>
      `Das Learning ist gespeichert, aber knowledge-base.md ließ sich nicht schreiben (${cause}). Der nächste Befehl versucht es erneut.`,
  },
})

export type CommandGroup = keyof typeof programWords.en.groups
