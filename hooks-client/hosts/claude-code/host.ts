import type { Host } from '@/hooks-client/hosts/host'
import { checkClaudeCode, chooseHooks, obstacles, obstaclesHere } from './check'
import { connect, disconnect, hostSettingsFile, isConnected } from './connect'
import { pluginFolder, refreshPlugin } from './files'
import { transcripts } from './transcripts'
import { claudeCodeWire } from './wire'

export const claudeCode: Host = {
  wire: claudeCodeWire,
  title: 'Claude Code',
  program: 'claude',
  connect({ transport: wish, language }) {
    const { transport, hostVersion, reason } = chooseHooks(language, wish)
    connect({ transport, hostVersion })
    const next = [reason ?? [], obstaclesHere(language)].flat().join(' ')
    const plugin = pluginFolder()
    return { settings: hostSettingsFile(), plugin, hooks: transport, ...(next && { next }) }
  },
  disconnect,
  isConnected,
  refresh: refreshPlugin,
  check: checkClaudeCode,
  obstacles: (language, root) => obstacles(language, root ? [root] : []),
  transcripts,
}
