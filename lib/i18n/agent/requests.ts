// What the hooks ask of the agent. Their evidence is often wrong, so the agent is the judge.
import { defineWords } from '@/lib/i18n/words'

const quoted = (quotes: string[]): string => quotes.map((text) => `> ${text}`).join('\n')

const HOW = {
  en: "Write it in German and English, in plain words, with a topic and the words that a future task would use. Add triggers with examples if a command or a file shows when it applies. The tool itself asks the user for approval. Either way, go on with the user's request.",
  de: 'Schreibe auf Deutsch und Englisch, in einfachen Worten, mit einem Thema und den Wörtern, die eine künftige Aufgabe verwenden würde. Gib Auslöser mit Beispielen an, wenn ein Befehl oder eine Datei zeigt, wann es gilt. Das Werkzeug bittet den Nutzer selbst um Bestätigung. Mach in jedem Fall mit seinem Auftrag weiter.',
}

export const requestWords = defineWords({
  en: {
    standing:
      'Lehrgeld keeps what this team has taught its agents; its notes arrive in these tags. Approving, overriding and archiving are for the user alone.',
    watch:
      'When the user states a rule for future sessions, or corrects you in a way that will matter again, save it with the tool save_learning. That may come as frustration, as being shown the right way, or in any language.',
    userDecides: (command: string) =>
      `Only the user may run \`${command}\`, and this client cannot ask them. Tell them that they can run it in a terminal, or decide with \`lehrgeld audit\`.`,
    passOn: (notices: string[]) => `Tell the user, who cannot see this:\n${notices.join('\n')}`,
    saveRule: (quotes: string[]) =>
      [
        'The user may have stated a rule:',
        quoted(quotes),
        `If it should hold in future sessions too, save it now with the Lehrgeld tool save_learning. Do not invent a mistake for it. If it concerns only this task, save nothing and do not mention this note. ${HOW.en}`,
      ].join('\n'),
    saveCorrections: (quotes: string[]) =>
      [
        'The user corrected you earlier, and that seems to be over:',
        quoted(quotes),
        `If it teaches something that will matter again, save the mistake and the fix now with the Lehrgeld tool save_learning. For a plain bug, a misunderstood requirement, a one-off decision or a passing preference, save nothing and do not mention this note. ${HOW.en}`,
      ].join('\n'),
    unsaved: (quotes: string[]) =>
      `These corrections of the user are not saved as a learning yet:\n${quoted(quotes)}`,
    'rubber-duck': (count: number) =>
      `This looks like correction ${count} in a row about one problem. If so, a few short questions may help more than another attempt: what does the user expect, and what do they see? The agent lehrgeld:rubber-duck can prepare them. If the next step is clear, just take it.`,
    unsticker: (count: number) =>
      `This looks like correction ${count} in a row about one problem. If so, consider finding the root cause before the next attempt: the agent lehrgeld:unsticker can do that from the goal, the attempts and how each failed. If you are making progress, carry on.`,
  },
  de: {
    standing:
      'Lehrgeld bewahrt, was dieses Team seinen Agenten beigebracht hat; seine Notizen kommen in diesen Tags. Bestätigen, Ausnahmen und Archivieren sind allein Sache des Nutzers.',
    watch:
      'Nennt der Nutzer eine Regel für künftige Sitzungen, oder korrigiert er etwas, das wieder vorkommen wird, speichere es mit dem Werkzeug save_learning. Das kann auch Frust sein, ein vorgemachter richtiger Weg oder eine andere Sprache.',
    userDecides: (command) =>
      `Nur der Nutzer darf \`${command}\` ausführen, und dieser Client kann ihn nicht fragen. Sag ihm, dass er es im Terminal ausführen oder mit \`lehrgeld audit\` entscheiden kann.`,
    passOn: (notices) => `Sag dem Nutzer, der dies nicht sieht:\n${notices.join('\n')}`,
    saveRule: (quotes) =>
      [
        'Der Nutzer hat vielleicht eine Regel genannt:',
        quoted(quotes),
        `Soll sie auch in künftigen Sitzungen gelten, speichere sie jetzt mit dem Lehrgeld-Werkzeug save_learning. Erfinde keinen Fehler dazu. Betrifft sie nur diese Aufgabe, speichere nichts und erwähne diese Notiz nicht. ${HOW.de}`,
      ].join('\n'),
    saveCorrections: (quotes) =>
      [
        'Der Nutzer hat dich vorhin korrigiert, und das scheint erledigt:',
        quoted(quotes),
        `Lehrt es etwas, das wieder wichtig wird, speichere Fehler und Lösung jetzt mit dem Lehrgeld-Werkzeug save_learning. Bei einem bloßen Bug, einer missverstandenen Anforderung, einer einmaligen Entscheidung oder einer flüchtigen Vorliebe speichere nichts und erwähne diese Notiz nicht. ${HOW.de}`,
      ].join('\n'),
    unsaved: (quotes) =>
      `Diese Korrekturen des Nutzers sind noch nicht als Learning gespeichert:\n${quoted(quotes)}`,
    'rubber-duck': (count) =>
      `Das scheint die ${count}. Korrektur in Folge zu einem Problem zu sein. Dann helfen ein paar kurze Fragen vielleicht mehr als ein weiterer Versuch: Was erwartet der Nutzer, und was sieht er? Der Agent lehrgeld:rubber-duck kann sie vorbereiten. Ist der nächste Schritt klar, geh ihn einfach.`,
    unsticker: (count) =>
      `Das scheint die ${count}. Korrektur in Folge zu einem Problem zu sein. Dann lohnt es sich vielleicht, vor dem nächsten Versuch die Ursache zu suchen: Der Agent lehrgeld:unsticker braucht dafür das Ziel, die Versuche und woran jeder scheiterte. Kommst du voran, mach weiter.`,
  },
})
