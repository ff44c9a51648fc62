// The package's public types. The build ships this file as it is, so it imports nothing;
// api.test-d.ts makes the type check fail when it and the code differ.

export interface Options {
  /** A folder of the project. Default: the working directory. */
  cwd?: string
  /** Where Lehrgeld keeps its state. Default: LEHRGELD_HOME, else ~/.lehrgeld. */
  home?: string
  /** Where the user's own skills lie. Default: CLAUDE_CONFIG_DIR, else ~/.claude. */
  claudeHome?: string
}

export interface CorrectionEvent {
  skill_name: string
  session_id: string
  correction_type: 'rewrite' | 'addition' | 'removal'
  /** ISO 8601, in UTC. */
  timestamp: string
}

export interface RefinementProposal {
  skill_name: string
  current_content: string
  proposed_content: string
  /** Measured by Lehrgeld. */
  change_percent: number
  evidence: CorrectionEvent[]
  created_at: string
}

export interface GivenCorrection extends Omit<CorrectionEvent, 'timestamp'> {
  /** Default: now. */
  timestamp?: string | Date
  /** What the skill should have said. Lehrgeld drafts from it. */
  note?: string
  /** An event with the same id counts once. */
  id?: string
}

export interface Confirmation {
  /** A person has approved the proposal. */
  confirmed: boolean
  /** The proposal that they saw. If another is open by now, nothing is applied. */
  proposal?: RefinementProposal
}

/** Every method is synchronous, and throws an Error named "Refusal" for a limit or bad input. */
export declare class LearningEngine {
  constructor(options?: Options)
  recordCorrection(event: GivenCorrection): { corrections: number; needed: number }
  getPendingProposals(): RefinementProposal[]
  propose(skillName: string, content: string): RefinementProposal
  /** Gives the proposal that is now in the file. */
  applyRefinement(skillName: string, confirmation?: Confirmation): RefinementProposal
  dismiss(skillName: string): void
  rollback(skillName: string): void
}

export type Category =
  'correction' | 'review' | 'gotcha' | 'design' | 'pivot' | 'debug' | 'error' | 'effectiveness'

export type Language = 'de' | 'en'

export type Status = 'pending' | 'approved' | 'rejected' | 'archived' | 'graduated'

export interface LearningText {
  rule: string
  mistake: string
  correction: string
}

/** As `lehrgeld show --json` prints it. */
export interface Learning {
  id: string
  slug: string
  fingerprint: string
  /** Other fingerprints that mean this learning. */
  aliases: string[]
  /** `null` is global. */
  project: string | null
  topic: string | null
  key: string | null
  category: Category
  tags: string[]
  language: Language
  text: { de?: LearningText; en?: LearningText }
  /** The side that was left as it was when the other was edited. */
  outdated: Language | null
  /** The side that a model wrote and no person has checked. */
  machineTranslated: Language | null
  type: 'hint' | 'directive' | 'guard' | 'protocol'
  hold: boolean
  message: string | null
  priority: number
  triggers: {
    commandPatterns: string[]
    pathPatterns: string[]
    contentPatterns: string[]
    toolNames: string[]
    sessionStart: boolean
    /** Set on a learning from lessons-learned, which keeps matching as it did there. */
    legacy?: { commandTarget: 'full' | 'executable'; modelPatterns: string[] }
  }
  /** Globs, from the repository's root, that narrow it to a part of the project. Empty is all of it. */
  appliesTo: string[]
  /** The rule file that it came from. Lines count from 1, and include the last. */
  origin: { file: string; line: number; endLine: number } | null
  examples: { fires: string[]; passes: string[] }
  taskWords: string[]
  confidence: number
  status: Status
  /** Why it was rejected or archived. */
  reason: string | null
  awaitsApproval: boolean
  needsTidying: boolean
  supersededBy: string | null
  conflictsWith: string[]
  audience: 'author' | 'team'
  observations: number
  timesApplied: number
  timesHelped: number
  timesFailed: number
  effect: Record<'shown' | 'followed' | 'repeated' | 'blocked' | 'overridden', number>
  errorSignature: string | null
  errorType: string | null
  fixType: 'manual' | 'auto' | 'skill' | 'agent' | null
  fixAction: string | null
  graduatedTo: string | null
  author: string | null
  source: string
  sourceDetail: string | null
  firstSeen: string
  lastSeen: string
  lastApplied: string | null
  createdAt: string
  updatedAt: string
}

/** Of every project on this machine. Only `archived` counts the archived learnings. */
export interface Statistics {
  total_learnings: number
  by_category: Record<string, number>
  by_topic: Record<string, number>
  high_confidence: number
  graduated: number
  pending: number
  archived: number
  sessions_tracked: number
  learnings_per_session: number
}

export interface RecordOptions extends Options {
  category?: Category
  /** From 0 to 1. */
  confidence?: number
  tags?: string[]
}

export interface QueryOptions extends Options {
  category?: Category
  topic?: string
  status?: Status
  minConfidence?: number
  project?: string
  /** Only those that apply in this file or folder, given from the repository's root. */
  path?: string
  limit?: number
  /** Every project and status. */
  all?: boolean
}

export interface RateOptions extends Options {
  /** From 0 to 1, in place of the usual step. */
  delta?: number
}

export declare function record(
  topic: string,
  key: string,
  value: string,
  options?: RecordOptions,
): Learning & { isNew: boolean }
export declare function query(options?: QueryOptions): Learning[]
export declare function search(words: string, options?: QueryOptions): Learning[]
/** The fixes that the agent would be offered after this error, best first. */
export declare function lookupError(
  output: string,
  options?: Options,
): { errorType: string; signature: string; learnings: Learning[] }
export declare function boost(id: string, options?: RateOptions): Learning
export declare function decay(id: string, options?: RateOptions): Learning
export declare function statistics(options?: Options): Statistics
/** Only marks the learning as embedded in `target`; no file changes. */
export declare function graduate(id: string, target: string, options?: Options): Learning
