// The one line at a session's start that says why guards are off.
import { defineWords } from '@/lib/i18n/words'

export const guardsOffWords = defineWords({
  en: {
    unusable: 'Lehrgeld: guards are off, since its store cannot be used. Run: lehrgeld doctor',
    refused: (cause: string) => `Lehrgeld: guards are off. ${cause} See: lehrgeld doctor`,
    switchedOff: (by: string) =>
      `Lehrgeld: guards are off in this session, since its MCP server does not load (${by}). Run: lehrgeld doctor`,
    skipped:
      'Lehrgeld: its hooks did not run in the last session, so guards were off and may still be. Run: lehrgeld doctor',
    gone: 'Lehrgeld: guards are off, since it or Node.js is gone. Install it again, then run: lehrgeld doctor',
    noRules: (cause: string) =>
      `Lehrgeld: the team's rules and guards have not arrived. ${cause} See: lehrgeld doctor`,
    notLinked: (project: string) =>
      `This token sees no project ${project} on the server, or the checkout is not linked.`,
    stillLoading: 'They are still loading.',
  },
  de: {
    unusable:
      'Lehrgeld: Die Sperren sind aus, weil der Speicher nicht nutzbar ist. Führe aus: lehrgeld doctor',
    refused: (cause) => `Lehrgeld: Die Sperren sind aus. ${cause} Siehe: lehrgeld doctor`,
    switchedOff: (by) =>
      `Lehrgeld: Die Sperren sind in dieser Sitzung aus, weil der MCP-Server nicht lädt (${by}). Führe aus: lehrgeld doctor`,
    skipped:
      'Lehrgeld: In der letzten Sitzung liefen die Hooks nicht; die Sperren waren aus und sind es vielleicht noch. Führe aus: lehrgeld doctor',
    gone: 'Lehrgeld: Die Sperren sind aus, weil Lehrgeld oder Node.js fehlt. Installiere es neu und führe aus: lehrgeld doctor',
    noRules: (cause) =>
      `Lehrgeld: Die Regeln und Sperren des Teams sind nicht angekommen. ${cause} Siehe: lehrgeld doctor`,
    notLinked: (project) =>
      `Dieses Token sieht auf dem Server kein Projekt ${project}, oder der Checkout ist nicht verknüpft.`,
    stillLoading: 'Sie werden noch geladen.',
  },
})
