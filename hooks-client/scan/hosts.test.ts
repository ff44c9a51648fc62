// Made-up sessions in each host's own format: a failure and its fix, a stated rule, and a subagent's task.
import { join } from 'node:path'
import { expect, it, vi } from 'vitest'
import { replaceFile } from '@/hooks-client/machine/files'
import { makeLaptop, scratchFolder } from '@/hooks-client/testing/laptop'
import { scan } from './scan'

const RULE = 'No, we always use pnpm here, never npm'
const TASK = 'No, never touch the billing tables, always ask first'
const RUNS = [
  ['python report.py', 127, 'bash: python: command not found'],
  ['python3 report.py', 0, 'ok'],
] as const

const SESSIONS = {
  codex(cwd: string) {
    const item = (item: object) => ({
      type: 'event_msg',
      payload: { type: 'item_completed', item },
    })
    const says = (text: string) =>
      item({ type: 'UserMessage', id: text, content: [{ type: 'text', text }] })
    const meta = (source: unknown) => ({ type: 'session_meta', payload: { id: 's', cwd, source } })
    const runs = RUNS.map(([id, exit_code, aggregated_output]) =>
      item({
        type: 'CommandExecution',
        id,
        command: ['/bin/bash', '-lc', id],
        exit_code,
        aggregated_output,
      }),
    )
    return {
      '.codex/sessions/2026/01/02/rollout-a.jsonl': [meta('cli'), ...runs, says(RULE)],
      '.codex/sessions/2026/01/02/rollout-b.jsonl': [meta({ subagent: {} }), says(TASK)],
    }
  },
  copilot: (cwd: string) => ({
    '.copilot/session-state/s/events.jsonl': [
      { type: 'session.start', data: { context: { cwd } } },
      ...RUNS.flatMap(([command, exitCode, output]) => [
        {
          type: 'tool.execution_start',
          data: { toolCallId: command, toolName: 'bash', arguments: { command } },
        },
        {
          type: 'tool.execution_complete',
          data: {
            toolCallId: command,
            success: true,
            result: { content: `${output}\n<shellId: 1 completed with exit code ${exitCode}>` },
          },
        },
      ]),
      { type: 'user.message', data: { content: RULE } },
      { type: 'user.message', agentId: 'a', data: { content: TASK } },
    ],
  }),
  gemini(cwd: string) {
    const runs = RUNS.flatMap(([command, exitCode, said]) => {
      const output = `<untrusted_context>\nOutput: ${said}${exitCode ? `\nExit Code: ${exitCode}` : ''}\n</untrusted_context>`
      const call = { id: command, name: 'run_shell_command', args: { command } }
      const ended = { ...call, result: [{ functionResponse: { response: { output } } }] }
      return [call, ended, ended].map((each) => ({
        id: `m ${command}`,
        type: 'gemini',
        toolCalls: [each],
      }))
    })
    const says = {
      id: 'u',
      type: 'user',
      content: [{ text: RULE }, { text: `<hook_context>${TASK}</hook_context>` }],
    }
    return {
      '.gemini/projects.json': [{ projects: { [cwd]: 'shop' } }],
      '.gemini/tmp/shop/chats/session-1.jsonl': [
        { sessionId: 's', kind: 'main' },
        ...runs,
        says,
        says,
      ],
      '.gemini/tmp/shop/chats/s/a.jsonl': [
        { kind: 'subagent' },
        { id: 't', type: 'user', content: TASK },
      ],
    }
  },
}

it.each(Object.entries(SESSIONS))(
  "reads %s's sessions of this project only",
  async (_, filesOf) => {
    const laptop = makeLaptop()
    const leadsIn = async (cwd: string) => {
      const home = scratchFolder()
      vi.stubEnv('HOME', home)
      vi.stubEnv('USERPROFILE', home)
      for (const [path, lines] of Object.entries(filesOf(cwd)))
        replaceFile(
          join(home, path),
          lines.map((line) => `${JSON.stringify(line)}\n`),
        )
      const { leads } = await scan(laptop, 'en')
      return leads.map(({ kind, times, text }) => [kind, times, text]).sort()
    }
    expect(await leadsIn(scratchFolder())).toEqual([])
    expect(await leadsIn(laptop.checkout.root)).toEqual([
      ['correction', 1, RULE],
      ['fix', 1, expect.stringContaining('python3 report.py')],
    ])
  },
)
