// The model APIs of OpenAI and Google on loopback. They play a script, and keep what they were sent.
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'
import { stringsIn } from '../claude-code/model'

/** A tool call. A text as input is for a tool that takes no JSON, such as `apply_patch`. */
export interface Step {
  tool: string
  input: object | string
  namespace?: string
}

const DONE = 'Done.'

/** By the end of a route: the events of one reply, which ends the turn if there is no step. */
const STREAMS: Record<string, (step?: Step) => object[]> = {
  '/responses'(step) {
    const id = randomUUID()
    const call = {
      id: `item_${id}`,
      call_id: `call_${id}`,
      name: step?.tool,
      namespace: step?.namespace,
    }
    const item = !step
      ? {
          type: 'message',
          id,
          role: 'assistant',
          content: [{ type: 'output_text', text: DONE, annotations: [] }],
        }
      : typeof step.input === 'string'
        ? { ...call, type: 'custom_tool_call', input: step.input }
        : { ...call, type: 'function_call', arguments: JSON.stringify(step.input) }
    const usage = { input_tokens: 10, output_tokens: 10, total_tokens: 20 }
    return [
      { type: 'response.created', response: { id, output: [] } },
      { type: 'response.output_item.added', output_index: 0, item },
      { type: 'response.output_item.done', output_index: 0, item },
      { type: 'response.completed', response: { id, status: 'completed', output: [item], usage } },
    ]
  },
  '/chat/completions'(step) {
    const id = randomUUID()
    const call = step && { name: step.tool, arguments: JSON.stringify(step.input) }
    const delta = call
      ? { tool_calls: [{ index: 0, id: `call_${id}`, type: 'function', function: call }] }
      : { content: DONE }
    const usage = { prompt_tokens: 10, completion_tokens: 10, total_tokens: 20 }
    return [
      { id, choices: [{ index: 0, delta: { role: 'assistant', ...delta } }] },
      {
        id,
        choices: [{ index: 0, delta: {}, finish_reason: call ? 'tool_calls' : 'stop' }],
        usage,
      },
    ]
  },
  ':streamGenerateContent'(step) {
    const part = step ? { functionCall: { name: step.tool, args: step.input } } : { text: DONE }
    return [{ candidates: [{ content: { role: 'model', parts: [part] }, finishReason: 'STOP' }] }]
  },
}

export async function startModel(steps: Step[]) {
  const script = [...steps]
  /** Every string of the conversation, for each request. */
  const requests: string[] = []
  const server = createServer(async (request, response) => {
    const path = new URL(request.url ?? '', 'http://loopback').pathname
    const stream = Object.entries(STREAMS).find(([end]) => path.endsWith(end))?.[1]
    if (!stream || request.method !== 'POST') return void response.writeHead(404).end()
    const {
      tools = [],
      input,
      messages,
      contents,
    } = (await json(request)) as Record<string, unknown[]>
    // Requests without tools are the host's own errands, such as finding a title.
    if (tools.length) requests.push(stringsIn(input ?? messages ?? contents).join('\n'))
    response.writeHead(200, { 'content-type': 'text/event-stream' })
    for (const event of stream(tools.length ? script.shift() : undefined))
      response.write(`data: ${JSON.stringify(event)}\n\n`)
    response.end(path.endsWith('/completions') ? 'data: [DONE]\n\n' : undefined)
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    close: () => void server.close().closeAllConnections(),
  }
}
