// What Lehrgeld needs of a coding agent. Each has a folder here, and a line in both lists of all/.
import type { Language } from '@/lib/domain/content/content'
import type { Answer, Call, HookEvent } from './event'
import type { Payload } from './payload'

/** The part of a host that hooks load. */
export interface Wire {
  /** As `--host` takes it. */
  name: string
  /** `null` for what does not concern us. Throws on a payload that is not the host's. */
  readEvent(payload: Payload, eventName: string): HookEvent | null
  /** What the hook prints. It may be empty. */
  writeAnswer(answer: Answer, eventName: string, payload: Payload): string
  can: Abilities
  /** Where the host keeps the user's settings, skills and transcripts. */
  userFolder(): string
  /** The folders, in a project and at home, whose `skills/` it loads besides its user folder's. */
  skillFolders: { project: string[]; home: string[] }
  /** Whether it reads this rule file of a checkout by itself. If missing, it reads AGENTS.md. */
  loadsRuleFile?(root: string, file: string): boolean
  /** For a host that can run the hook at a session's start, and skip all the others. */
  sessionCheck?(): Promise<SessionCheck>
  /** It hides tokens, certificates and proxy passwords from the MCP server, which then must not sync. */
  hidesSecrets?: true
  /** The key in `_meta` under which the model's MCP calls carry their id. */
  callIdKey?: string
  /** The variables in which the host tells the programs that it starts where they are. */
  variables?: { project?: string; session?: string }
}

export interface SessionCheck {
  /** The flag or setting because of which this session's other hooks will not run. */
  switchedOffBy(): string | null
  /** Whether the transcript holds a reply of the agent: after this time, or with `null` at all. */
  agentReplied(transcript: string, since: string | null): boolean
}

export interface Abilities {
  /** It puts a hook's question to the user before a call runs. */
  ask: boolean
  /** It shows a hook's notices to the user. */
  notify: boolean
  /** It passes on what a hook says before a call that then runs. */
  hintBeforeTool: boolean
  /** It reports a new start after it has compacted the context. */
  startAfterCompaction: boolean
}

export type Transport = 'mcp' | 'command'

export interface Host {
  wire: Wire
  title: string
  /** Its command on the PATH. */
  program: string
  /** Keeps other people's entries. A host with one transport ignores the wish. */
  connect(wish: { transport?: Transport; language: Language }): Connection
  /** Says whether there was anything to take out. The learnings stay. */
  disconnect(): boolean
  isConnected(): boolean
  /** Brings Lehrgeld's own files up to date after an upgrade. The MCP server calls it at its start. */
  refresh(): void
  /** Whether guards hold on this host, and what to do if not. */
  check(language: Language): Verdict[]
  /** Why the host would not run the installed hooks: anywhere, or in the checkout at `root`. It starts no program. */
  obstacles?(language: Language, root?: string): string[]
  transcripts?: Transcripts
}

export interface Connection {
  /** The file that makes the host load Lehrgeld. */
  settings: string
  /** The folder with Lehrgeld's own files for this host. */
  plugin: string
  hooks: Transport
  /** What the user must still do or know. */
  next?: string
}

export interface Verdict {
  /** A warning is worth knowing; a problem keeps Lehrgeld from working. */
  level: 'ok' | 'warning' | 'problem'
  /** The cause and, where there is one, the next step. */
  text: string
}

export interface Transcripts {
  folder(): string
  /** The sessions of all projects. */
  sessions(): AsyncIterable<PastSession>
  /** Makes a reader for one file, which gets its lines in order. */
  reader(): (line: Payload) => Moment[]
  /** What a line keeps when a resumed or forked session copies it into a new file. */
  idOf(line: Payload): unknown
}

export interface PastSession {
  id: string
  /** Its own JSON Lines file, and those of its subagents. */
  files: string[]
  /** The folder in which it ran, or else a test that recognises that folder. */
  cwd: string | ((folder: string) => boolean)
}

/** What a line of a transcript tells. */
export type Moment =
  | { kind: 'prompt' | 'reply'; text: string }
  | { kind: 'interrupt' }
  | { kind: 'call'; call: Call }
  | { kind: 'result'; callId: string; failed: boolean; output: string }
