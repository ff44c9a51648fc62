import { defineWords } from '../words'

export const addWords = defineWords({
  en: {
    add: 'Save a learning; without an object, it asks',
    record: 'Save a value under a topic and key, or count it again',
    edit: 'Change a learning, or go back to an earlier revision',
    force: 'Save it although another learning describes a similar mistake',
    category: 'The category (correction unless given)',
    confidence: 'The confidence, from 0 to 1',
    id: 'The learning, instead of as an argument',
    patch: 'The fields to change, as JSON',
    revision: 'The revision to restore, as `show` numbers them',
    needsObject: 'Give the learning as a JSON object, or run this in a terminal to be asked.',
    ignored: (fields: string) =>
      `Left out, since a learning has no such field: ${fields}. Check the spelling; \`lehrgeld edit\` can still set it.`,
    editUsage: 'Name a learning, and give either --patch or --revision.',
    questions: {
      rule: 'The rule, in one sentence:',
      mistake: 'What went wrong, and why? (Enter if nothing did)',
      correction: 'The right way, ready to copy:',
      example: 'An example, ready to copy (optional):',
      topic: 'A topic such as Git or CSS (optional):',
      trigger: 'A command or file pattern that should bring it up (optional):',
      anyway: 'Is yours a different rule? Save it anyway? (y/N)',
    },
    saved: (slug: string) => `Saved ${slug}. To make it a fixed rule: lehrgeld approve ${slug}`,
    seenAgain: (slug: string, times: number) => `${slug} is now recorded ${times} times.`,
    edited: (slug: string) => `Saved ${slug}.`,
    editProposed: (slug: string) =>
      `Saved. ${slug} is published, so the change goes to the team as a proposal.`,
    duplicate: (slug: string, id: string, rule: string) =>
      `Not added: it duplicates ${slug} (${id}), "${rule}"`,
    similar: (slug: string, id: string, rule: string, mistake: string) =>
      `Not added: ${slug} (${id}) describes a similar mistake.\n  Its rule: ${rule}\n  Its mistake: ${mistake}`,
    forceIt: (slug: string) =>
      `If yours is a different rule, save it anyway with \`lehrgeld add --force\`. To add to that one: lehrgeld edit ${slug} --patch …`,
    counted: (slug: string) => `That counts as one more observation of ${slug}.`,
    narrower: (slug: string, globs: string) =>
      `It applies only in ${globs}. For more folders: lehrgeld edit ${slug} --patch '{"appliesTo":[…]}'`,
    editInstead: (slug: string) => `To add to that one: lehrgeld edit ${slug} --patch …`,
    restoreInstead: (slug: string) =>
      `That one is archived or graduated. To bring it back: lehrgeld restore ${slug}`,
    conflict: (slug: string, rule: string) =>
      `Conflict: it contradicts ${slug}, "${rule}" Settle it with \`lehrgeld audit\`.`,
    recurrence: (project: string, slug: string) =>
      `${project} has the same rule. To make it global: lehrgeld promote ${slug}`,
  },
  de: {
    add: 'Ein Learning speichern; ohne Objekt wird nachgefragt',
    record: 'Einen Wert unter Thema und Schlüssel speichern oder erneut zählen',
    edit: 'Ein Learning ändern oder zu einer früheren Fassung zurückkehren',
    force: 'Speichern, obwohl ein anderes Learning einen ähnlichen Fehler beschreibt',
    category: 'Die Kategorie (ohne Angabe correction)',
    confidence: 'Die Verlässlichkeit, von 0 bis 1',
    id: 'Das Learning, statt als Argument',
    patch: 'Die zu ändernden Felder als JSON',
    revision: 'Die Fassung, die wieder gelten soll, mit der Nummer aus `show`',
    needsObject:
      'Gib das Learning als JSON-Objekt an, oder starte den Befehl in einem Terminal, um gefragt zu werden.',
    ignored: (fields) =>
      `Weggelassen, weil ein Learning kein solches Feld hat: ${fields}. Prüfe die Schreibweise; mit \`lehrgeld edit\` lässt es sich nachtragen.`,
    editUsage: 'Nenne ein Learning und gib entweder --patch oder --revision an.',
    questions: {
      rule: 'Die Regel, in einem Satz:',
      mistake: 'Was ging schief, und warum? (Enter, falls nichts)',
      correction: 'Der richtige Weg, fertig zum Kopieren:',
      example: 'Ein Beispiel, fertig zum Kopieren (optional):',
      topic: 'Ein Thema wie Git oder CSS (optional):',
      trigger: 'Ein Befehl oder Dateimuster, bei dem es erscheinen soll (optional):',
      anyway: 'Ist deine Regel eine andere? Trotzdem speichern? (j/N)',
    },
    saved: (slug) =>
      `${slug} ist gespeichert. So wird es zur festen Regel: lehrgeld approve ${slug}`,
    seenAgain: (slug, times) => `${slug} ist jetzt ${times}-mal erfasst.`,
    edited: (slug) => `${slug} ist gespeichert.`,
    editProposed: (slug) =>
      `Gespeichert. ${slug} ist veröffentlicht, daher geht die Änderung als Vorschlag an das Team.`,
    duplicate: (slug, id, rule) =>
      `Nicht hinzugefügt: Es ist eine Dublette von ${slug} (${id}), „${rule}“`,
    similar: (slug, id, rule, mistake) =>
      `Nicht hinzugefügt: ${slug} (${id}) beschreibt einen ähnlichen Fehler.\n  Seine Regel: ${rule}\n  Sein Fehler: ${mistake}`,
    forceIt: (slug) =>
      `Ist deine Regel eine andere, speichere sie mit \`lehrgeld add --force\` trotzdem. So ergänzt du das vorhandene: lehrgeld edit ${slug} --patch …`,
    counted: (slug) => `Das zählt als weitere Beobachtung von ${slug}.`,
    narrower: (slug, globs) =>
      `Es gilt nur in ${globs}. Für weitere Ordner: lehrgeld edit ${slug} --patch '{"appliesTo":[…]}'`,
    editInstead: (slug) => `So ergänzt du das vorhandene: lehrgeld edit ${slug} --patch …`,
    restoreInstead: (slug) =>
      `Es ist archiviert oder in einen Skill übernommen. So holst du es zurück: lehrgeld restore ${slug}`,
    conflict: (slug, rule) =>
      `Widerspruch: Es sagt das Gegenteil von ${slug}, „${rule}“ Kläre das mit \`lehrgeld audit\`.`,
    recurrence: (project, slug) =>
      `${project} hat dieselbe Regel. So wird sie global: lehrgeld promote ${slug}`,
  },
})
