import { defineWords } from '../words'

const named = (files: string[]): string =>
  files.slice(0, 3).join(', ') + (files.length > 3 ? ', …' : '')

export const headStartWords = defineWords({
  en: {
    askImport: (system: string, path: string) =>
      `${system} keeps data in ${path}. Import it? The original stays as it is. [y/N]`,
    askRules: (files: string[]) =>
      `This project has rule files (${named(files)}). Import their rules, so that each arrives at the action it is about? The files stay as they are. [y/N]`,
    rules: (files: string[]) =>
      `To have the rules in ${named(files)} arrive at the action they are about:`,
    askStarter:
      'Add the starter pack? Its learnings on Python, Node, Git, browser tests and the shell cost nothing until one fires. [y/N]',
    found: (system: string) => `To take over what ${system} has learned:`,
    scan: 'To find what you keep correcting in your past sessions of a project:',
    starter: 'To get common pitfalls of Python, Node, Git, browser tests and the shell:',
  },
  de: {
    askImport: (system, path) =>
      `${system} hat Daten in ${path}. Importieren? Das Original bleibt unverändert. [j/N]`,
    askRules: (files) =>
      `Dieses Projekt hat Regeldateien (${named(files)}). Ihre Regeln importieren, damit jede bei der passenden Aktion ankommt? Die Dateien bleiben unverändert. [j/N]`,
    rules: (files) => `So kommen die Regeln aus ${named(files)} bei der passenden Aktion an:`,
    askStarter:
      'Das Startpaket hinzufügen? Seine Learnings zu Python, Node, Git, Browsertests und Shell kosten nichts, bis eines greift. [j/N]',
    found: (system) => `So übernimmst du, was ${system} gelernt hat:`,
    scan: 'So findest du in den bisherigen Sitzungen eines Projekts, was du immer wieder korrigierst:',
    starter: 'So bekommst du häufige Stolperfallen aus Python, Node, Git, Browsertests und Shell:',
  },
})
