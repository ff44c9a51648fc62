// The MCP server, which the host keeps running. It serves the agent's tools and answers hooks
// quickly.
import {
  ProtocolError,
  ProtocolErrorCode,
  Server,
  type CallToolResult,
  type Tool as Listed,
} from '@modelcontextprotocol/server'
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio'
import * as z from 'zod'
import { HOOK_STORE } from '@/hooks-client/hooks/context/hook'
import { answerPayload } from '@/hooks-client/hooks/handle'
import type { Wire } from '@/hooks-client/hosts/host'
import { name as asName } from '@/hooks-client/hosts/payload'
import { refreshKnowledgeBases, unwrittenNote } from '@/hooks-client/learnings/knowledge-base'
import { causeOf, logFault } from '@/hooks-client/machine/fault-log'
import { readSettings, userLanguage } from '@/hooks-client/machine/settings'
import { HOOK_TOOL } from '@/hooks-client/plugin/names'
import { keptStore } from '@/hooks-client/store/kept-store'
import type { Store } from '@/hooks-client/store/store'
import { keepSyncing, syncInBackground } from '@/hooks-client/sync/background'
import { isRefusal } from '@/lib/domain/refusal'
import { replyWords } from '@/lib/i18n/agent/replies'
import { version } from '@/package.json'
import { agentCall, type Origin } from './dialogs/agent-call'
import { hostDialog } from './dialogs/dialog'
import { TOOLS } from './tool-list'
import type { Tool } from './tools/tool'
import { MAX_MESSAGE_LENGTH, wholeLines } from './whole-lines'

const log = (error: unknown): void => logFault('mcp', error)

export async function serveOnStdio(wire: Wire): Promise<void> {
  const forHooks = keptStore(HOOK_STORE)
  const server = createServer(wire, forHooks, keptStore())
  const input = process.stdin.pipe(wholeLines(log))
  if (!wire.hidesSecrets) server.onclose = keepSyncing(forHooks, log)
  await server.connect(
    new StdioServerTransport(input, process.stdout, { maxBufferSize: MAX_MESSAGE_LENGTH }),
  )
}

/** The agent's tools may wait longer for a locked store than a hook may. */
function createServer(wire: Wire, forHooks: () => Store, forTools: () => Store): Server {
  const server = new Server({ name: 'lehrgeld', version }, { capabilities: { tools: {} } })
  server.onerror = log
  server.setRequestHandler('tools/list', () => ({ tools: TOOLS.map(listed) }))
  server.setRequestHandler('tools/call', async ({ params }, { mcpReq }) => {
    const { name, arguments: args = {} } = params
    // The host sends it with the model's calls, and never with a hook's.
    const callId = asName(mcpReq._meta?.[wire.callIdKey ?? ''])
    if (name === HOOK_TOOL && !callId) return result(await answerPayload(args, forHooks, wire))
    const tool = TOOLS.find((each) => each.name === name)
    if (!tool)
      throw new ProtocolError(ProtocolErrorCode.InvalidParams, `There is no tool "${name}".`)
    const dialog = hostDialog(server, mcpReq.signal, log)
    return runTool(tool, args, forTools, { wire, callId, dialog })
  })
  return server
}

async function runTool(
  tool: Tool,
  args: Record<string, unknown>,
  open: () => Store,
  origin: Origin,
): Promise<CallToolResult> {
  let language = userLanguage(readSettings())
  try {
    const call = agentCall(open, origin)
    language = call.language
    const reply = await tool.run(call, args)
    const unwritten = tool.readOnly ? [] : refreshKnowledgeBases(call.store)
    return result([reply, ...unwritten.map((error) => unwrittenNote(error, language))].join('\n'))
  } catch (error) {
    if (isRefusal(error)) return { ...result(error.sentence[language]), isError: true }
    logFault(tool.name, error)
    return { ...result(replyWords[language].failed(causeOf(error))), isError: true }
  } finally {
    if (!tool.readOnly) scheduleSync(open, origin.wire)
  }
}

function scheduleSync(open: () => Store, wire: Wire): void {
  try {
    refreshKnowledgeBases(open()).forEach(log)
    if (!wire.hidesSecrets) syncInBackground(open())
  } catch (error) {
    log(error)
  }
}

function listed({ name, description, input, readOnly = false, alwaysLoad }: Tool): Listed {
  const { $schema: _, ...inputSchema } = z.toJSONSchema(input, { io: 'input' })
  return {
    name,
    description,
    inputSchema: inputSchema as Listed['inputSchema'],
    annotations: { readOnlyHint: readOnly },
    ...(alwaysLoad && { _meta: { 'anthropic/alwaysLoad': true } }),
  }
}

function result(text: string): CallToolResult {
  return { content: [{ type: 'text', text }] }
}
