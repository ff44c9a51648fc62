import { defineWords } from '@/lib/i18n/words'

export const tidyingPageWords = defineWords({
  en: {
    title: 'Tidy imported learnings',
    text: 'The team’s AI model drops what is no rule, translates, and adds triggers and task words. You read each batch before anything changes.',
    open: 'Tidy with AI',
    filter: 'Imported, not tidied yet',
    start: (count: number) => `Suggest changes for ${count}`,
    waiting: (count: string) => `Waiting to be tidied: ${count}`,
    sends: 'Their text is sent to the model that your admin has set up.',
    working: 'The model is working on this batch. That can take a minute.',
    rewrite: 'Rewrite',
    archive: 'Archive',
    noSuggestion: 'No usable suggestion',
    apply: (count: number) => `Apply ${count}`,
    skip: 'Skip this batch',
    result: (applied: number, proposed: number) =>
      `Applied: ${applied}.${proposed ? ` Proposed to the reviewers: ${proposed}.` : ''}`,
    none: {
      title: 'No further batch',
      text: 'What you skipped comes again on your next visit. Rules that are not published yet wait in the inbox.',
    },
    noModel: {
      title: 'No model is set up',
      text: 'An admin can enter one in the settings. Without it, type /tidy in your coding agent, which does the same.',
    },
    toInbox: 'Open the inbox',
  },
  de: {
    title: 'Importierte Learnings aufräumen',
    text: 'Das KI-Modell des Teams sortiert aus, was keine Regel ist, übersetzt und ergänzt Auslöser und Stichwörter. Du liest jeden Stapel, bevor sich etwas ändert.',
    open: 'Mit KI aufräumen',
    filter: 'Importiert, noch nicht aufgeräumt',
    start: (count) => `Änderungen für ${count} vorschlagen`,
    waiting: (count) => `Noch aufzuräumen: ${count}`,
    sends: 'Ihr Text geht an das Modell, das ein Admin eingerichtet hat.',
    working: 'Das Modell arbeitet an diesem Stapel. Das kann eine Minute dauern.',
    rewrite: 'Umschreiben',
    archive: 'Archivieren',
    noSuggestion: 'Kein brauchbarer Vorschlag',
    apply: (count) => `${count} übernehmen`,
    skip: 'Diesen Stapel überspringen',
    result: (applied, proposed) =>
      `Übernommen: ${applied}.${proposed ? ` Zur Prüfung vorgeschlagen: ${proposed}.` : ''}`,
    none: {
      title: 'Kein weiterer Stapel',
      text: 'Was du übersprungen hast, kommt beim nächsten Besuch wieder. Regeln, die noch nicht veröffentlicht sind, warten im Eingang.',
    },
    noModel: {
      title: 'Es ist kein Modell eingerichtet',
      text: 'Ein Admin kann in den Einstellungen eines eintragen. Ohne Modell tippst du /tidy in deinem Coding-Agenten; er tut dasselbe.',
    },
    toInbox: 'Eingang öffnen',
  },
})
