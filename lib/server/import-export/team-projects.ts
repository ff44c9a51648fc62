import { shortName } from '@/lib/domain/project'

/** Other tools know a project by its folder alone. */
export class TeamProjects {
  readonly #byShortName = new Map<string, string | null>()

  constructor(names: string[]) {
    for (const name of names) {
      const key = shortName(name).toLowerCase()
      this.#byShortName.set(key, this.#byShortName.has(key) ? null : name)
    }
  }

  /** A bare name stands for the team's project of that name, if there is exactly one. */
  named(name: string): string {
    return this.#byShortName.get(name.toLowerCase()) ?? name
  }

  at(hyphenatedPath: string): string | null {
    const parts = hyphenatedPath.toLowerCase().split('-')
    const endings = parts.map((_, index) => parts.slice(index).join('-'))
    return endings.map((ending) => this.#byShortName.get(ending)).find(Boolean) ?? null
  }
}
