// What the server writes to a chat channel and in e-mails.
import { counted, defineWords } from './words'

export const notificationWords = defineWords({
  en: {
    headline: (count: number) =>
      `Lehrgeld: ${counted(count, 'new proposal waits', 'new proposals wait')} for review`,
    test: 'Lehrgeld: this is a test. New proposals will be announced here.',
    restricted: 'in a restricted project',
    global: 'all projects',
    more: (count: number) => `… and ${count} more`,
    open: 'Open the inbox',
    invite: {
      subject: 'You are invited to Lehrgeld',
      text: 'Your team uses Lehrgeld, so that a correction of one coding agent reaches everyone’s. Join it with this link:',
    },
    reset: {
      subject: 'Choose a new password for Lehrgeld',
      text: 'Choose a new password with this link. If you did not ask for one, you can ignore this e-mail.',
    },
    linkEnds: (time: string) => `The link works once, until ${time} UTC.`,
    testMail: {
      subject: 'A test from Lehrgeld',
      text: 'E-mail works. Lehrgeld will send invitations, password resets and digests this way.',
    },
    digest: {
      subject: (waiting: number, decided: number) =>
        `Lehrgeld: ${[
          waiting > 0 && `${counted(waiting, 'proposal waits', 'proposals wait')} for you`,
          decided > 0 && `${counted(decided, 'decision concerns', 'decisions concern')} you`,
        ]
          .filter(Boolean)
          .join(', ')}`,
      arrived: 'New in your inbox:',
      decided: 'Decided:',
      restrictedDecision: 'A decision in a restricted project',
      switchOff: 'You can switch this digest off on your account’s page.',
    },
  },
  de: {
    headline: (count) =>
      `Lehrgeld: ${counted(count, 'neuer Vorschlag wartet', 'neue Vorschläge warten')} auf ein Review`,
    test: 'Lehrgeld: Das ist ein Test. Neue Vorschläge werden hier gemeldet.',
    restricted: 'in einem beschränkten Projekt',
    global: 'alle Projekte',
    more: (count) => `… und ${counted(count, 'weiterer Eintrag', 'weitere Einträge')}`,
    open: 'Eingang öffnen',
    invite: {
      subject: 'Du bist zu Lehrgeld eingeladen',
      text: 'Dein Team nutzt Lehrgeld, damit die Korrektur eines Coding-Agenten alle erreicht. Tritt mit diesem Link bei:',
    },
    reset: {
      subject: 'Wähle ein neues Passwort für Lehrgeld',
      text: 'Wähle mit diesem Link ein neues Passwort. Wenn du keines angefordert hast, kannst du diese E-Mail ignorieren.',
    },
    linkEnds: (time) => `Der Link gilt einmal, bis ${time} UTC.`,
    testMail: {
      subject: 'Ein Test von Lehrgeld',
      text: 'E-Mail funktioniert. Lehrgeld verschickt so Einladungen, Links für neue Passwörter und Zusammenfassungen.',
    },
    digest: {
      subject: (waiting, decided) =>
        `Lehrgeld: ${[
          waiting > 0 && `${counted(waiting, 'Vorschlag wartet', 'Vorschläge warten')} auf dich`,
          decided > 0 &&
            `${counted(decided, 'Entscheidung betrifft', 'Entscheidungen betreffen')} dich`,
        ]
          .filter(Boolean)
          .join(', ')}`,
      arrived: 'Neu in deinem Eingang:',
      decided: 'Entschieden:',
      restrictedDecision: 'Eine Entscheidung in einem beschränkten Projekt',
      switchOff: 'Diese Zusammenfassung kannst du auf der Seite deines Kontos abschalten.',
    },
  },
})
