import { bareScope, GLOBAL_SCOPE, projectNamed, scopesOf } from '@/lib/domain/project'
import { isImported, type Learning } from './learning'

/**
 * Where a learning applies. Other tools knew a project by its folder alone, so an imported bare
 * name stands for any project of that name; our own folder names stand only for themselves.
 */
export function scopeOf({ project, origin }: Pick<Learning, 'project' | 'origin'>): string {
  if (project === null) return GLOBAL_SCOPE
  return isImported({ origin }) && !project.includes('/') ? bareScope(project) : project
}

/** Whether two learnings can meet in one project, so that they may duplicate or contradict. */
export function shareAProject(
  a: Pick<Learning, 'project' | 'origin'>,
  b: Pick<Learning, 'project' | 'origin'>,
): boolean {
  if (a.project === null || b.project === null) return true
  return (
    scopesOf(projectNamed(a.project)).includes(scopeOf(b)) ||
    scopesOf(projectNamed(b.project)).includes(scopeOf(a))
  )
}

/** Two rule files may say the same for different folders. These are two learnings. */
export function areForOtherFolders(a: Learning, b: Learning): boolean {
  if (!a.ruleFile || !b.ruleFile || a.fingerprint === b.fingerprint) return false
  return String(a.content.appliesTo) !== String(b.content.appliesTo)
}
