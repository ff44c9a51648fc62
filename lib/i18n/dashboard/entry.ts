import { defineWords } from '../words'

export const entryWords = defineWords({
  en: {
    story: {
      claim: 'Pay for each lesson once. Then the whole team has it.',
      corrected: {
        step: 'Someone corrects their agent, the AI that helps them program.',
        example: '“No, we always show prices with VAT.”',
      },
      learned: {
        step: 'That becomes a learning, and the team reviews it.',
        example: 'Always show prices in the shop with VAT included.',
      },
      shared: {
        step: 'Every teammate’s agent knows it when it matters.',
        example: '“I’ll include VAT, as your team does.”',
      },
    },
    signIn: {
      title: 'Sign in',
      text: 'Welcome back. See what your team has learned.',
      password: 'Password',
      withProvider: (name: string) => `Continue with ${name}`,
      demo: 'This is a demo with a made-up team. Look around as:',
      or: 'or with a password',
      help: 'No account, or forgot your password? An admin of your team can give you a link.',
      forgot: 'Forgot your password?',
      noAdminYet:
        'This team has no admin yet. Open the sign-up link that the server printed when it started.',
      passwordSaved:
        'Your new password is saved, but you could not be signed in yet. Sign in with it here.',
      notOnTheTeam: 'That account is not on this team. Ask an admin to invite its e-mail address.',
      providerFailed:
        'Signing in with the other service did not work. Try again, or use your password.',
    },
    forgot: {
      title: 'Forgot your password?',
      text: 'You get a link by e-mail, with which you choose a new one.',
      submit: 'Send the link',
      sent: 'If this address signs in here with a password, the link is on its way. If none arrives, ask an admin for one.',
    },
    setup: {
      title: 'Set up your team',
      text: 'You will be its first admin. Afterwards you can invite the others.',
      submit: 'Create account',
    },
    invite: {
      title: 'Join your team',
      text: 'Here your team collects what its AI assistants should learn from mistakes. Choose the name that your teammates see, and a password.',
      submit: 'Join the team',
    },
    reset: {
      title: 'Choose a new password',
      text: 'Afterwards you are signed out in every other browser.',
      disconnect: {
        label: 'Disconnect my laptops too',
        hint: 'Choose this if someone else may have known your password.',
      },
      submit: 'Save and sign in',
    },
    deadLink: 'This link no longer works',
    toSignIn: 'Go to sign-in',
  },
  de: {
    story: {
      claim: 'Lehrgeld zahlt ihr nur einmal. Dann weiß es das ganze Team.',
      corrected: {
        step: 'Jemand korrigiert den Agenten, die KI-Hilfe beim Programmieren.',
        example: '„Nein, Preise zeigen wir immer mit Mehrwertsteuer.“',
      },
      learned: {
        step: 'Daraus wird ein Learning, und das Team prüft es.',
        example: 'Zeige Preise im Shop immer mit Mehrwertsteuer an.',
      },
      shared: {
        step: 'Jeder Agent im Team weiß es, wenn es darauf ankommt.',
        example: '„Ich zeige den Bruttopreis, wie bei euch üblich.“',
      },
    },
    signIn: {
      title: 'Anmelden',
      text: 'Schön, dass du da bist. Sieh nach, was dein Team gelernt hat.',
      password: 'Passwort',
      withProvider: (name) => `Weiter mit ${name}`,
      demo: 'Das ist eine Demo mit einem erfundenen Team. Sieh dich um als:',
      or: 'oder mit Passwort',
      help: 'Kein Konto oder Passwort vergessen? Ein Admin deines Teams kann dir einen Link geben.',
      forgot: 'Passwort vergessen?',
      noAdminYet:
        'Dieses Team hat noch keinen Admin. Öffne den Link, den der Server beim Start angezeigt hat.',
      passwordSaved:
        'Dein neues Passwort ist gespeichert, aber du bist noch nicht angemeldet. Melde dich hier damit an.',
      notOnTheTeam:
        'Dieses Konto gehört nicht zum Team. Bitte einen Admin, seine E-Mail-Adresse einzuladen.',
      providerFailed:
        'Die Anmeldung über den anderen Dienst hat nicht geklappt. Versuche es noch einmal, oder nimm dein Passwort.',
    },
    forgot: {
      title: 'Passwort vergessen?',
      text: 'Du bekommst per E-Mail einen Link, mit dem du ein neues wählst.',
      submit: 'Link senden',
      sent: 'Wenn sich diese Adresse hier mit einem Passwort anmeldet, ist der Link unterwegs. Kommt keiner an, bitte einen Admin um einen.',
    },
    setup: {
      title: 'Richte dein Team ein',
      text: 'Du wirst sein erster Admin. Danach kannst du die anderen einladen.',
      submit: 'Konto anlegen',
    },
    invite: {
      title: 'Komm ins Team',
      text: 'Hier sammelt dein Team, was seine KI-Assistenten aus Fehlern lernen sollen. Wähle den Namen, den dein Team sieht, und ein Passwort.',
      submit: 'Dem Team beitreten',
    },
    reset: {
      title: 'Wähle ein neues Passwort',
      text: 'Danach bist du in allen anderen Browsern abgemeldet.',
      disconnect: {
        label: 'Auch meine Laptops trennen',
        hint: 'Wähle das, wenn jemand dein Passwort gekannt haben könnte.',
      },
      submit: 'Speichern und anmelden',
    },
    deadLink: 'Dieser Link gilt nicht mehr',
    toSignIn: 'Zur Anmeldung',
  },
})
