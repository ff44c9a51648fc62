// The real Codex, Copilot and Gemini programs, each with a made-up key, no telemetry and a scripted model.
import { execFile } from 'node:child_process'
import { mkdirSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { promisify } from 'node:util'
import { replaceFile } from '@/hooks-client/machine/files'
import type { Workstation } from '../claude-code/driver'
import { startModel, type Step } from './model'

const RUN_TIMEOUT_MS = 120_000

export interface Driver {
  name: string
  /** The host's own settings, as they stand before `lehrgeld setup`: by path in the home folder. */
  settings(cwd: string): Record<string, string>
  start(modelUrl: string): { args: string[]; env: Record<string, string> }
  shell(command: string): Step
  write(path: string, line: string): Step
  edit(path: string, before: string, after: string): Step
  lehrgeld(tool: string, input: object): Step
}

const patch = (...lines: string[]): Step => ({
  tool: 'apply_patch',
  input: ['*** Begin Patch', ...lines, '*** End Patch\n'].join('\n'),
})
const patches: Pick<Driver, 'write' | 'edit'> = {
  write: (path, line) => patch(`*** Add File: ${path}`, `+${line}`),
  edit: (path, before, after) => patch(`*** Update File: ${path}`, '@@', `-${before}`, `+${after}`),
}

export const codex: Driver = {
  name: 'codex',
  settings: (cwd) => ({
    '.codex/config.toml': `model = "gpt-5.5"
model_provider = "mock"
sandbox_mode = "danger-full-access"
check_for_update_on_startup = false
analytics.enabled = false
feedback.enabled = false
features = { apps = false, plugins = false, remote_plugin = false, daemon_auto_start = false, daemon_updates = false }

[model_providers.mock]
name = "mock"
base_url = "http://127.0.0.1:1"
env_key = "MADE_UP_KEY"
wire_api = "responses"

[projects.${JSON.stringify(cwd)}]
trust_level = "trusted"
`,
  }),
  start: (url) => ({
    args: ['exec', '-c', `model_providers.mock.base_url="${url}/v1"`],
    env: { MADE_UP_KEY: 'made-up' },
  }),
  shell: (cmd) => ({ tool: 'exec_command', input: { cmd } }),
  ...patches,
  lehrgeld: (tool, input) => ({ tool, input, namespace: 'mcp__lehrgeld' }),
}

export const copilot: Driver = {
  name: 'copilot',
  settings: () => ({ '.copilot/settings.json': '{}' }),
  start: (url) => ({
    args: ['--allow-all-tools', '-p'],
    env: {
      COPILOT_OFFLINE: 'true',
      COPILOT_AUTO_UPDATE: 'false',
      COPILOT_PROVIDER_BASE_URL: `${url}/v1`,
      COPILOT_PROVIDER_API_KEY: 'made-up',
      COPILOT_MODEL: 'mock-model',
    },
  }),
  shell: (command) => ({ tool: 'bash', input: { command, description: 'Run it' } }),
  write: (path, file_text) => ({ tool: 'create', input: { path, file_text } }),
  edit: (path, old_str, new_str) => ({ tool: 'edit', input: { path, old_str, new_str } }),
  lehrgeld: (tool, input) => ({ tool: `lehrgeld-${tool}`, input }),
}

/** With one of OpenAI's models, Copilot changes files by patches. */
export const copilotWithPatches: Driver = {
  ...copilot,
  ...patches,
  start(url) {
    const { args, env } = copilot.start(url)
    return {
      args,
      env: { ...env, COPILOT_MODEL: 'gpt-5.4', COPILOT_PROVIDER_WIRE_API: 'responses' },
    }
  },
}

export const gemini: Driver = {
  name: 'gemini',
  settings: () => ({
    '.gemini/settings.json': JSON.stringify({
      security: { auth: { selectedType: 'gemini-api-key' } },
      model: { name: 'gemini-2.5-pro' },
      privacy: { usageStatisticsEnabled: false },
      telemetry: { enabled: false },
      general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
    }),
  }),
  start: (url) => ({
    args: ['--yolo', '-p'],
    env: {
      GEMINI_API_KEY: 'made-up',
      GOOGLE_GEMINI_BASE_URL: url,
      GEMINI_CLI_TRUST_WORKSPACE: 'true',
      GEMINI_CLI_NO_RELAUNCH: 'true',
    },
  }),
  shell: (command) => ({ tool: 'run_shell_command', input: { command } }),
  write: (file_path, content) => ({ tool: 'write_file', input: { file_path, content } }),
  edit: (file_path, old_string, new_string) => ({
    tool: 'replace',
    input: { file_path, old_string, new_string, instruction: 'Change it' },
  }),
  lehrgeld: (tool, input) => ({ tool: `mcp_lehrgeld_${tool}`, input }),
}

export function programOf({ name }: Driver): string {
  return resolve('.cache', 'hosts', 'node_modules', '.bin', name)
}

export function prepareHost(driver: Driver, { env, cwd }: Workstation): void {
  for (const [path, text] of Object.entries(driver.settings(cwd)))
    replaceFile(join(env.HOME!, path), text)
  // Codex refuses a home folder that lies inside the temporary one.
  mkdirSync((env.TMPDIR = join(env.HOME!, 'tmp')), { recursive: true })
}

/** One session: the user's prompt, and the model's calls. Gives what the model was sent, request by request. */
export async function runHost(
  driver: Driver,
  workstation: Workstation,
  prompt: string,
  script: Step[] = [],
) {
  const model = await startModel(script)
  try {
    const { args, env } = driver.start(model.url)
    const running = promisify(execFile)(programOf(driver), [...args, prompt], {
      cwd: workstation.cwd,
      env: { ...workstation.env, ...env } as object as NodeJS.ProcessEnv,
      timeout: RUN_TIMEOUT_MS,
    })
    running.child.stdin?.end()
    const { stdout, stderr } = await running
    return { requests: model.requests, sent: model.requests.at(-1) ?? '', output: stdout + stderr }
  } finally {
    model.close()
  }
}
