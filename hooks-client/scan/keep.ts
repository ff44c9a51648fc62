// Stores what a scan found as leads.
import type { Workspace } from '@/hooks-client/learnings/workspace'
import { digest } from '@/hooks-client/machine/digest'
import { meta } from '@/hooks-client/store/db/meta'
import { addLead, countLead, leadsWithIds, type Lead } from '@/hooks-client/store/sessions/leads'
import type { Group } from './repeats'

/** More would not be worked through, and would crowd out the leads of running sessions. */
const MAX_LEADS = 50
const MAX_WORDINGS_KEPT = 50

/** Gives the leads that are still open, in the order of their groups, and how many are new. */
export function keepLeads(
  workspace: Workspace,
  groups: Group[],
  textOf: (group: Group) => string,
): { added: number; leads: Lead[] } {
  const { store } = workspace
  const kept: { id: string; isNew: boolean }[] = []
  store.db.write(() => {
    for (const group of groups) {
      if (kept.length === MAX_LEADS) break
      const lead = keep(workspace, group, textOf(group))
      // A lead that was saved or dismissed gives its place to the next one.
      if (leadsWithIds(store, [lead.id]).length > 0) kept.push(lead)
    }
  })
  const ids = kept.map(({ id }) => id)
  return {
    added: kept.filter(({ isNew }) => isNew).length,
    leads: leadsWithIds(store, ids).sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id)),
  }
}

/** Keeps a hash of each lead's wording, so that a dismissed or saved lead does not come back. */
function keep(
  { store, checkout: { project } }: Workspace,
  { subjects, times, at }: Group,
  text: string,
): { id: string; isNew: boolean } {
  const marks = subjects
    .slice(0, MAX_WORDINGS_KEPT)
    .map(({ key }) => digest(`${project.name} ${key}`))
  const known = marks.map((mark) => meta.scannedLead.get(store.db, mark)).find((id) => id !== null)
  const [{ kind, task }] = subjects
  const id =
    known ??
    addLead(store, {
      project: project.name,
      sessionId: null,
      kind,
      task,
      text,
      times,
      at: at || undefined,
    })
  if (known) countLead(store, id, times)
  for (const mark of marks) meta.scannedLead.set(store.db, id, mark)
  return { id, isNew: !known }
}
