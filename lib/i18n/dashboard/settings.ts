import { defineWords } from '../words'

export const settingsWords = defineWords({
  en: {
    publish: {
      title: 'Publishing',
      text: 'Guards, holds, text for the start of a session and rules for all projects always need a reviewer.',
      legend: 'A new hint reaches the team',
      review: {
        label: 'After a reviewer has approved it',
        hint: 'Four eyes see everything that steers your agents.',
      },
      author: {
        label: 'As soon as its author has confirmed it',
        hint: 'Faster, for small teams that trust each other.',
      },
    },
    model: {
      title: 'AI for translations and drafts',
      text: 'On request, it fills in a missing language or drafts a change to a skill. The text of those learnings and of the skill is sent to the service, and a person checks the result.',
      provider: 'Service',
      providers: {
        off: 'None: translate by hand',
        anthropic: 'Anthropic',
        openai: 'OpenAI-compatible, such as a local llama.cpp',
      },
      name: 'Name of the model',
      url: 'Address of the service',
      urlHint: 'For example http://127.0.0.1:8080/v1. Leave it empty for Anthropic.',
      key: 'API key',
      keySet:
        'A key is stored and is never shown. Leave this empty to keep it. Changing the provider or the address removes it.',
      keyUnset: 'A local model usually needs none.',
      removeKey: 'Remove the stored key',
      incomplete: 'Not in use yet: it needs a model’s name, and an address or an Anthropic key.',
    },
    values: { on: 'on', off: 'off', empty: 'empty' },
    backups: {
      title: 'Backups',
      text: 'The server backs itself up. Copy the folder to another machine as well.',
      last: 'Last backup:',
      none: 'There is no scheduled backup yet.',
      kept: (count: number, folder: string) => `${count} kept in ${folder}`,
      overdue: 'A backup is overdue. The server’s log names the cause.',
      every: 'Hours between backups',
      everyHint: '0 turns them off.',
      keep: 'Backups to keep',
      keepHint: 'Older ones are deleted after the next backup.',
    },
    address: {
      title: 'Address',
      text: 'Used in invitations and in the lines that connect a laptop.',
      label: 'Where your team reaches this server',
      hint: 'If empty, the address in your browser is used.',
    },
  },
  de: {
    publish: {
      title: 'Veröffentlichen',
      text: 'Eine Sperre, ein Halt, Text für den Sitzungsbeginn und eine Regel für alle Projekte brauchen immer einen Reviewer.',
      legend: 'Ein neuer Hinweis erreicht das Team',
      review: {
        label: 'Nachdem ein Reviewer ihn freigegeben hat',
        hint: 'Vier Augen sehen alles, was eure Agenten lenkt.',
      },
      author: {
        label: 'Sobald die Person ihn selbst bestätigt hat',
        hint: 'Schneller, für kleine Teams, die einander vertrauen.',
      },
    },
    model: {
      title: 'KI für Übersetzungen und Entwürfe',
      text: 'Sie ergänzt auf Wunsch eine fehlende Sprache oder entwirft die Änderung eines Skills. Der Text dieser Learnings und des Skills geht dafür an den Dienst, und ein Mensch prüft das Ergebnis.',
      provider: 'Dienst',
      providers: {
        off: 'Keiner: von Hand übersetzen',
        anthropic: 'Anthropic',
        openai: 'OpenAI-kompatibel, etwa ein lokales llama.cpp',
      },
      name: 'Name des Modells',
      url: 'Adresse des Dienstes',
      urlHint: 'Zum Beispiel http://127.0.0.1:8080/v1. Für Anthropic bleibt sie leer.',
      key: 'API-Schlüssel',
      keySet:
        'Ein Schlüssel ist gespeichert und wird nie angezeigt. Lass das Feld leer, um ihn zu behalten. Änderst du Dienst oder Adresse, wird er entfernt.',
      keyUnset: 'Ein lokales Modell braucht meist keinen.',
      removeKey: 'Gespeicherten Schlüssel entfernen',
      incomplete:
        'Noch nicht in Betrieb: Es braucht den Namen eines Modells und eine Adresse oder einen Anthropic-Schlüssel.',
    },
    values: { on: 'an', off: 'aus', empty: 'leer' },
    backups: {
      title: 'Sicherungen',
      text: 'Der Server sichert sich selbst. Kopiere den Ordner zusätzlich auf einen anderen Rechner.',
      last: 'Letzte Sicherung:',
      none: 'Es gibt noch keine geplante Sicherung.',
      kept: (count, folder) => `${count} aufbewahrt in ${folder}`,
      overdue: 'Eine Sicherung ist überfällig. Die Ursache steht im Protokoll des Servers.',
      every: 'Stunden zwischen zwei Sicherungen',
      everyHint: '0 schaltet sie ab.',
      keep: 'Aufbewahrte Sicherungen',
      keepHint: 'Ältere werden nach der nächsten Sicherung gelöscht.',
    },
    address: {
      title: 'Adresse',
      text: 'Steht in Einladungen und in den Zeilen, die einen Laptop verbinden.',
      label: 'Wo dein Team diesen Server erreicht',
      hint: 'Bleibt sie leer, gilt die Adresse in deinem Browser.',
    },
  },
})
