import { counted, defineWords } from '../words'

export const loginWords = defineWords({
  en: {
    login: "Connect this machine to your team's server, and link this project",
    token: 'Use this device token instead of the browser',
    noLink: 'Do not link this project',
    logout: 'Stop syncing; all learnings stay on this machine',
    link: "Sync this project with the team's server, or say which project this checkout holds",
    write: 'Also name the project and the server in .lehrgeld.json, for you to check in',
    separate: 'Make this checkout a project of its own; other checkouts keep syncing',
    needsAddress: "give the server's address; this checkout has no .lehrgeld.json that names one",
    namesake: (name: string) =>
      `Your team already has a project named ${name}. Without a remote there is no telling whether this is the same one. If it is, run: lehrgeld link ${name}`,
    chosen: (project: string) => `This checkout now holds ${project}.`,
    separated: (project: string) =>
      `This checkout now holds a project of its own, ${project}, which does not sync.`,
    written: (file: string) => `Wrote ${file}. Check it in, and every clone finds the project.`,
    unlink: 'Stop syncing a project; its learnings stay on this machine',
    share: 'Offer the team a global learning that was made in an unlinked project',
    unencrypted: (url: string) =>
      `${url} is not encrypted: others on the network can read your token and learnings.`,
    confirm: (link: string, code: string) =>
      `Open this page, and check that it shows the code ${code}:\n\n  ${link}\n\nWaiting for you to confirm…`,
    loggedIn: (url: string, email: string) => `Logged in to ${url} as ${email}.`,
    linkNext: 'Run `lehrgeld link` in each project that you want to sync.',
    linked: (project: string, offered: number) =>
      `${project} is linked.${offered > 0 ? ` ${counted(offered, 'approved learning goes', 'approved learnings go')} to the team.` : ''}`,
    loggedOut: 'Logged out. Your learnings stay on this machine.',
    wasNotLoggedIn: 'You were not logged in.',
    notRevoked:
      'The token was deleted here, but is still valid. You can revoke it on the Devices page.',
    unlinked: (project: string) =>
      `${project} no longer syncs. Its learnings stay on this machine.`,
    wasNotLinked: (project: string) => `${project} was not linked.`,
    shared: (slug: string) => `${slug} goes to the team.`,
  },
  de: {
    login: 'Diesen Rechner mit dem Server deines Teams verbinden und dieses Projekt verknüpfen',
    token: 'Dieses Geräte-Token statt des Browsers verwenden',
    noLink: 'Dieses Projekt nicht verknüpfen',
    logout: 'Nicht mehr abgleichen; alle Learnings bleiben auf diesem Rechner',
    link: 'Dieses Projekt mit dem Server des Teams abgleichen, oder sagen, zu welchem Projekt dieser Checkout gehört',
    write: 'Projekt und Server auch in .lehrgeld.json eintragen, zum Einchecken',
    separate:
      'Diesen Checkout zu einem eigenen Projekt machen; andere Checkouts gleichen weiter ab',
    needsAddress:
      'gib die Adresse des Servers an; dieser Checkout hat keine .lehrgeld.json, die eine nennt',
    namesake: (name) =>
      `Dein Team hat schon ein Projekt namens ${name}. Ohne Remote ist nicht zu erkennen, ob dies dasselbe ist. Wenn ja, führe aus: lehrgeld link ${name}`,
    chosen: (project) => `Dieser Checkout gehört jetzt zu ${project}.`,
    separated: (project) =>
      `Dieser Checkout ist jetzt ein eigenes Projekt, ${project}, das nicht abgeglichen wird.`,
    written: (file) =>
      `${file} ist geschrieben. Checke die Datei ein, dann findet jeder Klon das Projekt.`,
    unlink: 'Ein Projekt nicht mehr abgleichen; seine Learnings bleiben auf diesem Rechner',
    share: 'Dem Team ein globales Learning aus einem nicht verknüpften Projekt anbieten',
    unencrypted: (url) =>
      `${url} ist nicht verschlüsselt: Andere im Netz können dein Token und deine Learnings mitlesen.`,
    confirm: (link, code) =>
      `Öffne diese Seite und prüfe, ob sie den Code ${code} zeigt:\n\n  ${link}\n\nWarte auf deine Bestätigung …`,
    loggedIn: (url, email) => `Bei ${url} als ${email} angemeldet.`,
    linkNext: 'Führe `lehrgeld link` in jedem Projekt aus, das du abgleichen möchtest.',
    linked: (project, offered) =>
      `${project} ist verknüpft.${offered > 0 ? ` ${counted(offered, 'bestätigtes Learning geht', 'bestätigte Learnings gehen')} an das Team.` : ''}`,
    loggedOut: 'Abgemeldet. Deine Learnings bleiben auf diesem Rechner.',
    wasNotLoggedIn: 'Du warst nicht angemeldet.',
    notRevoked:
      'Das Token wurde hier gelöscht, gilt aber noch. Du kannst es auf der Seite „Geräte“ widerrufen.',
    unlinked: (project) =>
      `${project} wird nicht mehr abgeglichen. Seine Learnings bleiben auf diesem Rechner.`,
    wasNotLinked: (project) => `${project} war nicht verknüpft.`,
    shared: (slug) => `${slug} geht an das Team.`,
  },
})
