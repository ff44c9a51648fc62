// The built MCP server, spoken to line by line as the host does.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { CLI_FILE } from './cli'

export interface ToolResult {
  text: string
  isError: boolean
}

export interface Form {
  message: string
  requestedSchema: { properties: Record<string, { enum?: string[] }> }
}

interface Message {
  id?: number
  method?: string
  params?: Form
  result?: { content?: { text: string }[]; isError?: boolean; tools?: { name: string }[] }
  error?: { message: string }
}

type Answer = Record<string, string>

export interface McpHost {
  pid: number
  /** The dialogs that the user was shown. */
  forms: Form[]
  /** The user's next answers, or what happens while they think. With none left, the client ends the dialog at once. */
  answers: (Answer | (() => Answer | Promise<null>))[]
  request(method: string, params?: object): Promise<Message>
  /** With a `callId` it is the model's call. */
  call(name: string, args?: object, callId?: string): Promise<ToolResult>
  /** As an `mcp_tool` hook sends a payload: every value a string. Gives what the hook prints. */
  hook(payload: object): Promise<string>
  writeLine(line: string): void
  stop(): Promise<void>
}

/** How the client ends a dialog that has no answer, or that it offers none. */
export type WithoutAnswer = 'cancel' | 'decline' | 'error' | 'not offered'

export async function startMcp(
  { cwd, env, args = [] }: { cwd: string; env: NodeJS.ProcessEnv; args?: string[] },
  withoutAnswer: WithoutAnswer = 'cancel',
): Promise<McpHost> {
  const child = spawn(process.execPath, [CLI_FILE, 'mcp', ...args], {
    cwd,
    env,
    stdio: ['pipe', 'pipe', 'inherit'],
  })
  const closed = once(child, 'close')
  const waiting = new Map<number, (message: Message) => void>()
  const send = (message: object): void =>
    host.writeLine(JSON.stringify({ jsonrpc: '2.0', ...message }))
  let lastId = 0

  createInterface({ input: child.stdout }).on('line', async (line) => {
    const message = JSON.parse(line) as Message
    if (message.method === 'elicitation/create') {
      host.forms.push(message.params!)
      const answer = host.answers.shift()
      const content = typeof answer === 'function' ? await answer() : answer
      const { id } = message
      if (content) send({ id, result: { action: 'accept', content } })
      else if (withoutAnswer === 'error')
        send({ id, error: { code: -32601, message: 'No dialogs' } })
      else send({ id, result: { action: withoutAnswer } })
    } else if (message.id !== undefined) {
      waiting.get(message.id)?.(message)
      waiting.delete(message.id)
    }
  })
  void closed.then(() =>
    waiting.forEach((answer) => answer({ error: { message: 'The server has ended.' } })),
  )

  const host: McpHost = {
    pid: child.pid!,
    forms: [],
    answers: [],
    writeLine: (line) => void child.stdin.write(`${line}\n`),
    request: (method, params = {}) =>
      new Promise((resolve) => {
        waiting.set(++lastId, resolve)
        send({ id: lastId, method, params })
      }),
    async call(name, args = {}, callId) {
      const _meta = callId ? { 'claudecode/toolUseId': callId } : undefined
      const { result, error } = await host.request('tools/call', { name, arguments: args, _meta })
      if (error) throw new Error(error.message)
      return { text: result?.content?.[0]?.text ?? '', isError: result?.isError ?? false }
    },
    async hook(payload) {
      const fields = Object.entries(payload).map(([key, value]) => [
        key,
        typeof value === 'string' ? value : JSON.stringify(value),
      ])
      return (await host.call('hook', Object.fromEntries(fields))).text
    },
    async stop() {
      child.stdin.end()
      await closed
    },
  }
  await host.request('initialize', {
    protocolVersion: '2025-11-25',
    capabilities: withoutAnswer === 'not offered' ? {} : { elicitation: { form: {} } },
    clientInfo: { name: 'test', version: '1' },
  })
  send({ method: 'notifications/initialized' })
  return host
}
