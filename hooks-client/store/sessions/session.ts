// What Lehrgeld knows about a session. All text in it is redacted, and none leaves the laptop.
import type { Store } from '@/hooks-client/store/store'
import { countForTeam } from '@/hooks-client/store/sync/session-counts'
import type { Language } from '@/lib/domain/content/content'
import type { ErrorType } from '@/lib/domain/errors/causes'
import type { Streak } from '@/lib/domain/signals/streak'
import { SESSION_COUNTS, type SessionCounts } from '@/lib/protocol/sync-terms'

/** How the id begins of a session that no hook saw: another tool's, or the MCP server's own. */
export const HOOKLESS = { imported: 'import:', mcp: 'mcp:' }
export const SEEN_BY_HOOKS = Object.values(HOOKLESS)
  .map((prefix) => `id NOT LIKE '${prefix}%'`)
  .join(' AND ')

interface SessionRecord {
  id: string
  project: string
  startedAt: string
  seenAt: string
  endedAt: string | null
  prompts: number
  corrections: number
  successes: number
  filesModified: string[]
  toolsUsed: Record<string, number>
  errorsMet: number
  errorsResolved: number
  /** The ids of the learnings that the agent saved. */
  saved: string[]
  /** Fixes for errors that the hooks captured by themselves. */
  fixesCaptured: number
  summary: string | null
}

/** A failed call whose next attempt is still to come. */
export interface OpenFailure {
  agentId: string
  tool: string
  /** The command, or else the path. */
  attempt: string
  signature: string
  type: ErrorType
  headline: string
  /** The learnings that were offered as its fix. */
  offered: string[]
  /** The commands that have changed something since. */
  steps: string[]
  filesEdited: boolean
  callsSince: number
}

export interface ActiveSkill {
  name: string
  /** The call that started it; empty for a slash command. */
  callId: string
  /** The user's short answers since then. */
  replies: number
  wasCorrected: boolean
  /** Commands have run since its files were last looked at. */
  ranCommands: boolean
}

export interface SessionLead {
  id: string
  /** The user's words in this session; the lead itself may quote another's. */
  text: string
  /** The agent has been asked to save it. */
  asked: boolean
}

export interface Session extends SessionRecord {
  language: Language | null
  previousPrompt: string | null
  /** It began with an empty context, and nothing has happened yet. */
  blank: boolean
  /** Until a hook other than those of its start and end has run. `since` is set for a resumed one. */
  unheard?: { transcript: string; since: string | null }
  /** The context was compacted, and the agent has yet to get again what the session began with. */
  compacted?: true
  interrupted: boolean
  /** A permission prompt of ours is open. */
  confirming?: boolean
  /** The end of a batch of calls has been reported. */
  reportsBatches: boolean
  /** The corrections in a row about the problem at hand. */
  run: Streak | null
  /** The leads that the user has given in this session, oldest first. */
  taught: SessionLead[]
  /** The latest prompt was a correction. */
  correcting: boolean
  skill: ActiveSkill | null
  /** The skill that the latest correction was about. */
  correctedSkill: string | null
  failures: OpenFailure[]
  /** The agent's latest calls of our own tools, which name no session themselves. */
  ownCalls: { id: string; cwd: string }[]
}

export interface SessionKey {
  id: string
  project: string
}

/** The stored session, or a new one. */
export function readSession(store: Store, key: SessionKey): Session {
  return { ...newSession(store, key), ...storedSession(store, key) }
}

/** Changes the session as it is stored at this moment, since hooks run side by side. */
export function updateSession(
  store: Store,
  key: SessionKey,
  change: (session: Session) => void,
): void {
  store.db.write(() => {
    const stored = storedSession(store, key)
    const session = {
      ...newSession(store, key),
      ...stored,
      seenAt: store.clock.now().toISOString(),
    }
    const before = { ...countsOf(session), sessions: stored ? 1 : 0 }
    change(session)
    const after = countsOf(session)
    store.db.run(
      `INSERT INTO sessions VALUES (?1, ?2, ?3, ?4, ?5, ?6)
       ON CONFLICT (id) DO UPDATE SET seen_at = ?3, corrections = ?4, captured = ?5, data = ?6`,
      session.id,
      session.project,
      session.seenAt,
      after.corrections,
      after.captured,
      JSON.stringify(session),
    )
    const risen = SESSION_COUNTS.filter((name) => after[name] > before[name])
    if (risen.length === 0) return
    countForTeam(
      store,
      key.project,
      Object.fromEntries(risen.map((name) => [name, after[name] - before[name]])),
    )
  })
}

/** The session as people see it, without what the hooks keep for themselves. */
export function recordOf(session: SessionRecord) {
  const { id, project, startedAt, endedAt, prompts, filesModified, toolsUsed, summary } = session
  const { sessions: _, ...counts } = countsOf(session)
  return { id, project, startedAt, endedAt, prompts, ...counts, filesModified, toolsUsed, summary }
}

function countsOf(session: SessionRecord): SessionCounts {
  const { corrections, successes, errorsMet, errorsResolved } = session
  const captured = session.saved.length + session.fixesCaptured
  return { sessions: 1, corrections, successes, errorsMet, errorsResolved, captured }
}

/** A damaged session starts afresh. */
export function parseSession(data: string | undefined): Session | null {
  try {
    return data ? (JSON.parse(data) as Session) : null
  } catch {
    return null
  }
}

function storedSession({ db }: Store, { id }: SessionKey): Session | null {
  return parseSession(db.get<{ data: string }>('SELECT data FROM sessions WHERE id = ?', id)?.data)
}

function newSession({ clock }: Store, { id, project }: SessionKey): Session {
  const now = clock.now().toISOString()
  return {
    id,
    project,
    startedAt: now,
    seenAt: now,
    endedAt: null,
    prompts: 0,
    corrections: 0,
    successes: 0,
    filesModified: [],
    toolsUsed: {},
    errorsMet: 0,
    errorsResolved: 0,
    saved: [],
    fixesCaptured: 0,
    summary: null,
    language: null,
    previousPrompt: null,
    blank: false,
    interrupted: false,
    reportsBatches: false,
    run: null,
    taught: [],
    correcting: false,
    skill: null,
    correctedSkill: null,
    failures: [],
    ownCalls: [],
  }
}
