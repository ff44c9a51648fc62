// What happens in a session and what we answer, in terms that fit any coding agent.
import type { CallKind, ToolCall, TouchedFile } from '@/lib/domain/triggers/call'

export interface Call extends ToolCall {
  id: string
  kind: CallKind
  /** Every file of a call that can touch several. `partsOf` makes one call of each. */
  files?: TouchedFile[]
  /** For an edit of every occurrence: the tool's parameter that asks for it. */
  replacesAllBy?: string
  /** The skill that the agent calls up, or `agent:` and the subagent's name. */
  skill?: string
}

export interface Outcome {
  call: Call
  /** A command that went on in the background has no result yet. */
  result: 'worked' | 'failed' | 'running'
  /** The error, or what a command printed. */
  output: string
}

interface Details {
  sessionStart: { source: 'new' | 'resumed' | 'compacted'; transcript?: string }
  sessionEnd: object
  subagentStart: object
  compaction: object
  prompt: { prompt: string }
  interrupt: object
  beforeTool: { call: Call }
  /** `endsBatch`: the calls that the model made at once are over, and it answers next. */
  afterTool: { outcomes: Outcome[]; endsBatch?: true }
  turnEnd: object
}

export type EventKind = keyof Details

export interface Place {
  sessionId: string
  /** Empty for the main agent. */
  agentId: string
  cwd: string
  /** The host itself sent it, through our plugin, and not a script. */
  viaPlugin?: boolean
}

export type EventOf<Kind extends EventKind> = Place & { kind: Kind } & Details[Kind]
export type HookEvent = { [Kind in EventKind]: EventOf<Kind> }[EventKind]

/** Each text is a list of paragraphs. Nothing here can approve a call. */
export interface Answer {
  /** For the agent. */
  context?: string[]
  /** Stops the call, and tells the agent why. */
  deny?: string[]
  /** Has the host put this question to the user before the call runs. */
  ask?: string
  /** For the user alone. */
  notices?: string[]
}
