import { defineWords } from '../words'

export const upgradeWords = defineWords({
  en: {
    upgrade: "Install the client of your team's server",
    force: 'Also install it if the version is the same',
    current: (version: string) => `Lehrgeld ${version} is up to date.`,
    ahead: (ours: string, theirs: string) =>
      `This machine has Lehrgeld ${ours}, and the server the older ${theirs}. Nothing was changed, since an older client may not open your store.`,
    installed: (version: string) =>
      `Installed Lehrgeld ${version}. Restart your coding agent's open sessions to use it there.`,
    wholePackage:
      'This is the whole package, with the server, and the client alone would replace it. Upgrade it the way you installed it; in a clone, run "git pull" and "npm run build".',
    notGlobal: (line: string) =>
      `This Lehrgeld is not a global npm package. In the project that holds it, run: ${line}`,
    failed: (line: string) =>
      `npm could not install it; see its message above. If rights are missing, run this as an administrator: ${line}`,
    noNpm: (line: string) => `npm was not found. Install it, then run: ${line}`,
  },
  de: {
    upgrade: 'Den Client vom Server deines Teams installieren',
    force: 'Ihn auch bei gleicher Version installieren',
    current: (version) => `Lehrgeld ${version} ist aktuell.`,
    ahead: (ours, theirs) =>
      `Dieser Rechner hat Lehrgeld ${ours}, der Server das ältere ${theirs}. Nichts wurde geändert, denn ein älterer Client kann deinen Speicher womöglich nicht öffnen.`,
    installed: (version) =>
      `Lehrgeld ${version} ist installiert. Starte offene Sitzungen deines Coding-Agenten neu, damit es auch dort gilt.`,
    wholePackage:
      'Das hier ist das ganze Paket samt Server, und der bloße Client würde es ersetzen. Aktualisiere es so, wie du es installiert hast; in einem Klon mit „git pull“ und „npm run build“.',
    notGlobal: (line) =>
      `Dieses Lehrgeld ist kein globales npm-Paket. Führe in dem Projekt, das es enthält, aus: ${line}`,
    failed: (line) =>
      `npm konnte es nicht installieren; siehe seine Meldung oben. Fehlen Rechte, führe dies als Administrator aus: ${line}`,
    noNpm: (line) => `npm wurde nicht gefunden. Installiere es und führe dann aus: ${line}`,
  },
})
