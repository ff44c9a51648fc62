// What an author is told about redaction, in the terminal, the agent's dialog and the browser.
import { defineWords } from './words'

export const redactionWords = defineWords({
  en: {
    redacted: 'Redacted, since it looks like a password, a key or personal data:',
    alsoSaved: 'Saved with it',
  },
  de: {
    redacted: 'Geschwärzt, weil es nach Passwort, Schlüssel oder persönlichen Daten aussieht:',
    alsoSaved: 'Mitgespeichert',
  },
})
