// The names of a learning's parts, and what each means.
import { defineWords } from '@/lib/i18n/words'

export const learningWords = defineWords({
  en: {
    languages: { de: 'German', en: 'English' },
    original: 'Original',
    fields: { rule: 'Rule', mistake: 'What went wrong', correction: 'The right way' },
    displayTypes: {
      hint: {
        name: 'Hint',
        meaning: 'The agent is reminded when the task or an action fits. Nothing is stopped.',
      },
      directive: {
        name: 'Directive',
        meaning: 'The agent is told at the start of every session, and again when a trigger fires.',
      },
      hold: {
        name: 'Hold',
        meaning: 'The agent is stopped once and reads why. If it still wants to, it may go ahead.',
      },
      guard: {
        name: 'Guard',
        meaning: 'The agent is not allowed to do it. Only a person can make an exception.',
      },
      protocol: {
        name: 'Protocol',
        meaning: 'A way of working that the agent is given at the start of every session.',
      },
    },
    categories: {
      correction: 'Correction',
      review: 'From a review',
      gotcha: 'Pitfall',
      design: 'Design decision',
      pivot: 'Change of approach',
      debug: 'From troubleshooting',
      error: 'Error and its fix',
      effectiveness: 'What works well',
    },
    statuses: {
      pending: 'Not yet confirmed',
      approved: 'Confirmed',
      rejected: 'Rejected by its author',
      archived: 'Archived',
      graduated: 'Built into a skill',
    },
    audiences: { author: 'Not published', team: 'Published' },
    translations: {
      missing: 'Translation missing',
      outdated: 'Translation outdated',
      machine: 'Machine translated',
      complete: 'Both languages',
    },
    translationHelp: {
      missing: 'Until someone translates it, everyone gets the original.',
      outdated: 'The other language was changed later, so agents get that one.',
      machine: 'An AI translated this. No person has checked it yet.',
    },
    needsTidying: 'Needs tidying',
    everywhere: 'All projects',
    confidence: 'Confidence',
    confidenceMeaning:
      'How far a learning can be trusted, from 0 to 1. It rises when people approve it or it helps, and falls when it fails or lies unused.',
    attributes: {
      project: 'Project',
      appliesTo: 'Only in',
      type: 'Type',
      commandPatterns: 'Commands',
      pathPatterns: 'Files',
      contentPatterns: 'Written text',
      toolNames: 'Tools',
      sessionStart: 'At the start of every session',
      models: 'Only for these AI models',
      message: 'Message to the agent',
      fires: 'Must fire on',
      passes: 'Must not fire on',
      topic: 'Topic',
      key: 'Key',
      category: 'Category',
      tags: 'Tags',
      priority: 'Priority',
      taskWords: 'Task words',
      error: 'Error',
      fix: 'Suggested fix',
      language: 'Original language',
      translation: 'Translation',
    },
    yes: 'yes',
    priorityOf: (priority: number, highest: number) => `${priority} of ${highest}`,
    behaviour: 'When it applies',
    triggersMeaning: 'It fires when the agent’s next step fits these triggers.',
    noTriggers: 'It has no trigger for a particular command or file.',
    agent: {
      title: 'What the agent gets',
      text: 'Word for word, in the language of the person who is working.',
    },
  },
  de: {
    languages: { de: 'Deutsch', en: 'Englisch' },
    original: 'Original',
    fields: { rule: 'Regel', mistake: 'Was schiefging', correction: 'So ist es richtig' },
    displayTypes: {
      hint: {
        name: 'Hinweis',
        meaning:
          'Der Agent wird erinnert, wenn die Aufgabe oder ein Schritt passt. Nichts wird aufgehalten.',
      },
      directive: {
        name: 'Anweisung',
        meaning:
          'Der Agent erfährt es zu Beginn jeder Sitzung und noch einmal, wenn ein Auslöser greift.',
      },
      hold: {
        name: 'Halt',
        meaning:
          'Der Agent wird einmal angehalten und liest, warum. Will er es dann noch, darf er weiter.',
      },
      guard: {
        name: 'Sperre',
        meaning: 'Der Agent darf es nicht tun. Nur ein Mensch kann eine Ausnahme machen.',
      },
      protocol: {
        name: 'Ablauf',
        meaning: 'Eine Arbeitsweise, die der Agent zu Beginn jeder Sitzung mitbekommt.',
      },
    },
    categories: {
      correction: 'Korrektur',
      review: 'Aus einem Review',
      gotcha: 'Stolperfalle',
      design: 'Entwurfsentscheidung',
      pivot: 'Kurswechsel',
      debug: 'Aus der Fehlersuche',
      error: 'Fehler mit Lösung',
      effectiveness: 'Was gut funktioniert',
    },
    statuses: {
      pending: 'Noch nicht bestätigt',
      approved: 'Bestätigt',
      rejected: 'Von der Person selbst abgelehnt',
      archived: 'Archiviert',
      graduated: 'In Skill übernommen',
    },
    audiences: { author: 'Nicht veröffentlicht', team: 'Veröffentlicht' },
    translations: {
      missing: 'Übersetzung fehlt',
      outdated: 'Übersetzung veraltet',
      machine: 'Maschinell übersetzt',
      complete: 'Beide Sprachen',
    },
    translationHelp: {
      missing: 'Bis jemand übersetzt, bekommen alle das Original.',
      outdated:
        'Die andere Sprache wurde später geändert, deshalb bekommen Agenten vorerst nur die andere.',
      machine: 'Das hat eine KI übersetzt. Noch hat es kein Mensch geprüft.',
    },
    needsTidying: 'Muss überarbeitet werden',
    everywhere: 'Alle Projekte',
    confidence: 'Verlässlichkeit',
    confidenceMeaning:
      'Wie sehr man einem Learning trauen kann, von 0 bis 1. Sie steigt, wenn Menschen es freigeben oder es hilft, und sinkt, wenn es versagt oder ungenutzt bleibt.',
    attributes: {
      project: 'Projekt',
      appliesTo: 'Nur in',
      type: 'Art',
      commandPatterns: 'Befehle',
      pathPatterns: 'Dateien',
      contentPatterns: 'Geschriebener Text',
      toolNames: 'Werkzeuge',
      sessionStart: 'Zu Beginn jeder Sitzung',
      models: 'Nur für diese KI-Modelle',
      message: 'Nachricht an den Agenten',
      fires: 'Muss greifen bei',
      passes: 'Darf nicht greifen bei',
      topic: 'Thema',
      key: 'Schlüssel',
      category: 'Kategorie',
      tags: 'Schlagwörter',
      priority: 'Priorität',
      taskWords: 'Stichwörter passender Aufgaben',
      error: 'Fehler',
      fix: 'Vorgeschlagene Lösung',
      language: 'Originalsprache',
      translation: 'Übersetzung',
    },
    yes: 'ja',
    priorityOf: (priority, highest) => `${priority} von ${highest}`,
    behaviour: 'Wann es greift',
    triggersMeaning: 'Es greift, wenn der nächste Schritt des Agenten zu diesen Auslösern passt.',
    noTriggers: 'Es hat keinen Auslöser für bestimmte Befehle oder Dateien.',
    agent: {
      title: 'Was der Agent bekommt',
      text: 'Wort für Wort, in der Sprache der Person, die gerade arbeitet.',
    },
  },
})

export type LearningWords = (typeof learningWords)['en']
