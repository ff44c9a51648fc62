import { join } from 'node:path'
import { commandHost } from '@/hooks-client/hosts/install/command-host'
import { hooksIn, ownFile } from '@/hooks-client/hosts/install/entries'
import { asSkill, skillFolder } from '@/hooks-client/hosts/install/slash-commands'
import {
  HOOK_TIMEOUT_SECONDS,
  hookLine,
  mcpCommand,
  startsLehrgeld,
} from '@/hooks-client/hosts/install/start'
import { fields } from '@/hooks-client/hosts/payload'
import { hostWords } from '@/lib/i18n/cli/hosts'
import { mcpServerInToml, readToml } from './config'
import { transcripts } from './transcripts'
import { areHooksTrusted } from './trust'
import { codexWire as wire } from './wire'

const EVENTS = [
  'SessionStart',
  'UserPromptSubmit',
  'PreToolUse',
  'PostToolUse',
  'SubagentStart',
  'PreCompact',
  'Stop',
]
/** Codex waits at most three seconds for these. */
const BRIEF_EVENTS = ['Interrupt', 'SessionEnd']
/** The server syncs in the background, and Codex passes it only the variables that are named. */
const SERVER_VARIABLES = [
  'LEHRGELD_HOME',
  'LEHRGELD_URL',
  'LEHRGELD_TOKEN',
  'CODEX_HOME',
  'CLAUDE_CONFIG_DIR',
  'COPILOT_HOME',
  'GEMINI_CLI_HOME',
  'NODE_EXTRA_CA_CERTS',
  ...['HTTPS_PROXY', 'HTTP_PROXY', 'NO_PROXY'].flatMap((name) => [name, name.toLowerCase()]),
]
const MANAGED_FILE = '/etc/codex/requirements.toml'

const hooksFile = (): string => join(wire.userFolder(), 'hooks.json')
const configFile = (): string => join(wire.userFolder(), 'config.toml')

export const codex = commandHost({
  wire,
  title: 'Codex CLI',
  program: 'codex',
  transcripts,
  entries() {
    const group = (timeout: number) => ({
      hooks: [{ type: 'command', command: hookLine(wire.name), timeout }],
    })
    const hooks = Object.fromEntries([
      ...EVENTS.map((event) => [event, group(HOOK_TIMEOUT_SECONDS)]),
      ...BRIEF_EVENTS.map((event) => [event, group(3)]),
    ])
    return [
      hooksIn(hooksFile(), hooks, startsLehrgeld),
      mcpServerInToml(configFile(), {
        ...mcpCommand(wire.name),
        env_vars: SERVER_VARIABLES,
        // Our tools put each decision to the user themselves, who may take a while to answer.
        default_tools_approval_mode: 'approve',
        tool_timeout_sec: 3600,
      }),
    ]
  },
  slashCommand: (command) => [
    asSkill(wire.userFolder(), command, '$'),
    // Without this file, every session would be told of the skill.
    ownFile(
      join(skillFolder(wire.userFolder(), command), 'agents', 'openai.yaml'),
      'policy:\n  allow_implicit_invocation: false\n',
    ),
  ],
  beforeCommand: (command) => ({
    event: 'PreToolUse',
    payload: { tool_name: 'Bash', tool_input: { command } },
  }),
  obstacles(language, root) {
    const words = hostWords[language]
    const files = [
      configFile(),
      MANAGED_FILE,
      ...(root ? [join(root, '.codex', 'config.toml')] : []),
    ]
    const switches = [...new Set(files)].flatMap((file) => {
      const config = readToml(file)
      const off = ['hooks', 'codex_hooks'].filter((key) => fields(config.features)[key] === false)
      return [
        ...off.map((key) => `features.${key}`),
        ...(file === MANAGED_FILE && config.allow_managed_hooks_only
          ? ['allow_managed_hooks_only']
          : []),
      ].map((setting) => words.switchedOff(setting, file))
    })
    return areHooksTrusted(hooksFile(), readToml(configFile()))
      ? switches
      : [...switches, words.needsTrust]
  },
})
