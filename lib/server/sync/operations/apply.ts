import { isRefusal } from '@/lib/domain/refusal'
import {
  operationSchema,
  type Operation,
  type OperationOf,
  type Result,
} from '@/lib/protocol/operations'
import type { SyncingDevice } from '@/lib/server/access/actor'
import { maySeeProject } from '@/lib/server/access/projects'
import type { Context } from '@/lib/server/db/context'
import { submitChange } from '@/lib/server/learnings/submit-change'
import { addReportedNames } from '@/lib/server/projects/names'
import type { RowKey } from '@/lib/server/storage/feed'
import { registerProjects } from '@/lib/server/storage/project-names'
import { addSessionCounts } from '@/lib/server/storage/session-counts'
import { isAccepted } from './access'
import { pathsGone, replayed } from './effect'
import type { Handler } from './handler'
import { share } from './share'
import { skillDelivery, skillEvidence, skillText } from './skills'

const change: Handler<OperationOf<'change'>> = {
  async apply(ctx, device, { learningId, change }) {
    try {
      const { outcome, proposalId } = await submitChange(ctx, device, learningId, change)
      return outcome === 'applied' || outcome === 'ignored'
        ? { outcome }
        : { outcome, proposalId: proposalId ?? '' }
    } catch (error) {
      if (isRefusal(error) && error.kind === 'not_found') return { outcome: 'waiting' }
      throw error
    }
  },
  rowsAbout: ({ learningId }) => [{ kind: 'learning', key: learningId }],
}

const sessionCounts: Handler<OperationOf<'sessionCounts'>> = {
  async apply(ctx, _device, operation) {
    await addSessionCounts(ctx, operation)
    return { outcome: 'applied' }
  },
}

/** A name that another project has is left to an admin, who can merge the two. */
const projectNames: Handler<OperationOf<'projectNames'>> = {
  async apply(ctx, device, { project, names }) {
    return {
      outcome: (await addReportedNames(ctx, device, project, names)) ? 'applied' : 'ignored',
    }
  },
}

const HANDLERS: { [Kind in Operation['kind']]: Handler<OperationOf<Kind>> } = {
  share,
  change,
  sessionCounts,
  skillEvidence,
  skillText,
  skillDelivery,
  replayed,
  pathsGone,
  projectNames,
}

const handlerFor = ({ kind }: Operation) => HANDLERS[kind] as Handler<Operation>

export async function apply(
  ctx: Context,
  device: SyncingDevice,
  operation: Operation,
): Promise<Result> {
  if (!isAccepted(device, operation)) return { outcome: 'ignored' }
  const handler = handlerFor(operation)
  if (!('project' in operation)) return handler.apply(ctx, device, operation)
  const project =
    (await registerProjects(ctx, [operation.project])).get(operation.project) ?? operation.project
  // A laptop sends these by itself, so a refusal would only fill its user's status.
  if (!maySeeProject(device, project)) return { outcome: 'ignored' }
  return handler.apply(ctx, device, { ...operation, project })
}

export function rowsAbout(sent: unknown, result: Result): RowKey[] {
  const operation = operationSchema.safeParse(sent).data
  return (operation && handlerFor(operation).rowsAbout?.(operation, result)) ?? []
}
