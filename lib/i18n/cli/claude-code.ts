// What `setup` and `doctor` say about Claude Code.
import { defineWords } from '@/lib/i18n/words'

interface Setting {
  key: string
  file: string
  managed: boolean
}

interface Plugin {
  id: string
  source: string
}

export const claudeCodeWords = defineWords({
  en: {
    guardsHold: (file: string, version: string | null) =>
      `Guards hold: the hook stopped a harmless probe. Connected in ${file}. ${version ? `Version ${version}.` : 'The version is unknown, since "claude" is not on the PATH.'}`,
    noHooks: ({ key, file, managed }: Setting, { id, source }: Plugin) =>
      `Guards are off: "${key}" in ${file} keeps Lehrgeld's hooks from running. ${managed ? `Ask your administrator to allow and enable the plugin ${id} from ${source}.` : 'Remove that entry.'}`,
    noServer: ({ key, file }: Setting) =>
      `Guards are off: "${key}" in ${file} keeps Lehrgeld's MCP server from loading, and the hooks run in it. Run: lehrgeld setup --hooks command`,
    noTools: ({ key, file }: Setting) =>
      `"${key}" in ${file} keeps Lehrgeld's MCP server from loading, so the agent cannot save or search learnings.`,
    rejects: (version: string, name: string) =>
      `Guards are off: version ${version} does not know "${name}", and ignores the whole hooks file. Run: lehrgeld setup`,
    commandsFor: ({ key, file }: Setting) =>
      `Hooks run as commands, since "${key}" in ${file} keeps the MCP server from loading.`,
    commandsForVersion: (version: string) =>
      `Hooks run as commands, since version ${version} cannot run them in an MCP server.`,
  },
  de: {
    guardsHold: (file, version) =>
      `Sperren greifen: Der Hook hat eine harmlose Probe aufgehalten. Verbunden in ${file}. ${version ? `Version ${version}.` : 'Die Version ist unbekannt, weil "claude" nicht im PATH liegt.'}`,
    noHooks: ({ key, file, managed }, { id, source }) =>
      `Sperren sind aus: "${key}" in ${file} verhindert, dass Lehrgelds Hooks laufen. ${managed ? `Bitte deine Administration, das Plugin ${id} aus ${source} zu erlauben und einzuschalten.` : 'Entferne diesen Eintrag.'}`,
    noServer: ({ key, file }) =>
      `Sperren sind aus: "${key}" in ${file} verhindert, dass Lehrgelds MCP-Server lädt, und in ihm laufen die Hooks. Führe aus: lehrgeld setup --hooks command`,
    noTools: ({ key, file }) =>
      `"${key}" in ${file} verhindert, dass Lehrgelds MCP-Server lädt; der Agent kann daher keine Learnings speichern oder suchen.`,
    rejects: (version, name) =>
      `Sperren sind aus: Version ${version} kennt "${name}" nicht und ignoriert die ganze Hook-Datei. Führe aus: lehrgeld setup`,
    commandsFor: ({ key, file }) =>
      `Die Hooks laufen als Befehle, weil "${key}" in ${file} verhindert, dass der MCP-Server lädt.`,
    commandsForVersion: (version) =>
      `Die Hooks laufen als Befehle, weil Version ${version} sie nicht in einem MCP-Server ausführen kann.`,
  },
})
