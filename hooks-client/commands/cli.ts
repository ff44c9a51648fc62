import { notedCheckout } from '@/hooks-client/learnings/checkouts'
import { refreshKnowledgeBases, unwrittenNote } from '@/hooks-client/learnings/knowledge-base'
import type { Workspace } from '@/hooks-client/learnings/workspace'
import type { Checkout } from '@/hooks-client/machine/checkout'
import { readSettings, userLanguage, type Settings } from '@/hooks-client/machine/settings'
import { openStore, type Store } from '@/hooks-client/store/store'
import { syncInBackground } from '@/hooks-client/sync/background'
import { canAsk } from '@/hooks-client/terminal/ask'
import { printable } from '@/hooks-client/terminal/text'
import type { Language } from '@/lib/domain/content/content'

/** What a command works with. The store opens on first use, so `--help` and `serve` touch none. */
export class Cli implements Workspace {
  readonly settings: Settings = readSettings()
  readonly language: Language = userLanguage(this.settings)
  /** Whether `--json` was given. */
  json = false
  private openedStore?: Store
  private foundCheckout?: Checkout

  get store(): Store {
    return (this.openedStore ??= openStore())
  }

  get checkout(): Checkout {
    return (this.foundCheckout ??= notedCheckout(this.store, process.cwd()))
  }

  /** After a link or a sync, which may have given the project another name. */
  forgetCheckout(): void {
    this.foundCheckout = undefined
  }

  /** A command's one result: the value for scripts, or the words for people. */
  print(value: unknown, words: () => string): void {
    process.stdout.write(`${this.json ? JSON.stringify(value, null, 2) : words()}\n`)
  }

  /** Anything beside the result. It goes to standard error. */
  note(text: string): void {
    process.stderr.write(`${printable(text)}\n`)
  }

  /** What follows from any change, whichever command made it. */
  finish(): void {
    if (!this.openedStore) return
    for (const error of refreshKnowledgeBases(this.openedStore)) {
      this.note(unwrittenNote(error, this.language))
    }
    // A script says itself when to sync.
    if (canAsk()) syncInBackground(this.openedStore)
  }
}
