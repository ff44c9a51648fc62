import { defineWords } from '../words'

export const skillCommandWords = defineWords({
  en: {
    skills: 'Improve skills from corrections, within limits',
    list: 'List skills with their corrections and proposals',
    show: "Show a skill's evidence, proposal and versions",
    correct: 'Record a correction of a skill',
    type: 'What the correction did',
    note: 'What the skill should have said; it stays on this machine',
    learning: 'A learning that came from it',
    propose: 'Offer new content for a skill',
    file: "The skill's whole new text",
    apply: 'Approve the proposal and write it into the file',
    yes: 'Approve without being asked',
    dismiss: 'Drop the proposal and use up its corrections',
    rollback: 'Go back to the version before the last refinement',
    to: "A version's number from `skills show`",
    embed: 'Propose to write it into that skill or agent, within the limits',
    none: 'No skills here. They lie in .claude/skills/NAME/SKILL.md, in the project or your home folder.',
    onItsWay: 'approved, not yet written',
    counted: (name: string, count: number, needed: number) =>
      `${name}: ${count} of ${needed} corrections.`,
    decideNow: (name: string) =>
      `A proposal is open. Decide with \`lehrgeld skills apply ${name}\` or \`lehrgeld skills dismiss ${name}\`.`,
    needsDraft: 'needs a draft: /suggest',
    draftNow: (name: string) =>
      `There are enough corrections, but no draft. Have the agent write one with \`/suggest ${name}\`, or offer your own with \`lehrgeld skills propose ${name} --file FILE\`.`,
    withReviewers: 'A reviewer decides on the proposal in the dashboard, after the next sync.',
    applyIt: 'Apply this change? (y/N)',
    applied: (path: string, name: string) =>
      `Changed ${path}. \`lehrgeld skills rollback ${name}\` takes it back.`,
    dismissed: (name: string) => `Dismissed. The corrections of ${name} are used up.`,
    rolledBack: (path: string, version: number) => `${path} is back at version ${version}.`,
  },
  de: {
    skills: 'Skills anhand von Korrekturen verbessern, in festen Grenzen',
    list: 'Skills mit Korrekturen und Vorschlägen auflisten',
    show: 'Belege, Vorschlag und Fassungen eines Skills zeigen',
    correct: 'Eine Korrektur an einem Skill festhalten',
    type: 'Was die Korrektur getan hat',
    note: 'Was im Skill hätte stehen sollen; bleibt auf diesem Rechner',
    learning: 'Ein Learning, das daraus entstanden ist',
    propose: 'Neuen Inhalt für einen Skill vorschlagen',
    file: 'Der ganze neue Text des Skills',
    apply: 'Den Vorschlag freigeben und in die Datei schreiben',
    yes: 'Ohne Rückfrage freigeben',
    dismiss: 'Den Vorschlag samt seinen Korrekturen verwerfen',
    rollback: 'Zur Fassung vor der letzten Verbesserung zurückgehen',
    to: 'Die Nummer einer Fassung aus `skills show`',
    embed: 'Vorschlagen, es in diesen Skill oder Agenten zu schreiben, innerhalb der Grenzen',
    none: 'Hier gibt es keine Skills. Sie liegen in .claude/skills/NAME/SKILL.md, im Projekt oder in deinem Home-Ordner.',
    onItsWay: 'freigegeben, noch nicht geschrieben',
    counted: (name, count, needed) => `${name}: ${count} von ${needed} Korrekturen.`,
    decideNow: (name) =>
      `Ein Vorschlag ist offen. Entscheide mit \`lehrgeld skills apply ${name}\` oder \`lehrgeld skills dismiss ${name}\`.`,
    needsDraft: 'braucht einen Entwurf: /suggest',
    draftNow: (name) =>
      `Es gibt genug Korrekturen, aber keinen Entwurf. Lass den Agenten mit \`/suggest ${name}\` einen schreiben, oder biete mit \`lehrgeld skills propose ${name} --file DATEI\` deinen eigenen an.`,
    withReviewers:
      'Über den Vorschlag entscheidet ein Reviewer im Dashboard, nach dem nächsten Abgleich.',
    applyIt: 'Diese Änderung übernehmen? (j/N)',
    applied: (path, name) =>
      `${path} ist geändert. \`lehrgeld skills rollback ${name}\` nimmt das zurück.`,
    dismissed: (name) => `Verworfen. Die Korrekturen von ${name} sind verbraucht.`,
    rolledBack: (path, version) => `${path} steht wieder auf Fassung ${version}.`,
  },
})
