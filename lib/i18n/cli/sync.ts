import { counted, defineWords } from '@/lib/i18n/words'

export const syncWords = defineWords({
  en: {
    sync: "Send your changes and fetch the team's now",
    retry: 'Also send again what the server refused',
    discard: 'Forget what the server refused; the learnings stay on this machine',
    waiting: 'Waiting for a sync that is already running…',
    progress: (sent: number, received: number, percent: number) =>
      `${sent} sent, ${received} received (${percent} %)`,
    synced: (sent: number, received: number) => `Up to date: ${sent} sent, ${received} received.`,
    seeStatus: (conflicts: number, parked: number) =>
      `${counted(conflicts, 'conflict', 'conflicts')}, ${parked} refused: see \`lehrgeld status\`.`,
    notLinked: (project: string) =>
      `${project} is not linked, so the team's rules for it do not arrive. Run \`lehrgeld link\`, or \`lehrgeld link PROJECT\` if the team knows it by another name. If it is restricted, ask an admin for access.`,
    later: (cause: string) => `It will sync later. ${cause}`,
  },
  de: {
    sync: 'Deine Änderungen jetzt senden und die des Teams holen',
    retry: 'Auch noch einmal senden, was der Server abgewiesen hat',
    discard: 'Vergessen, was der Server abgewiesen hat; die Learnings bleiben auf diesem Rechner',
    waiting: 'Warte auf einen Abgleich, der schon läuft …',
    progress: (sent, received, percent) => `${sent} gesendet, ${received} empfangen (${percent} %)`,
    synced: (sent, received) => `Auf dem neuesten Stand: ${sent} gesendet, ${received} empfangen.`,
    seeStatus: (conflicts, parked) =>
      `${conflicts} doppelt bearbeitet, ${parked} abgewiesen: siehe \`lehrgeld status\`.`,
    notLinked: (project) =>
      `${project} ist nicht verknüpft und bekommt deshalb keine Regeln des Teams. Führe \`lehrgeld link\` aus, oder \`lehrgeld link PROJEKT\`, wenn das Team es unter anderem Namen kennt. Ist es beschränkt, bitte einen Admin um Zugang.`,
    later: (cause) => `Der Abgleich folgt später. ${cause}`,
  },
})
