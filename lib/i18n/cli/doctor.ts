import { defineWords } from '@/lib/i18n/words'

export const doctorWords = defineWords({
  en: {
    doctor: 'Check the whole path from the coding agent to the team',
    repair: 'Mend the store, rebuild its indexes and clear the fault log',
    checks: {
      settings: 'Settings',
      disk: 'Folder',
      store: 'Store',
      learnings: 'Learnings',
      hooks: 'Hooks',
      faults: 'Faults',
      sync: 'Team',
      teamFile: 'Team file',
    },
    failed: (checks: string) => `Needs mending: ${checks}.`,
    paused: 'Lehrgeld is paused. Run: lehrgeld resume',
    diskFull: (folder: string, cause: string) =>
      `The disk of ${folder} is full (${cause}). Free some space.`,
    unwritable: (folder: string, cause: string) =>
      `${folder} cannot be written (${cause}). Mend its permissions, or set LEHRGELD_HOME to another folder.`,
    locked: (file: string) =>
      `${file} is locked by another process, so hooks cannot record anything. Wait for it, or close the program that has the file open.`,
    corrupt: (file: string, cause: string) =>
      `${file} is corrupt (${cause}). Run: lehrgeld doctor --repair`,
    unusable: (file: string, cause: string) =>
      `${file} cannot be used (${cause}). Check its permissions and the free space.`,
    allReadable: 'All can be read.',
    damaged: (slugs: string) => `Damaged and switched off: ${slugs}. Run: lehrgeld doctor --repair`,
    notConnected: (file: string) => `Not connected in ${file}. Run: lehrgeld setup`,
    doesNotStart: (cause: string) =>
      `The plugin does not get an answer from Lehrgeld (${cause}). Run: lehrgeld setup`,
    outdated:
      'The plugin was written for another Node.js, Lehrgeld or Claude Code. Run: lehrgeld setup',
    neverRan: 'None has run yet. Start your coding agent anew, and type a prompt.',
    skipped: (at: string) =>
      `In the session of ${at} only the first hook ran, so guards were off. That happens when the MCP server does not load, as with --strict-mcp-config. Run: lehrgeld setup --hooks command`,
    lastRan: (at: string, corrections: number) =>
      `Last ran ${at}; corrections noticed so far: ${corrections}.`,
    noTeam: 'Not logged in; everything works on this machine alone.',
    synced: (url: string, at: string | null) =>
      `${url}, ${at ? `last synced ${at}` : 'not synced yet'}.`,
    noFaults: 'None logged.',
    fault: (cause: string, during: string, at: string, times: number) =>
      `${cause} (${times}×, last in ${during} on ${at})`,
    replaced: (file: string, saved: number) =>
      `Made a new store; learnings that could be saved: ${saved}. The old one is kept as ${file}.`,
    rebuilt: (slug: string) => `Rebuilt ${slug} from its last readable version.`,
    setAside: (slug: string, file: string) =>
      `${slug} could not be rebuilt; what is left of it is in ${file}.`,
    reindexed: 'Rebuilt the indexes, and cleared the fault log.',
  },
  de: {
    doctor: 'Den ganzen Weg vom Coding-Agenten bis zum Team prüfen',
    repair: 'Den Speicher reparieren, seine Indizes neu aufbauen und das Fehlerprotokoll leeren',
    checks: {
      settings: 'Einstellungen',
      disk: 'Ordner',
      store: 'Speicher',
      learnings: 'Learnings',
      hooks: 'Hooks',
      faults: 'Störungen',
      teamFile: 'Team-Datei',
      sync: 'Team',
    },
    failed: (checks) => `Zu beheben: ${checks}.`,
    paused: 'Lehrgeld pausiert. Führe aus: lehrgeld resume',
    diskFull: (folder, cause) =>
      `Der Datenträger von ${folder} ist voll (${cause}). Schaffe Platz.`,
    unwritable: (folder, cause) =>
      `In ${folder} lässt sich nicht schreiben (${cause}). Korrigiere die Rechte oder setze LEHRGELD_HOME auf einen anderen Ordner.`,
    locked: (file) =>
      `${file} ist von einem anderen Prozess gesperrt, daher können Hooks nichts festhalten. Warte ab oder schließe das Programm, das die Datei offen hat.`,
    corrupt: (file, cause) =>
      `${file} ist beschädigt (${cause}). Führe aus: lehrgeld doctor --repair`,
    unusable: (file, cause) =>
      `${file} ist nicht nutzbar (${cause}). Prüfe die Rechte und den freien Platz.`,
    allReadable: 'Alle sind lesbar.',
    damaged: (slugs) =>
      `Beschädigt und ausgeschaltet: ${slugs}. Führe aus: lehrgeld doctor --repair`,
    notConnected: (file) => `Nicht verbunden in ${file}. Führe aus: lehrgeld setup`,
    doesNotStart: (cause) =>
      `Das Plugin bekommt keine Antwort von Lehrgeld (${cause}). Führe aus: lehrgeld setup`,
    outdated:
      'Das Plugin wurde für ein anderes Node.js, Lehrgeld oder Claude Code geschrieben. Führe aus: lehrgeld setup',
    neverRan: 'Noch keiner ist gelaufen. Starte deinen Coding-Agenten neu und gib etwas ein.',
    skipped: (at) =>
      `In der Sitzung vom ${at} lief nur der erste Hook, die Sperren waren also aus. Das passiert, wenn der MCP-Server nicht lädt, etwa mit --strict-mcp-config. Führe aus: lehrgeld setup --hooks command`,
    lastRan: (at, corrections) =>
      `Zuletzt gelaufen: ${at}; bisher bemerkte Korrekturen: ${corrections}.`,
    noTeam: 'Nicht angemeldet; alles läuft allein auf diesem Rechner.',
    synced: (url, at) => `${url}, ${at ? `zuletzt abgeglichen: ${at}` : 'noch nicht abgeglichen'}.`,
    noFaults: 'Keine protokolliert.',
    fault: (cause, during, at, times) => `${cause} (${times}×, zuletzt in ${during} am ${at})`,
    replaced: (file, saved) =>
      `Neuer Speicher angelegt; gerettete Learnings: ${saved}. Der alte bleibt als ${file} erhalten.`,
    rebuilt: (slug) => `${slug} wurde aus der letzten lesbaren Fassung wiederhergestellt.`,
    setAside: (slug, file) =>
      `${slug} ließ sich nicht wiederherstellen; der Rest liegt in ${file}.`,
    reindexed: 'Die Indizes sind neu aufgebaut, das Fehlerprotokoll ist geleert.',
  },
})
