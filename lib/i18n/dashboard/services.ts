import { defineWords } from '../words'

export const serviceWords = defineWords({
  en: {
    title: 'Service tokens',
    text: 'A service token lets a CI job or a container get the team’s rules without a person’s account. It sees a restricted project only if that project’s page names the service.',
    service: 'Service',
    serviceHint:
      'Such as “Nightly build”. Use an existing name to give that service another token.',
    may: 'May',
    created: 'Created',
    lastSync: 'Last sync',
    never: 'not yet',
    none: 'No service has a token yet. Create one for each CI job or container.',
    create: 'Create a token',
    shownOnce: {
      title: 'Copy the token now',
      text: 'It is shown only this once. Set both variables where the service runs, and keep the token among its secrets.',
    },
    accessOf: (name: string) => `What may “${name}” do?`,
    access: {
      read: { name: 'Read only', meaning: 'Gets the published rules, and sends nothing.' },
      report: {
        name: 'Read and count',
        meaning: 'Also reports how often rules were shown, followed or blocked a call.',
      },
      propose: {
        name: 'Read, count and propose',
        meaning: 'What its agent saves also goes to the inbox. A reviewer always decides on it.',
      },
    },
    revoke: 'Revoke',
    revokeWhich: (name: string) => `Revoke this token of “${name}”?`,
    revokeText: 'It stops working at once. What the service has proposed stays.',
    revoked: 'The token is revoked.',
  },
  de: {
    title: 'Dienst-Tokens',
    text: 'Mit einem Dienst-Token bekommt ein CI-Job oder Container die Regeln des Teams, ohne das Konto einer Person. Ein beschränktes Projekt sieht es nur, wenn dessen Seite den Dienst nennt.',
    service: 'Dienst',
    serviceHint:
      'Etwa „Nachtlauf“. Mit einem vorhandenen Namen bekommt dieser Dienst ein weiteres Token.',
    may: 'Darf',
    created: 'Erstellt',
    lastSync: 'Letzter Abgleich',
    never: 'noch nie',
    none: 'Noch kein Dienst hat ein Token. Erstelle eines für jeden CI-Job oder Container.',
    create: 'Token erstellen',
    shownOnce: {
      title: 'Kopiere das Token jetzt',
      text: 'Es wird nur dieses eine Mal gezeigt. Setze beide Variablen dort, wo der Dienst läuft, und lege das Token zu seinen Secrets.',
    },
    accessOf: (name) => `Was darf „${name}“?`,
    access: {
      read: {
        name: 'Nur lesen',
        meaning: 'Bekommt die veröffentlichten Regeln und sendet nichts.',
      },
      report: {
        name: 'Lesen und zählen',
        meaning:
          'Meldet auch, wie oft Regeln gezeigt oder befolgt wurden oder einen Aufruf gesperrt haben.',
      },
      propose: {
        name: 'Lesen, zählen und vorschlagen',
        meaning:
          'Was sein Agent speichert, geht auch in den Eingang. Darüber entscheidet immer ein Reviewer.',
      },
    },
    revoke: 'Widerrufen',
    revokeWhich: (name) => `Dieses Token von „${name}“ widerrufen?`,
    revokeText: 'Es gilt ab sofort nicht mehr. Was der Dienst vorgeschlagen hat, bleibt.',
    revoked: 'Das Token ist widerrufen.',
  },
})
