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
import type { BulkHandler, Handler } from './handler'
import { share } from './share'
import { skillDelivery, skillEvidence, skillText } from './skills'
import { operationFromVersion1 } from './version-1'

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

type AnyHandler<Kind extends Operation> = Handler<Kind> | BulkHandler<Kind>

const HANDLERS: { [Kind in Operation['kind']]: AnyHandler<OperationOf<Kind>> } = {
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

const handlerFor = ({ kind }: Operation) => HANDLERS[kind] as AnyHandler<Operation>

/** In order. A Refusal of one is thrown, and the caller undoes them all. */
export async function applyAll(
  ctx: Context,
  device: SyncingDevice,
  operations: Operation[],
): Promise<Result[]> {
  const results: Result[] = []
  for (let next = operations[0]; next; next = operations[results.length]) {
    const handler = handlerFor(next)
    if (!isAccepted(device, next)) results.push({ outcome: 'ignored' })
    else if ('apply' in handler) results.push(await apply(ctx, device, handler, next))
    else {
      const { kind } = next
      const rest = operations.slice(results.length)
      const end = rest.findIndex((other) => other.kind !== kind || !isAccepted(device, other))
      results.push(...(await handler.applyAll(ctx, device, end < 0 ? rest : rest.slice(0, end))))
    }
  }
  return results
}

async function apply(
  ctx: Context,
  device: SyncingDevice,
  handler: Handler<Operation>,
  sent: Operation,
): Promise<Result> {
  const operation = device.protocol === 1 ? await operationFromVersion1(ctx, sent) : sent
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
