// What `lehrgeld serve` and `lehrgeld admin` may ask of the server's bundle, which they load at run time.
import type { Role } from '@/lib/domain/team/roles'

export interface ServeOptions {
  /** 0 takes any free port. */
  port: number
  host: string
  demo: boolean
}

export interface DemoAccount {
  name: string
  email: string
  role: Role
  password: string
}

export interface RunningServer {
  url: string
  /** The setting `public_url`. */
  publicUrl: string | null
  /** Whether only this machine can connect. */
  isLoopback: boolean
  /** The database's file or host, without credentials. */
  database: string
  /** The first admin's one-time link, until there is an admin. */
  setupUrl: string | null
  demoAccounts: DemoAccount[]
  /** Lets running requests and jobs finish, then closes the database. */
  stop(): Promise<void>
}

export interface ServerEntry {
  serve(options: ServeOptions): Promise<RunningServer>
  admin: {
    /** The database's file, if there is none yet. */
    missingFile(): string | null
    addUser(input: {
      email: string
      role: string
      name?: string
      password?: string
    }): Promise<{ email: string; role: Role }>
    addToken(input: { email: string; name?: string; readOnly?: boolean }): Promise<string>
    /** Returns the link, or only its path while `public_url` is not set. */
    resetPassword(email: string, options?: { signOut?: boolean }): Promise<string>
    set(key: string, value: string): Promise<void>
    backup(path: string): Promise<{ path: string; bytes: number }>
    /**
     * `previous` is where the replaced data was put, if there was any. `purged` counts the backup's
     * learnings that were purged since and stay out; it is null if no data was there to tell.
     */
    restore(path: string): Promise<{ previous: string | null; purged: number | null }>
  }
}
