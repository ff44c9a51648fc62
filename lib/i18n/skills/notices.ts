import { defineWords } from '../words'

export const skillNoticeWords = defineWords({
  en: {
    counted: (name: string, count: number, needed: number) =>
      `Lehrgeld: a correction of the skill ${name}, ${count} of ${needed}.`,
    drafted: 'A proposal is ready: /suggest shows it.',
    enough: '/suggest shows the corrections and drafts a change.',
    goesToTeam: 'It is now up for refinement in the dashboard; /suggest drafts a change.',
    written: (name: string, path: string) =>
      `Lehrgeld: the approved change to ${name} is in ${path}, uncommitted and ready for its pull request.`,
    unwritten: (name: string, cause: string) =>
      `Lehrgeld: the approved change to ${name} was not written on this machine. ${cause}`,
    dismissed: (name: string, by: string, reason: string) =>
      `Lehrgeld: ${by} dismissed your proposal for the skill ${name}: ${reason}`,
  },
  de: {
    counted: (name, count, needed) =>
      `Lehrgeld: eine Korrektur am Skill ${name}, ${count} von ${needed}.`,
    drafted: 'Ein Vorschlag liegt bereit: /suggest zeigt ihn.',
    enough: '/suggest zeigt die Korrekturen und entwirft eine Änderung.',
    goesToTeam: 'Er steht jetzt im Dashboard zur Verbesserung an; /suggest entwirft eine Änderung.',
    written: (name, path) =>
      `Lehrgeld: Die freigegebene Änderung an ${name} steht in ${path}, noch ohne Commit und bereit für ihren Pull Request.`,
    unwritten: (name, cause) =>
      `Lehrgeld: Die freigegebene Änderung an ${name} wurde auf diesem Rechner nicht geschrieben. ${cause}`,
    dismissed: (name, by, reason) =>
      `Lehrgeld: ${by} hat deinen Vorschlag für den Skill ${name} verworfen: ${reason}`,
  },
})
