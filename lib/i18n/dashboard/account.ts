import { defineWords } from '@/lib/i18n/words'

export const accountWords = defineWords({
  en: {
    title: 'Your account',
    name: 'Name',
    email: 'E-mail address',
    newPassword: 'New password',
    currentPassword: 'Current password',
    passwordHint: (min: number) => `At least ${min} characters. A few words in a row work well.`,
    profile: {
      title: 'Profile',
      text: 'Your teammates see this name beside your learnings and comments.',
    },
    look: { title: 'Language and appearance', text: 'This browser remembers your choice.' },
    password: { title: 'Password', text: 'Changing it signs you out in every other browser.' },
    digest: {
      title: 'Daily digest',
      text: 'One e-mail a day at most, and only if there is news. It comes in the language in which you last used the dashboard.',
    },
    wantsDigest: 'Tell me by e-mail what waits for me and what was decided',
    changePassword: 'Change password',
    passwordChanged: 'Your password has been changed.',
    noPassword:
      'You sign in through another service. If you want a password too, ask an admin for a reset link.',
  },
  de: {
    title: 'Dein Konto',
    name: 'Name',
    email: 'E-Mail-Adresse',
    newPassword: 'Neues Passwort',
    currentPassword: 'Bisheriges Passwort',
    passwordHint: (min) =>
      `Mindestens ${min} Zeichen. Ein paar Wörter hintereinander eignen sich gut.`,
    profile: {
      title: 'Profil',
      text: 'Diesen Namen sieht dein Team bei deinen Learnings und Kommentaren.',
    },
    look: { title: 'Sprache und Darstellung', text: 'Dieser Browser merkt sich deine Wahl.' },
    password: {
      title: 'Passwort',
      text: 'Wenn du es änderst, wirst du in allen anderen Browsern abgemeldet.',
    },
    digest: {
      title: 'Tägliche Zusammenfassung',
      text: 'Höchstens eine E-Mail am Tag, und nur wenn es Neues gibt. Sie kommt in der Sprache, in der du das Dashboard zuletzt benutzt hast.',
    },
    wantsDigest: 'Schreib mir per E-Mail, was auf mich wartet und was entschieden wurde',
    changePassword: 'Passwort ändern',
    passwordChanged: 'Dein Passwort ist geändert.',
    noPassword:
      'Du meldest dich über einen anderen Dienst an. Wenn du auch ein Passwort möchtest, bitte einen Admin um einen Link zum Zurücksetzen.',
  },
})
