// What the hooks tell the user.
import { counted, defineWords } from '@/lib/i18n/words'

interface SessionCounts {
  prompts: number
  corrections: number
  filesModified: string[]
  errorsMet: number
  errorsResolved: number
  captured: number
}

export const noticeWords = defineWords({
  en: {
    damaged: (slug: string) =>
      `Lehrgeld: the learning ${slug} is damaged and switched off; the others work on. Run: lehrgeld doctor`,
    runaway: (slug: string) =>
      `Lehrgeld: a pattern of ${slug} is invalid or too slow and was skipped; the others work on. See: lehrgeld show ${slug}`,
    unchecked: (slugs: string) =>
      `Lehrgeld could not check this call in time against: ${slugs}. A guard may forbid it. Run it anyway?`,
    tooWeak: (slug: string) =>
      `Lehrgeld: ${slug} did not stop this call, since its confidence is below the setting minConfidence. To raise it, run: lehrgeld boost ${slug}`,
    uncheckedDenied: (slugs: string) =>
      `This call could not be checked against ${slugs} in time, and did not run. Split it into smaller calls, or ask the user to run: lehrgeld override SLUG --reason "…"`,
    overridden: (slug: string) => `Lehrgeld: your override let this one call past ${slug}.`,
    confirmCommand: (command: string) =>
      `Lehrgeld: this is your decision, not the agent's. Run \`${command}\`?`,
    mayChangeFirst:
      'This line runs several commands. The text above is as it stands now, and an earlier command may change it.',
    summary: (n: SessionCounts) =>
      `${counted(n.prompts, 'prompt', 'prompts')}, ${counted(n.corrections, 'correction', 'corrections')}, ${counted(n.filesModified.length, 'file', 'files')} changed, ${n.errorsResolved} of ${n.errorsMet} errors resolved, ${counted(n.captured, 'learning', 'learnings')} captured.`,
  },
  de: {
    damaged: (slug) =>
      `Lehrgeld: Das Learning ${slug} ist beschädigt und ausgeschaltet; die anderen wirken weiter. Führe aus: lehrgeld doctor`,
    runaway: (slug) =>
      `Lehrgeld: Ein Muster von ${slug} ist ungültig oder zu langsam und wurde übersprungen; die anderen wirken weiter. Siehe: lehrgeld show ${slug}`,
    unchecked: (slugs) =>
      `Lehrgeld konnte diesen Aufruf nicht rechtzeitig prüfen gegen: ${slugs}. Vielleicht verbietet ihn eine Sperre. Trotzdem ausführen?`,
    tooWeak: (slug) =>
      `Lehrgeld: ${slug} hat diesen Aufruf nicht aufgehalten, weil die Verlässlichkeit unter der Einstellung minConfidence liegt. So hebst du sie an: lehrgeld boost ${slug}`,
    uncheckedDenied: (slugs) =>
      `Dieser Aufruf ließ sich nicht rechtzeitig gegen ${slugs} prüfen und wurde nicht ausgeführt. Teile ihn in kleinere Aufrufe oder bitte den Nutzer um: lehrgeld override SLUG --reason "…"`,
    overridden: (slug) =>
      `Lehrgeld: Deine Ausnahme hat diesen einen Aufruf an ${slug} vorbeigelassen.`,
    confirmCommand: (command) =>
      `Lehrgeld: Das entscheidest du, nicht der Agent. \`${command}\` ausführen?`,
    mayChangeFirst:
      'Diese Zeile führt mehrere Befehle aus. Der Text oben ist der jetzige Stand; ein früherer Befehl kann ihn noch ändern.',
    summary: (n) =>
      `${counted(n.prompts, 'Eingabe', 'Eingaben')}, ${counted(n.corrections, 'Korrektur', 'Korrekturen')}, ${counted(n.filesModified.length, 'Datei', 'Dateien')} geändert, ${n.errorsResolved} von ${n.errorsMet} Fehlern gelöst, ${counted(n.captured, 'Learning', 'Learnings')} festgehalten.`,
  },
})
