// The real Claude Code, driven as an editor drives it, with a made-up key and a scripted model.
import { execFileSync, spawn, type ChildProcessWithoutNullStreams } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { TOOL_PREFIX } from '@/hooks-client/hosts/claude-code/names'
import { startModel, type Model, type Step } from './model'

const STREAMING = [
  ...['-p', '--input-format', 'stream-json', '--output-format', 'stream-json', '--verbose'],
  ...['--permission-mode', 'default', '--permission-prompt-tool', 'stdio'],
]

let program: string | undefined

function claudeProgram(): string {
  return (program ??= execFileSync(process.execPath, ['scripts/install-claude-code.mjs'], {
    encoding: 'utf8',
  }).trim())
}

export const bash = (command: string): Step => ({ tool: 'Bash', input: { command } })
export const lehrgeld = (tool: string, input: object = {}): Step => ({
  tool: `${TOOL_PREFIX}__${tool}`,
  input,
})

/** Where Claude Code runs: the environment of a scratch home, and a folder. */
export interface Workstation {
  env: Record<string, string>
  cwd: string
}

interface Turn {
  /** What the model had been sent by the end of the turn: the whole conversation. */
  sent: string
  /** The same for each request of the turn, a subagent's included. */
  requests: string[]
  /** The dialogs that the user was shown. */
  dialogs: string[]
  /** The permission prompts that the user was shown, as JSON. */
  permissions: string[]
}

interface User {
  /** The answer to each dialog in turn; the rest are cancelled. */
  answers?: Record<string, string>[]
  /** The client declines those at once, as an editor does that cannot show them. */
  declinesDialogs?: boolean
  /** "No" to a permission prompt, which also ends the turn. */
  refuses?: boolean
}

interface Message {
  type: string
  request_id?: string
  request?: { subtype: string; message?: string; input?: object }
}

function launch(
  { env, cwd }: Workstation,
  model: Model,
  args: string[],
): ChildProcessWithoutNullStreams {
  const mocked = {
    ANTHROPIC_API_KEY: 'made-up',
    ANTHROPIC_BASE_URL: model.url,
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
  }
  return spawn(claudeProgram(), args, {
    cwd,
    env: { ...env, ...mocked } as object as NodeJS.ProcessEnv,
  })
}

/** One run to its end with nothing but these arguments, as in `claude -p "…"`. */
export async function runClaude(workstation: Workstation, args: string[], script: Step[] = []) {
  const model = await startModel()
  model.script.push(...script)
  const child = launch(workstation, model, args)
  let output = ''
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk))
  child.stdin.end()
  const [status] = (await once(child, 'close')) as [number]
  model.close()
  return {
    status,
    output,
    sent: model.requests.at(-1)?.text ?? '',
    tools: model.requests.at(-1)?.tools ?? [],
  }
}

export class ClaudeSession {
  private readonly child: ChildProcessWithoutNullStreams
  private readonly lines: AsyncIterator<string>
  private readonly closed: Promise<unknown>
  private errors = ''

  static async start(workstation: Workstation, args: string[] = []): Promise<ClaudeSession> {
    return new ClaudeSession(workstation, await startModel(), args)
  }

  private constructor(
    workstation: Workstation,
    private readonly model: Model,
    args: string[],
  ) {
    this.child = launch(workstation, model, [...STREAMING, ...args])
    this.child.stderr.on('data', (chunk) => (this.errors += chunk))
    this.lines = createInterface({ input: this.child.stdout })[Symbol.asyncIterator]()
    this.closed = once(this.child, 'close')
  }

  /** The user types a prompt, the model plays its script, and the turn ends. */
  async say(prompt: string, script: Step[] = [], user: User = {}): Promise<Turn> {
    const before = this.model.requests.length
    const turn: Turn = { sent: '', requests: [], dialogs: [], permissions: [] }
    this.model.script.splice(0, Infinity, ...script)
    this.send({ type: 'user', message: { role: 'user', content: prompt } })
    for (let message = await this.next(); message.type !== 'result'; message = await this.next()) {
      if (message.type !== 'control_request' || !message.request) continue
      const response = answer(message.request, user, turn)
      this.send({
        type: 'control_response',
        response: { subtype: 'success', request_id: message.request_id, response },
      })
    }
    const requests = this.model.requests.slice(before).map(({ text }) => text)
    return { ...turn, requests, sent: requests.at(-1) ?? '' }
  }

  /** As when the user leaves, so the session's last hook runs. */
  async end(): Promise<void> {
    this.child.stdin.end()
    const unwilling = setTimeout(() => this.child.kill(), 10_000)
    await this.closed
    clearTimeout(unwilling)
    this.model.close()
  }

  private send(message: object): void {
    this.child.stdin.write(`${JSON.stringify(message)}\n`)
  }

  private async next(): Promise<Message> {
    const line = await this.lines.next()
    if (line.done) throw new Error(`Claude Code ended in the middle of a turn:\n${this.errors}`)
    return JSON.parse(line.value) as Message
  }
}

function answer(request: NonNullable<Message['request']>, user: User, turn: Turn): object {
  if (request.subtype === 'elicitation') {
    const content = user.answers?.[turn.dialogs.length]
    turn.dialogs.push(request.message ?? '')
    return content
      ? { action: 'accept', content }
      : { action: user.declinesDialogs ? 'decline' : 'cancel' }
  }
  turn.permissions.push(JSON.stringify(request))
  return user.refuses
    ? { behavior: 'deny', message: 'The user said no.', interrupt: true }
    : { behavior: 'allow', updatedInput: request.input }
}
