// Whether guards hold in Claude Code, and which hooks let them.
import type { Transport, Verdict } from '@/hooks-client/hosts/host'
import { text } from '@/hooks-client/hosts/payload'
import { readRepository } from '@/hooks-client/machine/checkout'
import type { Language } from '@/lib/domain/content/content'
import { claudeCodeWords } from '@/lib/i18n/cli/claude-code'
import { doctorWords } from '@/lib/i18n/cli/doctor'
import { hostSettingsFile, isConnected, loadedPlugin } from './connect'
import { installedSetup, outdatedFiles } from './files'
import { hookObstacles, serverObstacles, type Obstacle } from './policy'
import { hooksIn, probe } from './probe'
import { accepts, installedVersion } from './version'

/** The host reads the settings of the folder in which it starts. */
function projectFolders(): string[] {
  return [...new Set([process.cwd(), readRepository(process.cwd()).root])]
}

export function checkClaudeCode(language: Language): Verdict[] {
  const words = { ...doctorWords[language], ...claudeCodeWords[language] }
  const as = (level: Verdict['level']) => (text: string) => ({ level, text })
  const file = hostSettingsFile()
  const [setup, plugin] = [installedSetup(), loadedPlugin()]
  if (!setup || !plugin || !isConnected()) return [as('problem')(words.notConnected(file))]

  const version = installedVersion()
  const rejected = Object.entries(hooksIn(plugin.folder))
    .flatMap(([event, hook]) => [event, text(hook?.type)])
    .find((name) => !accepts(version, name))
  const failure = probe(plugin.folder)
  const problems = [
    ...obstacles(language, projectFolders()),
    ...(version && rejected ? [words.rejects(version, rejected)] : []),
    ...(failure === null ? [] : [words.doesNotStart(failure)]),
  ]
  if (problems.length > 0) return problems.map(as('problem'))

  const isOutdated = outdatedFiles({ ...setup, hostVersion: version ?? setup.hostVersion }).some(
    ([path]) => !path.endsWith('setup.json'),
  )
  return [
    as('ok')(words.guardsHold(file, version)),
    ...serverObstacles(projectFolders()).map((each) => as('warning')(words.noTools(each))),
    ...(isOutdated ? [as('warning')(words.outdated)] : []),
  ]
}

/** Why the host would not run the hook that guards need. */
export function obstacles(language: Language, folders: string[]): string[] {
  const words = claudeCodeWords[language]
  const plugin = loadedPlugin()
  if (!plugin) return []
  const needsServer = hooksIn(plugin.folder).PreToolUse?.type === 'mcp_tool'
  return [
    ...hookObstacles(folders, plugin).map((each) => words.noHooks(each, plugin)),
    ...(needsServer ? serverObstacles(folders).map(words.noServer) : []),
  ]
}

/** Hooks in the server are faster, but the host skips them if it cannot load the server. */
export function chooseHooks(language: Language, wish?: Transport) {
  const words = claudeCodeWords[language]
  const hostVersion = installedVersion()
  const [blocked]: Obstacle[] = serverObstacles(projectFolders(), { inAnyProject: true })
  const forced = !accepts(hostVersion, 'mcp_tool')
    ? words.commandsForVersion(hostVersion ?? '')
    : blocked && !wish
      ? words.commandsFor(blocked)
      : null
  const transport = forced ? 'command' : (wish ?? installedSetup()?.transport ?? 'mcp')
  return { transport, hostVersion, reason: forced }
}

export function obstaclesHere(language: Language): string[] {
  return obstacles(language, projectFolders())
}
