// Selecting many learnings or proposals, and changing them at once.
import { counted, defineWords } from '../words'

const en = (count: number) => counted(count, 'learning', 'learnings')
const de = (count: number) => counted(count, 'Learning', 'Learnings')

export const bulkWords = defineWords({
  en: {
    select: 'Select',
    selected: (count: number) => `${count} selected`,
    selectAll: 'Select all',
    everyPage: 'Also the other pages',
    onlyFirst: (count: number) =>
      `The first ${count} are selected. Select again when they are done.`,
    deselect: 'Clear selection',
    approve: {
      label: 'Approve',
      title: (count: number) => `Approve ${en(count)}`,
      text: 'Each is approved as it reads now. None is merged or archived.',
      blocking: (count: number) =>
        `${counted(count, 'of them is a guard or a hold', 'of them are guards or holds')}, and will stop agents.`,
      done: (count: number) => `${en(count)} approved.`,
    },
    archive: {
      label: 'Archive',
      title: (count: number) => `Archive ${en(count)}`,
      text: 'No agent gets them any more. They can be brought back.',
      reason: 'Reason',
      done: (count: number) => `${en(count)} archived.`,
    },
    restore: {
      label: 'Bring back',
      title: (count: number) => `Bring back ${en(count)}`,
      text: 'Agents get them again.',
      done: (count: number) => `${en(count)} brought back.`,
    },
    move: {
      label: 'Move',
      title: (count: number) => `Move ${en(count)}`,
      text: 'They then apply there, and no longer where they are now.',
      project: 'To the project',
      choose: 'Choose a project',
      done: (count: number) => `${en(count)} moved.`,
    },
    rescope: {
      label: 'Set folders',
      title: (count: number) => `Set the folders of ${en(count)}`,
      text: 'This replaces the folders that they have now.',
      hint: 'One pattern a line, such as apps/web/**. Leave it empty for the whole project.',
      done: (count: number) => `${en(count)} changed.`,
    },
    proposed: (count: number) =>
      `${counted(count, 'waits', 'wait')} in the inbox for a reviewer who may decide.`,
    unchanged: (count: number) => `${count} needed no change.`,
    refused: (count: number) => `${count} refused:`,
    moreCauses: (count: number) => `… and ${count} more`,
  },
  de: {
    select: 'Auswählen',
    selected: (count) => `${count} ausgewählt`,
    selectAll: 'Alle auswählen',
    everyPage: 'Auch die anderen Seiten',
    onlyFirst: (count) => `Die ersten ${count} sind ausgewählt. Wähle danach noch einmal aus.`,
    deselect: 'Auswahl aufheben',
    approve: {
      label: 'Freigeben',
      title: (count) => `${de(count)} freigeben`,
      text: 'Jedes wird so freigegeben, wie es jetzt lautet. Keines wird zusammengeführt oder archiviert.',
      blocking: (count) =>
        `${counted(count, 'davon ist eine Sperre oder ein Halt und hält', 'davon sind Sperren oder Halte und halten')} Agenten auf.`,
      done: (count) => `${de(count)} freigegeben.`,
    },
    archive: {
      label: 'Archivieren',
      title: (count) => `${de(count)} archivieren`,
      text: 'Kein Agent bekommt sie mehr. Sie lassen sich zurückholen.',
      reason: 'Grund',
      done: (count) => `${de(count)} archiviert.`,
    },
    restore: {
      label: 'Zurückholen',
      title: (count) => `${de(count)} zurückholen`,
      text: 'Agenten bekommen sie dann wieder.',
      done: (count) => `${de(count)} zurückgeholt.`,
    },
    move: {
      label: 'Verschieben',
      title: (count) => `${de(count)} verschieben`,
      text: 'Sie gelten dann dort und nicht mehr an ihrem jetzigen Ort.',
      project: 'In das Projekt',
      choose: 'Projekt wählen',
      done: (count) => `${de(count)} verschoben.`,
    },
    rescope: {
      label: 'Ordner setzen',
      title: (count) => `Ordner für ${de(count)} setzen`,
      text: 'Das ersetzt die Ordner, die sie jetzt haben.',
      hint: 'Ein Muster pro Zeile, etwa apps/web/**. Leer steht für das ganze Projekt.',
      done: (count) => `${de(count)} geändert.`,
    },
    proposed: (count) =>
      `${counted(count, 'wartet', 'warten')} im Eingang auf einen Reviewer, der entscheiden darf.`,
    unchanged: (count) => `Bei ${count} war nichts zu ändern.`,
    refused: (count) => `${count} abgewiesen:`,
    moreCauses: (count) => `… und ${count} weitere`,
  },
})
