import type { Operation, Result } from '@/lib/protocol/operations'
import type { SyncingDevice } from '@/lib/server/access/actor'
import type { Context } from '@/lib/server/db/context'
import type { RowKey } from '@/lib/server/storage/feed'

export interface Handler<Kind extends Operation> {
  /** A Refusal undoes its writes and parks the operation. A result is kept, so it holds no text. */
  apply(ctx: Context, device: SyncingDevice, operation: Kind): Promise<Result>
  /** The rows that the laptop gets at once, unless the operation was applied just as it was sent. */
  rowsAbout?(operation: Kind, result: Result): RowKey[]
}

/** For a kind that comes by the thousand. The results are those of one after the other. */
export interface BulkHandler<Kind extends Operation> extends Omit<Handler<Kind>, 'apply'> {
  applyAll(ctx: Context, device: SyncingDevice, operations: Kind[]): Promise<Result[]>
}
