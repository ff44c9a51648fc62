import type * as z from 'zod'
import type { AgentCall } from '@/hooks-client/mcp/dialogs/agent-call'
import { parseOrRefuse } from '@/lib/domain/parsing/parse'

/** A tool of the agent. Its description is for the model alone, and so only in English. */
export interface Tool {
  name: string
  description: string
  input: z.ZodType
  readOnly?: boolean
  /** In the agent's list from the start. The host has the agent search for the others. */
  alwaysLoad?: boolean
  /** Gives the text for the agent; a `Refusal` reaches it as an error. */
  run(call: AgentCall, args: Record<string, unknown>): string | Promise<string>
}

/** A tool whose arguments are checked against its `input` before it runs. */
export function defineTool<Input>(
  tool: Omit<Tool, 'input' | 'run'> & {
    input: z.ZodType<Input>
    run(call: AgentCall, input: Input): string | Promise<string>
  },
): Tool {
  return { ...tool, run: (call, args) => tool.run(call, parseOrRefuse(tool.input, args)) }
}
