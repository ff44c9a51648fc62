import type { Host } from '@/hooks-client/hosts/host'
import { checkClaudeCode } from './check'
import { connect, disconnect, hostSettingsFile, isConnected } from './connect'
import { installedTransport, pluginFolder, refreshPlugin } from './files'
import { transcripts } from './transcripts'
import { claudeCodeWire } from './wire'

export const claudeCode: Host = {
  wire: claudeCodeWire,
  title: 'Claude Code',
  program: 'claude',
  connect({ transport = installedTransport() ?? 'mcp' }) {
    connect(transport)
    return { settings: hostSettingsFile(), plugin: pluginFolder(), hooks: transport }
  },
  disconnect,
  isConnected,
  refresh: refreshPlugin,
  check: (language) => [checkClaudeCode(language)],
  transcripts,
}
