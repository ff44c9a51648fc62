import type { Client as LibsqlClient } from '@libsql/client'
import { PrismaLibSql } from '@prisma/adapter-libsql'
import type { SqlQueryable } from '@prisma/driver-adapter-utils'
import { writeSafetyBackup } from './backup'
import { connect, type Client, LOCK_PATIENCE_MS } from './connection'
import { withDirectSql } from './direct-sql'
import { explainDatabaseFault } from './faults'
import { type Prisma, PrismaClient } from './generated/prisma/client'
import { SCHEMA } from './generated/schema'
import type { DatabaseLocation } from './location'
import { migrate, pendingMigrations } from './migrate'

/** Prisma's client, inside a transaction or outside. */
export type Db = Prisma.TransactionClient

const TRANSACTION_LIMIT_MS = 120_000

/**
 * One connection and one queue in front of it. The adapter runs a statement or a transaction at a
 * time, so a process never waits for its own lock, however many Prisma clients share this.
 */
export class Database extends PrismaLibSql {
  #adapter: ReturnType<PrismaLibSql['connect']> | undefined
  #transaction: SqlQueryable | undefined

  constructor(private readonly client: Client) {
    super({ url: '' })
  }

  override createClient(): LibsqlClient {
    return this.client as LibsqlClient
  }

  override connect() {
    return (this.#adapter ??= this.#connect())
  }

  /** The transaction that began last. They queue, so for a transaction's own work it is that one. */
  transaction(): SqlQueryable {
    if (!this.#transaction) throw new Error('No transaction has begun.')
    return this.#transaction
  }

  async #connect() {
    const adapter = await super.connect()
    const begin = adapter.startTransaction.bind(adapter)
    adapter.startTransaction = async (level) => (this.#transaction = await begin(level))
    if (this.client.protocol === 'file') return adapter
    // On a libSQL server only transactions queue, or every statement would wait for others' round trips.
    adapter.queryRaw = async (query) => (await super.connect()).queryRaw(query)
    adapter.executeRaw = async (query) => (await super.connect()).executeRaw(query)
    return adapter
  }

  close(): void {
    this.client.close()
  }
}

/** Opens the database, and creates or migrates it if need be. */
export async function openDatabase(
  location: DatabaseLocation,
  onMigrated?: (backup: string) => void,
): Promise<Database> {
  let client: Client | undefined
  try {
    client = connect(location)
    const [next] = await pendingMigrations(client)
    const holdsData = next !== SCHEMA.migrations[0]
    const backup = next && holdsData && (await writeSafetyBackup(location, `before-${next.name}`))
    await migrate(client)
    if (backup) onMigrated?.(backup)
    return new Database(client)
  } catch (error) {
    client?.close()
    throw explainDatabaseFault(error, location)
  }
}

export function prismaOn(database: Database): Db {
  const prisma = new PrismaClient({
    adapter: database,
    // Any other format takes a stack trace for every statement.
    errorFormat: 'minimal',
    transactionOptions: { maxWait: 2 * LOCK_PATIENCE_MS, timeout: TRANSACTION_LIMIT_MS },
  })
  return withDirectSql(prisma, database.connect(), () => database.transaction())
}
