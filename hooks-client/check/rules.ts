// The learnings that a check tries: this machine's, and those in the team file as it is now.
import { cameFromTeamFile } from '@/hooks-client/import-export/team-entries'
import type { Workspace } from '@/hooks-client/learnings/workspace'
import { candidatesFor } from '@/hooks-client/store/indexes/trigger-lookup'
import { storedAt } from '@/hooks-client/store/learnings/for-hooks'
import { storedCopies, type Stored } from '@/hooks-client/store/learnings/rows'
import { loadTeamFile } from '@/hooks-client/team-file/file'
import { namesOfThisProject } from '@/hooks-client/team-file/names'
import { hintsNeedApproval, readState } from '@/hooks-client/team-file/state'
import type { Triggers } from '@/lib/domain/content/content'
import { createLearning } from '@/lib/domain/learning/create'
import { fingerprintsOf, isActive, type Learning } from '@/lib/domain/learning/learning'
import { scopeOf } from '@/lib/domain/learning/scope'
import { refuseProblems, safetyProblems } from '@/lib/domain/learning/validation'
import { scopesOf } from '@/lib/domain/project'
import { isRefusal, Refusal, type Sentence } from '@/lib/domain/refusal'
import { addedText, subjectOfFile, type ChangedFile } from '@/lib/domain/triggers/added-lines'
import {
  fingerprintOfEntry,
  teamEntry,
  triggersOfEntry,
  withdrawnIn,
  type TeamFile,
} from '@/lib/formats/cortex/team-file'

export interface Rule {
  triggers: Triggers
  /** Few rules come near a change, so the rest is read on demand. Null if it does not count here. */
  learning(): Learning | null
}

export type OnUnreadable = (name: string, cause?: Sentence) => void

export function rulesFor(
  workspace: Workspace,
  files: ChangedFile[],
  onUnreadable: OnUnreadable,
): Rule[] {
  const { store, checkout } = workspace
  const file = loadTeamFile(workspace)
  // Passing without the team's guards would be a silent failure.
  if (!file) throw new Refusal('invalid', readState(workspace).unusable!)
  const inFile = new Set([...file.learnings.map(fingerprintOfEntry), ...withdrawnIn(file)])
  const subjects = files.map((each) => subjectOfFile(each, addedText(each)))
  const stored = [...candidatesFor(store.db, scopesOf(checkout.project), subjects)].map(
    ([row, triggers]) =>
      lazyRule(triggers, () => {
        const { stored, damaged } = storedAt(store.db, [row])
        for (const slug of damaged) onUnreadable(slug)
        const [own] = stored
        if (!own) return null
        const isReplaced = fingerprintsOf(own.learning).some((each) => inFile.has(each))
        return isReplaced && followsFile(workspace, own) ? null : own.learning
      }),
  )
  return [...stored, ...rulesInFile(workspace, file, onUnreadable)]
}

/**
 * A guard from a file waits for approval before it may steer an agent. A check steers nobody, and
 * CI has nobody to ask, so here the file stands for the approval, unless a server's reviewers decide.
 */
function rulesInFile(workspace: Workspace, file: TeamFile, onUnreadable: OnUnreadable): Rule[] {
  const { store, checkout } = workspace
  const names = namesOfThisProject(workspace, file.learnings)
  const scopes = scopesOf(checkout.project)
  const verdict = hintsNeedApproval(workspace) ? 'pending' : 'approved'
  const read = (entry: unknown): Learning | null => {
    const parsed = teamEntry(entry)
    if (parsed.project && !names.has(parsed.project.toLowerCase())) return null
    const fresh = createLearning({ ...parsed, project: null, source: 'check' }, store.clock)
    refuseProblems(safetyProblems(fresh.content))
    const learning = { ...fresh, aliases: parsed.fingerprint ? [parsed.fingerprint] : [] }
    const isOverruled = storedCopies(store.db, learning, []).some(
      (copy) => scopes.includes(scopeOf(copy.learning)) && !followsFile(workspace, copy),
    )
    return isOverruled ? null : { ...learning, verdict }
  }
  return file.learnings.flatMap((entry, index) => {
    const attempt = <Value>(work: (entry: unknown) => Value): Value | null => {
      try {
        return work(entry)
      } catch (error) {
        if (!isRefusal(error)) throw error
        onUnreadable(fingerprintOfEntry(entry) || `#${index + 1}`, error.sentence)
        return null
      }
    }
    const triggers = attempt(triggersOfEntry)
    return triggers ? [lazyRule(triggers, () => attempt(read))] : []
  })
}

/** Whether the stored learning is a mere copy of the file's entry, on which nobody here has overruled it. */
function followsFile(workspace: Workspace, { learning, muted, shared }: Stored): boolean {
  const isDeclined = muted || !isActive(learning) || learning.verdict === 'rejected'
  const isDecided = hintsNeedApproval(workspace) && !learning.awaitsApproval
  return cameFromTeamFile(learning) && !shared && !isDeclined && !isDecided
}

function lazyRule(triggers: Triggers, load: () => Learning | null): Rule {
  let learning: Learning | null | undefined
  return { triggers, learning: () => (learning === undefined ? (learning = load()) : learning) }
}
