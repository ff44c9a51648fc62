import { defineWords } from '@/lib/i18n/words'

export const editorWords = defineWords({
  en: {
    newTitle: 'New learning',
    newText:
      'Write down a convention, or a mistake that should not happen twice. One language is enough to begin with.',
    editTitle: 'Edit learning',
    editText: 'The present wording is kept as a version that you can go back to.',
    proposeText: 'This learning is published, so a reviewer decides on your change.',
    propose: 'Propose change',
    hints: {
      rule: 'One sentence that tells the agent what to do.',
      mistake: 'What happened, and why it was wrong. Leave it empty for a convention.',
      correction: 'What to do instead, ideally with an example.',
    },
    translate: 'Translate with AI',
    translateByHand: 'Translate by hand',
    markChecked: 'Mark as checked',
    inStep: 'Both languages say the same',
    inStepHint: 'Otherwise the language that you left untouched is marked as outdated.',
    displayType: 'How firmly does it steer the agent?',
    triggers: {
      suggested: 'The rule’s own words suggest these triggers:',
      useSuggested: 'Use these triggers',
      title: 'Triggers: particular commands or files',
      text: 'A trigger makes the learning fire at a particular command or file. Write one on each line. Holds and guards need at least one.',
    },
    listHints: {
      appliesTo:
        'Folders or files, such as apps/web/**, one on each line. Empty means the whole project.',
      commandPatterns:
        'As it is typed, such as git push --force. For a regular expression, write /npm (i|ci)/.',
      pathPatterns: 'A file name or pattern, such as **/*.sql',
      contentPatterns: 'A pattern for what the agent writes into a file.',
      toolNames: 'Only for these tools, such as Bash or Edit.',
      fires: 'Examples that are checked on every change.',
      passes: 'Similar examples that must be left alone.',
      tags: 'One on each line.',
      taskWords: 'Words that a fitting task would use, one on each line.',
    },
    messageHint: '{command} stands for the command that was stopped.',
    priorityHint: '9–10 data loss or security, 7–8 frequent, 4–6 good to know, 1–3 rare.',
    chooseProject: 'Choose …',
    projectHint: 'Only agents that work in this project get it.',
    everywhereHint: 'Every agent of the team gets it, whatever it works on.',
    topicHint: 'A word to file it under, such as Prices or Testing.',
    more: 'More settings',
    tester: {
      title: 'Try the triggers',
      label: 'A command, a file name or some text',
      hint: 'One on each line. Checked by the code that runs on the laptops; nothing is executed.',
      fires: 'Fires',
      passes: 'Does not fire',
    },
    duplicate: 'This is already known. It cannot be added a second time:',
    similar:
      'Another learning describes a similar mistake. If yours is a different rule, choose “Save anyway”:',
    saveAnyway: 'Save anyway',
    resembles: 'This resembles another learning:',
    waiting: 'Your earlier change still waits for a reviewer. You are editing that proposal.',
    meanwhile: {
      merged:
        'This was changed while you were editing. The fields now hold those changes and yours.',
      clashes:
        'Someone else changed the same fields while you were editing. Saving again keeps yours. Their other changes are already in the fields.',
      clashIn: (field: string) => `Changed by both: ${field}`,
      replaces: 'Two people changed the same field. Approving replaces the other person’s text:',
      theirs: 'Theirs',
      yours: 'Yours',
      takeTheirs: 'Take theirs',
      changes: 'What was changed meanwhile',
      saveAgain:
        'Not saved yet: it was changed meanwhile. Check the changes above, and save again.',
      decided: (name: string) =>
        `Not saved yet: ${name} has approved it meanwhile. Save again to make your changes an edit of the learning.`,
    },
    conflicts:
      'This says the opposite of another learning. You can save it; a reviewer then settles which one stays:',
    redacted:
      'This looks like a password, a key or personal data, and is blacked out when you save:',
    hasProblems: 'It cannot be saved yet:',
    outcomes: {
      applied: 'Saved.',
      ignored: 'Nothing has changed.',
      proposed: 'Proposed. It waits in the inbox for a reviewer.',
      conflict: 'Someone changed the same field meanwhile. Your version waits in the inbox.',
    },
  },
  de: {
    newTitle: 'Neues Learning',
    newText:
      'Halte eine Konvention fest oder einen Fehler, der nicht zweimal passieren soll. Eine Sprache genügt für den Anfang.',
    editTitle: 'Learning bearbeiten',
    editText: 'Der jetzige Wortlaut bleibt als Fassung erhalten und lässt sich wiederherstellen.',
    proposeText:
      'Dieses Learning ist veröffentlicht, deshalb entscheidet ein Reviewer über deine Änderung.',
    propose: 'Änderung vorschlagen',
    hints: {
      rule: 'Ein Satz, der sagt, was der Agent tun soll.',
      mistake: 'Was passiert ist und warum das falsch war. Bei einer Konvention leer lassen.',
      correction: 'Wie es stattdessen geht, am besten mit einem Beispiel.',
    },
    translate: 'Mit KI übersetzen',
    translateByHand: 'Selbst übersetzen',
    markChecked: 'Als geprüft markieren',
    inStep: 'Beide Sprachen sagen dasselbe',
    inStepHint: 'Sonst wird die Sprache, die du nicht geändert hast, als veraltet markiert.',
    displayType: 'Wie streng soll es den Agenten lenken?',
    triggers: {
      suggested: 'Der Wortlaut der Regel legt diese Auslöser nahe:',
      useSuggested: 'Diese Auslöser verwenden',
      title: 'Auslöser: bestimmte Befehle oder Dateien',
      text: 'Ein Auslöser lässt das Learning bei einem bestimmten Befehl oder einer Datei greifen. Schreibe einen pro Zeile. Halt und Sperre brauchen mindestens einen.',
    },
    listHints: {
      appliesTo:
        'Ordner oder Dateien, etwa apps/web/**, ein Eintrag pro Zeile. Leer heißt: das ganze Projekt.',
      commandPatterns:
        'So, wie er getippt wird, etwa git push --force. Einen regulären Ausdruck schreibst du so: /npm (i|ci)/.',
      pathPatterns: 'Ein Dateiname oder Muster, etwa **/*.sql',
      contentPatterns: 'Ein Muster für das, was der Agent in eine Datei schreibt.',
      toolNames: 'Nur bei diesen Werkzeugen, etwa Bash oder Edit.',
      fires: 'Beispiele, die bei jeder Änderung geprüft werden.',
      passes: 'Ähnliche Beispiele, die in Ordnung sind.',
      tags: 'Eines pro Zeile.',
      taskWords: 'Wörter, die in einer passenden Aufgabe vorkämen, eines pro Zeile.',
    },
    messageHint: '{command} steht für den aufgehaltenen Befehl.',
    priorityHint: '9–10 Datenverlust oder Sicherheit, 7–8 häufig, 4–6 gut zu wissen, 1–3 selten.',
    chooseProject: 'Bitte wählen …',
    projectHint: 'Nur Agenten, die in diesem Projekt arbeiten, bekommen es.',
    everywhereHint: 'Jeder Agent im Team bekommt es, egal woran er arbeitet.',
    topicHint: 'Ein Wort zum Einordnen, etwa Preise oder Tests.',
    more: 'Weitere Einstellungen',
    tester: {
      title: 'Auslöser ausprobieren',
      label: 'Ein Befehl, ein Dateiname oder etwas Text',
      hint: 'Eines pro Zeile. Geprüft wird genau wie auf den Laptops; ausgeführt wird nichts.',
      fires: 'Greift',
      passes: 'Greift nicht',
    },
    duplicate: 'Das ist schon bekannt und lässt sich kein zweites Mal anlegen:',
    similar:
      'Ein anderes Learning beschreibt einen ähnlichen Fehler. Ist deine Regel eine andere, wähle „Trotzdem speichern“:',
    saveAnyway: 'Trotzdem speichern',
    resembles: 'Das ähnelt einem anderen Learning:',
    waiting:
      'Deine frühere Änderung wartet noch auf einen Reviewer. Du bearbeitest diesen Vorschlag.',
    meanwhile: {
      merged:
        'Es wurde geändert, während du es bearbeitet hast. Die Felder enthalten jetzt diese Änderungen und deine.',
      clashes:
        'Jemand hat inzwischen dieselben Felder geändert. Speicherst du noch einmal, gilt deine Fassung. Die übrigen Änderungen stehen schon in den Feldern.',
      clashIn: (field) => `Von beiden geändert: ${field}`,
      replaces:
        'Zwei Personen haben dasselbe Feld geändert. Die Freigabe ersetzt den Text der anderen:',
      theirs: 'Andere Fassung',
      yours: 'Deine Fassung',
      takeTheirs: 'Andere Fassung übernehmen',
      changes: 'Was inzwischen geändert wurde',
      saveAgain:
        'Noch nicht gespeichert: Es wurde inzwischen geändert. Prüfe die Änderungen oben und speichere noch einmal.',
      decided: (name) =>
        `Noch nicht gespeichert: ${name} hat es inzwischen freigegeben. Speicherst du noch einmal, änderst du damit das Learning.`,
    },
    conflicts:
      'Das sagt das Gegenteil eines anderen Learnings. Du kannst es speichern; ein Reviewer klärt dann, welches bleibt:',
    redacted:
      'Das sieht nach Passwort, Schlüssel oder persönlichen Daten aus und wird beim Speichern geschwärzt:',
    hasProblems: 'So lässt es sich noch nicht speichern:',
    outcomes: {
      applied: 'Gespeichert.',
      ignored: 'Es hat sich nichts geändert.',
      proposed: 'Vorgeschlagen. Es wartet im Eingang auf einen Reviewer.',
      conflict: 'Jemand hat inzwischen dasselbe Feld geändert. Deine Fassung wartet im Eingang.',
    },
  },
})
