import { defineWords } from '@/lib/i18n/words'

/** What helps, by how Node.js words the failure of a connection. */
function remedyFor(cause: string): 'http' | 'trust' | 'certificate' | 'network' {
  if (/WRONG_VERSION_NUMBER|PACKET_LENGTH_TOO_LONG/.test(cause)) return 'http'
  if (/self.signed|unable to (verify|get)/i.test(cause)) return 'trust'
  return /cert/i.test(cause) ? 'certificate' : 'network'
}

/** A proxy answers so for a server that is down. */
const isBadGateway = (status: number): boolean => status === 502 || status === 504

export const connectionWords = defineWords({
  en: {
    unreachable: (url: string, cause: string) =>
      `The server ${url} cannot be reached (${cause}). ` +
      {
        http: 'It does not speak TLS on this port. Check the port, or begin the address with http://.',
        trust:
          "If your team issues its own certificates, set NODE_EXTRA_CA_CERTS to the issuer's certificate file, in your shell and for your coding agent.",
        certificate:
          "Check the address and this machine's clock, or ask an admin to renew the certificate.",
        network: 'Check the address and your network, and that the server is running.',
      }[remedyFor(cause)],
    proxySet:
      'A proxy is set in HTTPS_PROXY or HTTP_PROXY. To bypass it, name the server in NO_PROXY.',
    silent: (url: string) => `The server ${url} did not answer in time. Try again later.`,
    busy: (url: string, status: number) =>
      `The server ${url} is busy or being restarted (HTTP ${status}). Try again later.`,
    foreign: (url: string, status: number) =>
      isBadGateway(status)
        ? `The proxy at ${url} gets no answer from Lehrgeld (HTTP ${status}). Try again later, or ask an admin whether the server is running.`
        : `Something other than Lehrgeld answered at ${url} (HTTP ${status}), perhaps a proxy or a sign-in page. Check the address, or try again later.`,
    redirected: (url: string, target: string) =>
      `${url} redirects to ${target}. If the server has moved there, log in with that address.`,
    tooLarge: (url: string) =>
      `A proxy in front of ${url} refuses a request of this size. Ask an admin to raise its limit.`,
    forgetful:
      'The server keeps losing its place. Ask an admin whether all its processes use the same database.',
    failedHere: (cause: string) => `The sync failed on this machine: ${cause}.`,
    variableMissing: (name: string) =>
      `${name} is empty. A login from the environment needs both LEHRGELD_URL and LEHRGELD_TOKEN.`,
    variableRejected: (url: string) =>
      `The server ${url} does not accept LEHRGELD_TOKEN. It may be mistyped or revoked; ask an admin for a new one.`,
    variablesIgnored:
      'LEHRGELD_URL and LEHRGELD_TOKEN are ignored, since this home is logged in already. To use them, run "lehrgeld logout" or set another LEHRGELD_HOME.',
    notLoggedIn: (url: string) =>
      `You are not logged in to a team's server. Run: lehrgeld login ${url}`,
    noAddress: (given: string) =>
      `"${given}" is not a web address. Give the dashboard's, such as https://lehrgeld.example.com.`,
    noToken: 'That is not a token. Copy it whole, as "lehrgeld admin add-token" printed it.',
    denied: 'This machine was declined in the browser. Nothing was changed.',
    expired: (url: string) =>
      `The code was not confirmed in time. Run again: lehrgeld login ${url}`,
    notApproved: (slug: string) =>
      `Only an approved learning leaves this machine. Run first: lehrgeld approve ${slug}`,
    fromEarlierLogin: (slug: string) =>
      `${slug} came from the team of an earlier login, so this team is not offered it.`,
    noProjectName: (given: string) => `"${given}" cannot be a project's name.`,
    severalProjects: (given: string, names: string[]) =>
      `"${given}" fits several projects (${names.join(', ')}). Give the whole name.`,
    unknownProject: (given: string, names: string[]) =>
      `No project is named "${given}", or it is restricted to other people.${names.length > 0 ? ` Known projects include: ${names.join(', ')}.` : ''}`,
    otherServer: (server: string) =>
      `This checkout's .lehrgeld.json names the server ${server}, and this machine is logged in to another. If you trust it, run: lehrgeld login ${server}`,
    unusableFile:
      '.lehrgeld.json is ignored. It must be JSON like {"project": "example.com/acme/webshop", "server": "https://lehrgeld.example.com"}.',
    tokenNeedsAddress:
      'A token is only sent to an address that you give. Run: lehrgeld login URL --token …',
    restricted: (project: string) =>
      `${project} is restricted to named people. An admin can add you.`,
    notLinked: (slug: string, project: string) =>
      `${slug} belongs to ${project}, which is not linked. Run "lehrgeld link" in that project.`,
  },
  de: {
    unreachable: (url, cause) =>
      `Der Server ${url} ist nicht erreichbar (${cause}). ` +
      {
        http: 'Auf diesem Port spricht er kein TLS. Prüfe den Port, oder beginne die Adresse mit http://.',
        trust:
          'Stellt dein Team eigene Zertifikate aus, setze NODE_EXTRA_CA_CERTS auf die Zertifikatsdatei des Ausstellers, in deiner Shell und für deinen Coding-Agenten.',
        certificate:
          'Prüfe die Adresse und die Uhr dieses Rechners, oder bitte einen Admin, das Zertifikat zu erneuern.',
        network: 'Prüfe die Adresse und dein Netz, und ob der Server läuft.',
      }[remedyFor(cause)],
    proxySet:
      'In HTTPS_PROXY oder HTTP_PROXY steht ein Proxy. Um ihn zu umgehen, nenne den Server in NO_PROXY.',
    silent: (url) =>
      `Der Server ${url} hat nicht rechtzeitig geantwortet. Versuche es später noch einmal.`,
    busy: (url, status) =>
      `Der Server ${url} ist ausgelastet oder startet gerade neu (HTTP ${status}). Versuche es später noch einmal.`,
    foreign: (url, status) =>
      isBadGateway(status)
        ? `Der Proxy unter ${url} bekommt keine Antwort von Lehrgeld (HTTP ${status}). Versuche es später noch einmal, oder frage einen Admin, ob der Server läuft.`
        : `Unter ${url} antwortet etwas anderes als Lehrgeld (HTTP ${status}), vielleicht ein Proxy oder eine Anmeldeseite. Prüfe die Adresse oder versuche es später noch einmal.`,
    redirected: (url, target) =>
      `${url} leitet weiter zu ${target}. Ist der Server dorthin umgezogen, melde dich mit dieser Adresse an.`,
    tooLarge: (url) =>
      `Ein Proxy vor ${url} lehnt eine so große Anfrage ab. Bitte einen Admin, dessen Grenze anzuheben.`,
    forgetful:
      'Der Server verliert immer wieder seinen Stand. Frage einen Admin, ob alle seine Prozesse dieselbe Datenbank nutzen.',
    failedHere: (cause) => `Der Abgleich ist auf diesem Rechner fehlgeschlagen: ${cause}.`,
    variableMissing: (name) =>
      `${name} ist leer. Eine Anmeldung aus der Umgebung braucht LEHRGELD_URL und LEHRGELD_TOKEN.`,
    variableRejected: (url) =>
      `Der Server ${url} nimmt LEHRGELD_TOKEN nicht an. Vielleicht ist es vertippt oder widerrufen; bitte einen Admin um ein neues.`,
    variablesIgnored:
      'LEHRGELD_URL und LEHRGELD_TOKEN bleiben unbeachtet, weil hier schon jemand angemeldet ist. Um sie zu nutzen, führe „lehrgeld logout“ aus oder setze ein anderes LEHRGELD_HOME.',
    notLoggedIn: (url) =>
      `Du bist bei keinem Team-Server angemeldet. Führe aus: lehrgeld login ${url}`,
    noAddress: (given) =>
      `„${given}“ ist keine Web-Adresse. Gib die des Dashboards an, etwa https://lehrgeld.example.com.`,
    noToken:
      'Das ist kein Token. Kopiere es vollständig, so wie „lehrgeld admin add-token“ es ausgibt.',
    denied: 'Dieser Rechner wurde im Browser abgelehnt. Nichts wurde geändert.',
    expired: (url) =>
      `Der Code wurde nicht rechtzeitig bestätigt. Noch einmal: lehrgeld login ${url}`,
    notApproved: (slug) =>
      `Nur ein bestätigtes Learning verlässt diesen Rechner. Führe zuerst aus: lehrgeld approve ${slug}`,
    fromEarlierLogin: (slug) =>
      `${slug} stammt vom Team einer früheren Anmeldung und wird diesem Team deshalb nicht angeboten.`,
    noProjectName: (given) => `„${given}“ kann kein Projektname sein.`,
    severalProjects: (given, names) =>
      `„${given}“ passt zu mehreren Projekten (${names.join(', ')}). Gib den ganzen Namen an.`,
    unknownProject: (given, names) =>
      `Kein Projekt heißt „${given}“, oder es ist auf andere Personen beschränkt.${names.length > 0 ? ` Bekannt sind unter anderem: ${names.join(', ')}.` : ''}`,
    otherServer: (server) =>
      `Die .lehrgeld.json dieses Checkouts nennt den Server ${server}, und dieser Rechner ist bei einem anderen angemeldet. Wenn du ihm vertraust, führe aus: lehrgeld login ${server}`,
    unusableFile:
      '.lehrgeld.json wird ignoriert. Sie muss JSON wie {"project": "example.com/acme/webshop", "server": "https://lehrgeld.example.com"} enthalten.',
    tokenNeedsAddress:
      'Ein Token geht nur an eine Adresse, die du selbst angibst. Führe aus: lehrgeld login URL --token …',
    restricted: (project) =>
      `${project} ist auf bestimmte Personen beschränkt. Ein Admin kann dich hinzufügen.`,
    notLinked: (slug, project) =>
      `${slug} gehört zu ${project}, das nicht verknüpft ist. Führe in diesem Projekt „lehrgeld link“ aus.`,
  },
})
