import { resolve } from 'node:path'
import type { Call, EventKind, Place } from '@/hooks-client/hosts/event'
import type { Wire } from '@/hooks-client/hosts/host'
import type { Workspace } from '@/hooks-client/learnings/workspace'
import { pathInside, type Checkout } from '@/hooks-client/machine/checkout'
import { readSettings, userLanguage, type Settings } from '@/hooks-client/machine/settings'
import { isBusy } from '@/hooks-client/store/db/database'
import { meta } from '@/hooks-client/store/db/meta'
import { findCheckout } from '@/hooks-client/store/projects/identify'
import {
  readSession,
  updateSession,
  type Session,
  type SessionKey,
} from '@/hooks-client/store/sessions/session'
import type { Store, StoreOptions } from '@/hooks-client/store/store'
import { toPoints } from '@/lib/domain/confidence/points'
import type { Language } from '@/lib/domain/content/content'
import { scopesOf } from '@/lib/domain/project'

/** A hook waits for a locked store once, and is still done within a second. */
export const HOOK_STORE: StoreOptions = { hurried: true, busyTimeoutMs: 500 }

/**
 * What a handler works with. It decides from reads alone and writes only through `write`, so a
 * locked or full store never changes the answer.
 */
export class Hook implements Workspace {
  readonly settings: Settings = readSettings()
  readonly notices: string[] = []
  /** For the agent, after what the event's own handler answers. */
  readonly requests: string[] = []
  readonly faults: unknown[] = []
  private opened?: Store
  private found?: Checkout
  private known?: Session
  private writable = true

  /** A rehearsal decides as ever, and changes nothing. */
  constructor(
    readonly place: Place & { kind?: EventKind },
    private readonly open: () => Store,
    readonly wire: Wire,
    private readonly dryRun = false,
  ) {}

  get checkout(): Checkout {
    return (this.found ??= findCheckout(this.store, this.place.cwd))
  }

  /** After a sync, which may have given the project another name. */
  forgetCheckout(): void {
    this.found = undefined
  }

  get scopes(): string[] {
    return scopesOf(this.checkout.project)
  }

  /** Whether this hook has met a checkout, or a remote, that the store does not know yet. */
  get hasNewCheckout(): boolean {
    return this.found?.isNoted === false
  }

  get store(): Store {
    return (this.opened ??= this.open())
  }

  /** As it was when the hook first looked. */
  get session(): Session {
    return (this.known ??= readSession(this.store, this.sessionKey))
  }

  get language(): Language {
    return userLanguage(this.settings, this.session.language)
  }

  get minPoints(): number {
    return toPoints(this.settings.minConfidence)
  }

  projectPath(path: string): string | undefined {
    return pathInside(this.checkout.root, resolve(this.place.cwd, path))
  }

  /** The call as triggers see it. */
  located(call: Call): Call {
    return { ...call, projectPath: call.path ? this.projectPath(call.path) : undefined }
  }

  /** Writes all or nothing, and says which. After one failure this hook tries no more. */
  write(work: () => void): boolean {
    if (this.dryRun) return true
    if (!this.writable) return false
    const { db } = this.store
    try {
      db.write(work)
    } catch (error) {
      this.faults.push(error)
      this.writable = false
    }
    return this.writable
  }

  /** Runs work that opens its own transaction. A failure is logged and does not stop the hook. */
  bestEffort(work: () => void): void {
    if (this.dryRun || !this.writable) return
    try {
      work()
    } catch (error) {
      this.faults.push(error)
      this.writable = !isBusy(error)
    }
  }

  changeSession(change: (session: Session) => void): void {
    this.write(() =>
      updateSession(this.store, this.sessionKey, (session) => {
        if (!/^session(?:Start|End)$/.test(this.place.kind ?? '')) delete session.unheard
        change(session)
      }),
    )
  }

  /** Says something to the user, unless it was said under this key before. */
  tellOnce(key: string, notice: string): void {
    if (meta.told.has(this.store.db, key)) return
    this.notices.push(notice)
    this.write(() => meta.told.add(this.store.db, key))
  }

  private get sessionKey(): SessionKey {
    return { id: this.place.sessionId, project: this.checkout.project.name }
  }
}
