// What the user and the agent are told while imported learnings are tidied.
import { defineWords } from '@/lib/i18n/words'

export const tidyingWords = defineWords({
  en: {
    command: 'Apply the batch that your agent prepared with /tidy',
    approveFlag: 'Also approve the learnings that are kept',
    question: (kept: number, dropped: number) =>
      `Tidy these imported learnings? ${kept} to rewrite, ${dropped} to archive.`,
    alsoApproves: 'This also approves the rewritten ones as fixed rules.',
    choices: {
      approve: 'Yes, and approve them as fixed rules',
      apply: 'Yes, but approve nothing yet',
      no: 'No, leave them as they are',
    },
    whatInstead: 'If not: what should be different?',
    before: 'Before',
    archive: (reason: string) => `To archive: ${reason}`,
    applied: (kept: number, dropped: number) => `Rewritten: ${kept}. Archived: ${dropped}.`,
    approved: 'The rewritten ones are approved.',
    declined: 'The user left this batch as it was.',
    wish: (text: string) => `The user wants this to be different, so send the batch again: ${text}`,
    refused: 'Not taken. Mend these, and send them with the next batch:',
    waiting: (count: number) => `Still to tidy: ${count}. The next batch:`,
    carryOn: (slug: string) =>
      `Add --approve only if the user wants them as fixed rules. Afterwards, call this tool with "after": "${slug}".`,
    done: 'No further imported learning waits to be tidied.',
  },
  de: {
    command: 'Den Stapel übernehmen, den dein Agent mit /tidy vorbereitet hat',
    approveFlag: 'Die Learnings, die bleiben, auch freigeben',
    question: (kept, dropped) =>
      `Diese importierten Learnings aufräumen? ${kept} umschreiben, ${dropped} archivieren.`,
    alsoApproves: 'Die umgeschriebenen werden damit auch als feste Regeln freigegeben.',
    choices: {
      approve: 'Ja, und als feste Regeln freigeben',
      apply: 'Ja, aber noch nichts freigeben',
      no: 'Nein, so lassen',
    },
    whatInstead: 'Falls nicht: Was soll anders sein?',
    before: 'Vorher',
    archive: (reason) => `Wird archiviert: ${reason}`,
    applied: (kept, dropped) => `Umgeschrieben: ${kept}. Archiviert: ${dropped}.`,
    approved: 'Die umgeschriebenen sind freigegeben.',
    declined: 'Der Nutzer hat diesen Stapel so gelassen, wie er war.',
    wish: (text) =>
      `Der Nutzer möchte das anders haben; schicke den Stapel also noch einmal: ${text}`,
    refused: 'Nicht angenommen. Korrigiere diese und schicke sie mit dem nächsten Stapel:',
    waiting: (count) => `Noch aufzuräumen: ${count}. Der nächste Stapel:`,
    carryOn: (slug) =>
      `Hänge --approve nur an, wenn der Nutzer feste Regeln daraus machen will. Rufe danach dieses Werkzeug mit "after": "${slug}" auf.`,
    done: 'Kein weiteres importiertes Learning wartet aufs Aufräumen.',
  },
})
