// Reads a project's past sessions, and keeps what is worth a learning as leads.
import type { Moment } from '@/hooks-client/hosts/host'
import { hasFixFor } from '@/hooks-client/learnings/withheld'
import type { Workspace } from '@/hooks-client/learnings/workspace'
import { jsonLines } from '@/hooks-client/machine/json-lines'
import { hasSession } from '@/hooks-client/store/sessions/activity'
import type { Lead } from '@/hooks-client/store/sessions/leads'
import type { Language } from '@/lib/domain/content/content'
import { Corrections } from './corrections'
import { Fixes } from './fixes'
import { keepLeads } from './keep'
import { lessonsIn } from './lessons'
import { Repeats, type Group } from './repeats'
import { findTranscripts, type Transcript } from './transcripts'

const CORRECTIONS_QUOTED = 3

export interface Scan {
  transcripts: number
  bytes: number
  /** Lines that are damaged or too long, and files that cannot be opened. */
  skipped: number
  /** How many of the leads are new. */
  added: number
  /** Those that are still open, most repeated first. */
  leads: Lead[]
}

export async function scan(
  workspace: Workspace,
  language: Language,
  onProgress?: (bytes: number, total: number) => void,
): Promise<Scan> {
  const transcripts = await findTranscripts(workspace)
  const total = transcripts.reduce((sum, { bytes }) => sum + bytes, 0)
  const reader = new Reader(workspace, language)
  let done = 0
  for (const transcript of transcripts) {
    await reader.read(transcript, (upTo) => onProgress?.(done + upTo, total))
    done += transcript.bytes
  }
  const groups = reader.repeats.groups().filter((group) => !hasKnownFix(workspace, group))
  return {
    transcripts: transcripts.length,
    bytes: total,
    skipped: reader.skipped,
    ...keepLeads(workspace, groups, textOf),
  }
}

class Reader {
  readonly repeats = new Repeats()
  skipped = 0
  /** A session that is resumed or forked may copy its earlier lines into a new file. */
  private readonly counted = new Set<unknown>()

  constructor(
    private readonly workspace: Workspace,
    private readonly language: Language,
  ) {}

  async read(
    { path, sessionId, source }: Transcript,
    onProgress: (upTo: number) => void,
  ): Promise<void> {
    // The hooks have already made leads and learnings of a session that they saw.
    const wasWatched = hasSession(this.workspace.store, sessionId)
    const watchers = wasWatched ? [] : [new Corrections(), new Fixes(this.workspace, this.language)]
    const momentsIn = source.reader()
    try {
      for await (const { value, upTo } of jsonLines(path)) {
        onProgress(upTo)
        if (value) this.see(value, source.idOf(value), momentsIn(value), watchers)
        else this.skipped++
      }
    } catch (error) {
      if (!(error instanceof Error && 'syscall' in error)) throw error
      this.skipped++
    }
  }

  private see(
    line: Record<string, unknown>,
    id: unknown,
    moments: Moment[],
    watchers: (Corrections | Fixes)[],
  ): void {
    const findings = moments.flatMap((moment) => [
      ...watchers.flatMap((watcher) => watcher.see(moment)),
      ...('text' in moment ? lessonsIn(moment.text) : []),
    ])
    if (findings.length === 0 || this.counted.has(id)) return
    if (id) this.counted.add(id)
    const time = typeof line.timestamp === 'string' ? Date.parse(line.timestamp) : NaN
    for (const finding of findings)
      this.repeats.add(finding, Number.isNaN(time) ? '' : new Date(time).toISOString())
  }
}

function hasKnownFix(workspace: Workspace, { subjects: [{ kind, terms }] }: Group): boolean {
  return kind === 'fix' && hasFixFor(workspace, terms.join())
}

function textOf({ subjects }: Group): string {
  const quoted = subjects.slice(0, subjects[0].kind === 'correction' ? CORRECTIONS_QUOTED : 1)
  return quoted.map(({ text }) => text).join('\n')
}
