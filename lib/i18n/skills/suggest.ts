import { defineWords } from '../words'

export const suggestWords = defineWords({
  en: {
    request: (name: string, count: number) =>
      `The skill ${name} has now been corrected ${count} times. First finish what the user asks. Then call the Lehrgeld tool skill_evidence. If the corrections show what the skill should say in future runs, pass that to suggest_refinement as a short instruction in your own words. If they were one-offs, do nothing.`,
    applyIt: (name: string) => `Change the skill ${name} like this?`,
    sendIt: (name: string) => `Propose this change to the skill ${name} to your team's reviewers?`,
    choices: { apply: 'Accept', dismiss: 'Dismiss, with its corrections', later: 'Decide later' },
    outcomes: {
      apply: 'The user accepted it. The file is changed, and not committed.',
      dismiss: 'The user dismissed it. Its corrections are used up.',
      later: 'The user has not decided. The proposal stays open; do not apply it yourself.',
    },
    sent: 'It is on its way to the reviewers, who decide in the dashboard.',
    reviewerDecides:
      'In this project a reviewer decides in the dashboard. Pass edits to offer a draft.',
    noDraft:
      'There is no proposal yet. Pass edits that say what the corrections taught; if they do not show it, ask the user.',
  },
  de: {
    request: (name, count) =>
      `Der Skill ${name} wurde jetzt ${count}-mal korrigiert. Erledige zuerst den Auftrag. Rufe dann das Lehrgeld-Werkzeug skill_evidence auf. Zeigen die Korrekturen, was künftig im Skill stehen sollte, übergib das als kurze Anweisung in eigenen Worten an suggest_refinement. Waren es Einzelfälle, tu nichts.`,
    applyIt: (name) => `Soll der Skill ${name} so geändert werden?`,
    sendIt: (name) => `Diese Änderung am Skill ${name} den Reviewern deines Teams vorschlagen?`,
    choices: {
      apply: 'Übernehmen',
      dismiss: 'Verwerfen, samt Korrekturen',
      later: 'Später entscheiden',
    },
    outcomes: {
      apply: 'Der Vorschlag wurde übernommen. Die Datei ist geändert, noch ohne Commit.',
      dismiss: 'Der Vorschlag wurde verworfen. Seine Korrekturen sind verbraucht.',
      later: 'Es wurde nicht entschieden. Der Vorschlag bleibt offen; übernimm ihn nicht selbst.',
    },
    sent: 'Der Vorschlag geht an die Reviewer, die im Dashboard entscheiden.',
    reviewerDecides:
      'In diesem Projekt entscheidet ein Reviewer im Dashboard. Übergib edits, um einen Entwurf anzubieten.',
    noDraft:
      'Es gibt noch keinen Vorschlag. Übergib edits mit dem, was die Korrekturen lehren; zeigen sie es nicht, frage nach.',
  },
})
