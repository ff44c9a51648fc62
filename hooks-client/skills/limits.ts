import { join } from 'node:path'
import { DEFAULT_WIRE } from '@/hooks-client/hosts/all/wires'
import { readIfThere, withoutBom } from '@/hooks-client/machine/files'
import { meta } from '@/hooks-client/store/db/meta'
import type { Store } from '@/hooks-client/store/store'
import { isLinked } from '@/hooks-client/store/sync/links'
import type { Rules } from '@/lib/domain/refinement/check'
import { readLimits, strictest, type Limits } from '@/lib/domain/refinement/limits'
import type { Sentence } from '@/lib/domain/refusal'
import type { RowOf } from '@/lib/protocol/rows'
import { IN_HOME, skillFolders, type SkillWorkspace } from './files'

const NO_OBJECT: Sentence = { en: 'It is no JSON object.', de: 'Es ist kein JSON-Objekt.' }

/** The strictest of the admins' limits and of every integration.json in reach. */
export function rulesFor(workspace: SkillWorkspace, project: string): Rules {
  const { db, clock } = workspace.store
  const fromAdmins = sharesSkills(workspace.store, project)
    ? ['', project].map((each) => meta.skillLimits.get(db, each))
    : []
  const fromFiles = limitFiles(workspace).map(({ limits }) => limits)
  return { limits: strictest(...fromAdmins, ...fromFiles), now: clock.now(), namesKeys: true }
}

export function sharesSkills({ db }: Store, project: string): boolean {
  return project !== IN_HOME && isLinked(db, project)
}

/** What the checkout itself tightens, and so holds for everyone who works in it. */
export function checkoutLimits(workspace: SkillWorkspace): Partial<Limits> {
  return limitFiles(workspace).find(({ project }) => project !== IN_HOME)?.limits ?? {}
}

export function limitWarnings(workspace: SkillWorkspace): Sentence[] {
  return limitFiles(workspace).flatMap(({ path, problems }) =>
    problems.map(({ en, de }) => ({
      en: `Warning, ignored in ${path}: ${en}`,
      de: `Warnung, in ${path} ignoriert: ${de}`,
    })),
  )
}

export function receiveLimits({ db }: Store, { project, limits }: RowOf<'limits'>): void {
  meta.skillLimits.set(db, limits, project ?? '')
}

function limitFiles(workspace: SkillWorkspace) {
  return skillFolders(workspace, [DEFAULT_WIRE]).map(({ folder, project }) => {
    const path = join(folder, 'integration.json')
    const given = objectIn(withoutBom(readIfThere(path) ?? '').trim() || '{}')
    return { path, project, ...(given ? readLimits(given) : { limits: {}, problems: [NO_OBJECT] }) }
  })
}

function objectIn(json: string): Record<string, unknown> | null {
  try {
    return json.startsWith('{') ? (JSON.parse(json) as Record<string, unknown>) : null
  } catch {
    return null
  }
}
