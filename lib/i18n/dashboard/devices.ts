import { defineWords } from '../words'

export const deviceWords = defineWords({
  en: {
    title: 'Devices',
    text: 'If you work with a coding agent, connect your laptop here. It then sends its learnings to the team and receives the team’s.',
    connect: {
      title: 'Connect a laptop',
      text: 'Copy these lines into a terminal on that laptop, one after the other. It needs Node.js 20.19 or newer, and Claude Code, Codex CLI, Copilot CLI, Gemini CLI or Cursor.',
      install: 'Install Lehrgeld from this server',
      setup: 'Add it to your coding agents',
      login: 'In a team project’s folder, sign in and confirm the code',
      link: 'In the folder of each further team project',
      privacy:
        'Only linked projects are shared. Prompts, commands and source code never leave the laptop.',
    },
    list: {
      title: 'Connected devices',
      device: 'Device',
      owner: 'Belongs to',
      hosts: 'Coding agents',
      guardsOff: (host: string) => `${host}: guards off`,
      readOnly: 'read-only',
      noHosts: 'none connected',
      unknownHosts: 'not known',
      lastSync: 'Last in touch',
      rules: 'Rules',
      never: 'not yet',
      current: 'Up to date',
      behind: 'Not up to date',
      needsUpgrade: 'Needs an upgrade',
      catchUp:
        'A laptop catches up by itself the next time a coding agent runs on it. If guards are off, “lehrgeld doctor” on that laptop says why.',
      version: (version: string) => `Version ${version}`,
      none: {
        title: 'No laptop is connected yet',
        text: 'Follow the steps on this page. It takes about a minute.',
      },
      revoke: 'Disconnect',
      revokeWhich: (name: string) => `Disconnect “${name}”?`,
      revokeText:
        'It stops sending and receiving at once. What it already holds stays on it, and it can be connected again.',
      revoked: 'The device is disconnected.',
    },
    confirm: {
      title: 'Connect this device?',
      enterCode: 'Enter the code that your terminal shows.',
      compare: 'Check that your terminal shows the same code.',
      code: 'Code',
      lookUp: 'Continue',
      device: 'Device',
      account: 'Account',
      address: 'Network address',
      asked: 'Asked',
      caution:
        'Only connect if you have just run `lehrgeld login` yourself. The device can then read and send learnings in your name.',
      connect: 'Connect',
      deny: 'Refuse',
      waiting: {
        title: 'Waiting for your terminal',
        text: 'You have confirmed the code, but the device is not connected yet. If you cancelled the login there, start it again.',
      },
      over: {
        title: 'This code is no longer valid',
        text: 'If the device is not among your devices, start the login in your terminal again.',
      },
      connected: {
        title: 'The device is connected',
        text: 'You can close this page and go back to your terminal.',
      },
      denied: {
        title: 'The device was refused',
        text: 'It has no access. If that was a mistake, sign in from the terminal again.',
      },
      toDevices: 'See your devices',
    },
  },
  de: {
    title: 'Geräte',
    text: 'Wer mit einem Coding-Agenten arbeitet, verbindet hier den eigenen Laptop. Der schickt dann seine Learnings ans Team und bekommt die des Teams.',
    connect: {
      title: 'Laptop verbinden',
      text: 'Kopiere diese Zeilen nacheinander in ein Terminal auf dem Laptop. Er braucht Node.js ab Version 20.19 sowie Claude Code, Codex CLI, Copilot CLI, Gemini CLI oder Cursor.',
      install: 'Lehrgeld von diesem Server installieren',
      setup: 'In den Coding-Agenten einrichten',
      login: 'Im Ordner eines Teamprojekts anmelden und den Code bestätigen',
      link: 'Im Ordner jedes weiteren Teamprojekts',
      privacy:
        'Geteilt werden nur verknüpfte Projekte. Eingaben, Befehle und Quelltext verlassen den Laptop nie.',
    },
    list: {
      title: 'Verbundene Geräte',
      device: 'Gerät',
      owner: 'Person',
      hosts: 'Coding-Agenten',
      guardsOff: (host) => `${host}: Sperren aus`,
      readOnly: 'nur lesend',
      noHosts: 'keiner verbunden',
      unknownHosts: 'nicht bekannt',
      lastSync: 'Letzter Abgleich',
      rules: 'Regeln',
      never: 'noch nie',
      current: 'Aktuell',
      behind: 'Nicht aktuell',
      needsUpgrade: 'Braucht ein Update',
      catchUp:
        'Ein Laptop holt von selbst auf, sobald wieder ein Coding-Agent darauf läuft. Sind Sperren aus, nennt „lehrgeld doctor“ auf dem Laptop den Grund.',
      version: (version) => `Version ${version}`,
      none: {
        title: 'Noch kein Laptop verbunden',
        text: 'Folge den Schritten auf dieser Seite. Das dauert etwa eine Minute.',
      },
      revoke: 'Trennen',
      revokeWhich: (name) => `„${name}“ trennen?`,
      revokeText:
        'Das Gerät sendet und empfängt ab sofort nichts mehr. Was es schon hat, bleibt darauf, und es lässt sich wieder verbinden.',
      revoked: 'Das Gerät ist getrennt.',
    },
    confirm: {
      title: 'Dieses Gerät verbinden?',
      enterCode: 'Gib den Code ein, den dein Terminal zeigt.',
      compare: 'Prüfe, ob dein Terminal denselben Code zeigt.',
      code: 'Code',
      lookUp: 'Weiter',
      device: 'Gerät',
      account: 'Konto',
      address: 'Netzadresse',
      asked: 'Angefragt',
      caution:
        'Verbinde nur, wenn du gerade selbst `lehrgeld login` ausgeführt hast. Das Gerät kann danach in deinem Namen Learnings lesen und senden.',
      connect: 'Verbinden',
      deny: 'Ablehnen',
      waiting: {
        title: 'Warten auf dein Terminal',
        text: 'Du hast den Code bestätigt, aber das Gerät ist noch nicht verbunden. Hast du die Anmeldung dort abgebrochen, starte sie noch einmal.',
      },
      over: {
        title: 'Dieser Code gilt nicht mehr',
        text: 'Steht das Gerät nicht bei deinen Geräten, starte die Anmeldung im Terminal noch einmal.',
      },
      connected: {
        title: 'Das Gerät ist verbunden',
        text: 'Du kannst diese Seite schließen und zum Terminal zurückkehren.',
      },
      denied: {
        title: 'Das Gerät wurde abgelehnt',
        text: 'Es hat keinen Zugriff. War das ein Versehen, melde dich im Terminal noch einmal an.',
      },
      toDevices: 'Zu deinen Geräten',
    },
  },
})
