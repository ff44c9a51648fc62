// Lehrgeld is an extension of Gemini CLI, so none of the user's settings change.
import { join } from 'node:path'
import { stringify } from 'smol-toml'
import { commandHost } from '@/hooks-client/hosts/install/command-host'
import { ownFile } from '@/hooks-client/hosts/install/entries'
import { readHostSettings } from '@/hooks-client/hosts/install/settings'
import { HOOK_TIMEOUT_SECONDS, hookLine, mcpCommand } from '@/hooks-client/hosts/install/start'
import { fields, list, text } from '@/hooks-client/hosts/payload'
import { PLUGIN } from '@/hooks-client/plugin/names'
import { hostWords } from '@/lib/i18n/cli/hosts'
import { transcripts } from './transcripts'
import { geminiWire as wire } from './wire'

const EVENTS = [
  'SessionStart',
  'BeforeAgent',
  'BeforeTool',
  'AfterTool',
  'PreCompress',
  'AfterAgent',
  'SessionEnd',
]
const SYSTEM_SETTINGS: Partial<Record<NodeJS.Platform, string>> = {
  darwin: '/Library/Application Support/GeminiCli/settings.json',
  win32: 'C:\\ProgramData\\gemini-cli\\settings.json',
}

const inExtensions = (...names: string[]): string => join(wire.userFolder(), 'extensions', ...names)

export const gemini = commandHost({
  wire,
  title: 'Gemini CLI',
  program: 'gemini',
  transcripts,
  entries() {
    const hook = {
      name: PLUGIN,
      type: 'command',
      command: hookLine(wire.name),
      timeout: HOOK_TIMEOUT_SECONDS * 1000,
    }
    const hooks = EVENTS.map((event) => [
      event,
      [{ ...(event === 'PreCompress' && { matcher: 'manual' }), hooks: [hook] }],
    ])
    return [
      ownFile(inExtensions(PLUGIN, 'hooks', 'hooks.json'), { hooks: Object.fromEntries(hooks) }),
      // The version is that of these two files, so that an upgrade leaves them valid.
      ownFile(inExtensions(PLUGIN, 'gemini-extension.json'), {
        name: PLUGIN,
        version: '1.0.0',
        mcpServers: { [PLUGIN]: mcpCommand(wire.name) },
      }),
    ]
  },
  // Gemini reports a command's text as the user's prompt. Its first line says that it is not.
  slashCommand: ({ name, description, prompt }) => [
    ownFile(
      inExtensions(PLUGIN, 'commands', PLUGIN, `${name}.toml`),
      stringify({
        description,
        prompt: `[Lehrgeld]\n${prompt.replaceAll('$ARGUMENTS', '{{args}}')}`,
      }),
    ),
  ],
  beforeCommand: (command) => ({
    event: 'BeforeTool',
    payload: { tool_name: 'run_shell_command', tool_input: { command } },
  }),
  obstacles(language, root) {
    const { switchedOff } = hostWords[language]
    const files = [
      join(wire.userFolder(), 'settings.json'),
      ...(root ? [join(root, '.gemini', 'settings.json')] : []),
      process.env.GEMINI_CLI_SYSTEM_SETTINGS_PATH ||
        (SYSTEM_SETTINGS[process.platform] ?? '/etc/gemini-cli/settings.json'),
    ].map((file) => {
      const { hooksConfig, security } = readHostSettings(file)
      return {
        file,
        config: fields(hooksConfig),
        allowed: list(fields(security).allowedExtensions),
      }
    })
    // Of the files that set `enabled`, the last one decides.
    const deciding = files.findLast(({ config }) => config.enabled !== undefined)
    const enablement = inExtensions('extension-enablement.json')
    return [
      ...(deciding?.config.enabled === false
        ? [switchedOff('hooksConfig.enabled', deciding.file)]
        : []),
      ...files
        .filter(({ config }) => list(config.disabled).includes(PLUGIN))
        .map(({ file }) => switchedOff('hooksConfig.disabled', file)),
      // With such a list, Gemini loads only extensions that it has installed itself.
      ...files
        .filter(({ allowed }) => allowed.length > 0)
        .map(({ file }) => switchedOff('security.allowedExtensions', file)),
      ...(isDisabledFor(root ?? wire.userFolder(), enablement)
        ? [switchedOff(PLUGIN, enablement)]
        : []),
    ]
  },
})

/** `gemini extensions disable` writes rules such as "!/home/me/*". The last one that fits decides. */
function isDisabledFor(folder: string, enablement: string): boolean {
  const path = `/${folder.replaceAll('\\', '/')}/`.replace(/^\/\//, '/')
  const rule = list(fields(readHostSettings(enablement)[PLUGIN]).overrides)
    .map(text)
    .findLast((each) => {
      const base = each.replace(/^!|\*$/g, '')
      return each.endsWith('*') ? path.startsWith(base) : path === base
    })
  return rule?.startsWith('!') ?? false
}
