// The model's API on loopback. It plays a script, and keeps what it was sent.
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text as readText } from 'node:stream/consumers'

/** One reply: words, which end the turn, or a tool call. */
export type Step = string | { tool: string; input: object }

export interface Request {
  /** Every string of the conversation so far; the host moves a hook's context between places. */
  text: string
  tools: string[]
}

export interface Model {
  url: string
  /** The replies still to come. When they run out, the model just ends its turn. */
  script: Step[]
  requests: Request[]
  close(): void
}

export async function startModel(): Promise<Model> {
  const script: Step[] = []
  const requests: Request[] = []
  const server = createServer(async (request, response) => {
    const body = await readText(request)
    if (!/^\/v1\/messages(\?|$)/.test(request.url ?? '')) return void response.writeHead(404).end()
    const {
      messages,
      tools = [],
      model,
    } = JSON.parse(body) as { messages: unknown; tools?: { name: string }[]; model: string }
    // Requests without tools are the host's own errands, such as finding a title.
    const step = tools.length ? script.shift() : undefined
    if (tools.length)
      requests.push({ text: stringsIn(messages).join('\n'), tools: tools.map(({ name }) => name) })
    response.writeHead(200, { 'content-type': 'text/event-stream' })
    for (const event of eventsOf(step ?? 'Done.', model)) {
      response.write(`event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`)
    }
    response.end()
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    script,
    requests,
    close: () => void server.close().closeAllConnections(),
  }
}

function eventsOf(step: Step, model: string): ({ type: string } & Record<string, unknown>)[] {
  const id = randomUUID().replaceAll('-', '')
  const usage = { input_tokens: 10, output_tokens: 10 }
  const [block, delta, stop] =
    typeof step === 'string'
      ? [{ type: 'text', text: '' }, { type: 'text_delta', text: step }, 'end_turn']
      : [
          { type: 'tool_use', id: `toolu_${id}`, name: step.tool, input: {} },
          { type: 'input_json_delta', partial_json: JSON.stringify(step.input) },
          'tool_use',
        ]
  return [
    {
      type: 'message_start',
      message: { id: `msg_${id}`, type: 'message', role: 'assistant', model, content: [], usage },
    },
    { type: 'content_block_start', index: 0, content_block: block },
    { type: 'content_block_delta', index: 0, delta },
    { type: 'content_block_stop', index: 0 },
    { type: 'message_delta', delta: { stop_reason: stop }, usage },
    { type: 'message_stop' },
  ]
}

export function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value]
  return value && typeof value === 'object' ? Object.values(value).flatMap(stringsIn) : []
}
