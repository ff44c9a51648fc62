// What `setup` and `doctor` say about a coding agent.
import { defineWords } from '@/lib/i18n/words'

export const hostWords = defineWords({
  en: {
    notConnected: (file: string, host: string) =>
      `Guards are off: not connected in ${file}. Run: lehrgeld setup --host ${host}`,
    incomplete: (file: string, host: string) =>
      `Lehrgeld's entries in ${file} are missing or changed. Run: lehrgeld setup --host ${host}`,
    guardsHold: 'Guards hold.',
    answers: (file: string) =>
      `Connected in ${file}; the hook stops a trial command, and the MCP server answers.`,
    switchedOff: (setting: string, file: string) =>
      `Guards cannot be relied on: "${setting}" in ${file} switches Lehrgeld's hooks off. Change it.`,
    needsTrust:
      "Guards are off until you trust Lehrgeld's hooks. Start codex in a terminal and accept them when it asks, or type /hooks there.",
    notYetRun:
      'Support for Cursor follows its documentation and has not yet been run against it. Try a guard before you rely on it.',
  },
  de: {
    notConnected: (file, host) =>
      `Sperren sind aus: nicht verbunden in ${file}. Führe aus: lehrgeld setup --host ${host}`,
    incomplete: (file, host) =>
      `Die Einträge von Lehrgeld in ${file} fehlen oder sind verändert. Führe aus: lehrgeld setup --host ${host}`,
    guardsHold: 'Sperren greifen.',
    answers: (file) =>
      `Verbunden in ${file}; der Hook hält einen Probebefehl an, und der MCP-Server antwortet.`,
    switchedOff: (setting, file) =>
      `Auf Sperren ist kein Verlass: "${setting}" in ${file} schaltet die Hooks von Lehrgeld aus. Ändere den Eintrag.`,
    needsTrust:
      'Sperren sind aus, bis du den Hooks von Lehrgeld vertraust. Starte codex im Terminal und bestätige sie auf Nachfrage, oder tippe dort /hooks.',
    notYetRun:
      'Die Anbindung an Cursor folgt dessen Dokumentation und ist dort noch nicht gelaufen. Probiere eine Sperre aus, bevor du dich darauf verlässt.',
  },
})
