import { defineWords } from '../words'

export const serverWords = defineWords({
  en: {
    serve: "Run the team's dashboard and sync server",
    port: 'The port; 0 takes a free one',
    host: 'The address to listen on; 0.0.0.0 is every network',
    demo: 'A throw-away team with made-up data',
    needsPort: 'It must be a whole number from 0 to 65535.',
    running: (url: string) => `Lehrgeld is running at ${url}`,
    reachedAt: (url: string) => `Your team reaches it at ${url}`,
    data: (where: string) => `Data: ${where}`,
    firstAdmin: (url: string) =>
      `Open this link to become the first admin. It works once, within 24 hours:\n  ${url}`,
    onlyThisMachine:
      'Only this machine can connect. For teammates, put a TLS proxy in front or add --host 0.0.0.0.',
    demoNote: 'This team is made up, and goes when the server stops. Sign in as:',
    accountColumns: ['Role', 'E-mail', 'Password'],
    admin: "Look after the server, on the server's machine",
    newDatabase: (file: string) =>
      `There was no database at ${file}, so this made a new one. If you meant an existing server, run it again as that server's user and with its LEHRGELD_DATA.`,
    addUser: 'Add a person without an invitation',
    role: 'What the person may do',
    name: 'The name that the team sees',
    passwordStdin: 'Read the password from standard input',
    added: (email: string, role: string) => `Added ${email} as ${role}.`,
    withoutPassword: (email: string) =>
      `They have no password yet. For a link to choose one: lehrgeld admin reset-password ${email}`,
    addToken: 'Print a device token, for `lehrgeld login URL --token`',
    readOnly: 'The token gets the rules, and can send nothing',
    deviceName: "The device's name in the dashboard",
    resetPassword: 'Print a one-time link at which a person chooses a new password',
    signOut: 'Also end their sessions, devices and old password at once',
    pathOnly:
      "Put the server's address in front. For whole links: lehrgeld admin set public_url URL",
    set: 'Change a team setting; "" puts the default back',
    saved: (key: string) => `Saved ${key}. A running server follows it at once.`,
    backup: 'Write all data to one file, also while the server runs',
    backedUp: (path: string) => `Backed up to ${path}`,
    restore: 'Replace all data by a backup',
    yes: 'Do not ask first',
    confirmRestore: (path: string) => `Replace all of the server's data by ${path}? [y/N]`,
    notRestored: 'Nothing was changed.',
    restored:
      'Restored. People, passwords and devices are as they were then: repeat any later deactivation.',
    purgesKept: (count: number) =>
      `What was deleted for good stays deleted; learnings left out of the backup: ${count}.`,
    purgesUnknown:
      'No data was here to tell what was deleted for good after the backup: delete it again.',
    replacedData: (file: string) => `The replaced data is in ${file}`,
  },
  de: {
    serve: 'Dashboard und Sync-Server des Teams starten',
    port: 'Der Port; 0 nimmt einen freien',
    host: 'Die Adresse, auf der der Server lauscht; 0.0.0.0 ist jedes Netz',
    demo: 'Ein Wegwerf-Team mit erfundenen Daten',
    needsPort: 'Erlaubt ist eine ganze Zahl von 0 bis 65535.',
    running: (url) => `Lehrgeld läuft unter ${url}`,
    reachedAt: (url) => `Dein Team erreicht es unter ${url}`,
    data: (where) => `Daten: ${where}`,
    firstAdmin: (url) =>
      `Öffne diesen Link, um der erste Admin zu werden. Er gilt einmal und 24 Stunden lang:\n  ${url}`,
    onlyThisMachine:
      'Nur dieser Rechner kann sich verbinden. Für dein Team brauchst du einen TLS-Proxy davor oder --host 0.0.0.0.',
    demoNote:
      'Dieses Team ist erfunden und verschwindet, wenn der Server endet. Melde dich an als:',
    accountColumns: ['Rolle', 'E-Mail', 'Passwort'],
    admin: 'Den Server verwalten, auf dessen Rechner',
    newDatabase: (file) =>
      `Unter ${file} lag keine Datenbank, also wurde eine neue angelegt. War ein bestehender Server gemeint, wiederhole den Befehl als dessen Benutzer und mit dessen LEHRGELD_DATA.`,
    addUser: 'Eine Person ohne Einladung anlegen',
    role: 'Was die Person darf',
    name: 'Der Name, den das Team sieht',
    passwordStdin: 'Das Passwort von der Standardeingabe lesen',
    added: (email, role) => `${email} ist als ${role} angelegt.`,
    withoutPassword: (email) =>
      `Ein Passwort fehlt noch. Einen Link dafür gibt es mit: lehrgeld admin reset-password ${email}`,
    addToken: 'Ein Geräte-Token ausgeben, für `lehrgeld login URL --token`',
    readOnly: 'Das Token bekommt die Regeln und kann nichts senden',
    deviceName: 'Der Name des Geräts im Dashboard',
    resetPassword: 'Einen Einmal-Link ausgeben, mit dem eine Person ein neues Passwort wählt',
    signOut: 'Auch ihre Sitzungen, Geräte und ihr altes Passwort sofort beenden',
    pathOnly:
      'Setze die Adresse des Servers davor. Für vollständige Links: lehrgeld admin set public_url URL',
    set: 'Eine Team-Einstellung ändern; "" stellt den Standard wieder her',
    saved: (key) => `${key} ist gespeichert. Ein laufender Server richtet sich sofort danach.`,
    backup: 'Alle Daten in eine Datei sichern, auch bei laufendem Server',
    backedUp: (path) => `Gesichert in ${path}`,
    restore: 'Alle Daten durch eine Sicherung ersetzen',
    yes: 'Nicht vorher fragen',
    confirmRestore: (path) => `Alle Daten des Servers durch ${path} ersetzen? [j/N]`,
    notRestored: 'Nichts wurde geändert.',
    restored:
      'Wiederhergestellt. Personen, Passwörter und Geräte sind wie damals: Wiederhole spätere Deaktivierungen.',
    purgesKept: (count) =>
      `Was später endgültig gelöscht wurde, bleibt gelöscht; ausgelassene Learnings der Sicherung: ${count}.`,
    purgesUnknown:
      'Hier lagen keine Daten, die zeigen, was nach der Sicherung endgültig gelöscht wurde: Lösche es erneut.',
    replacedData: (file) => `Die ersetzten Daten liegen in ${file}`,
  },
})
