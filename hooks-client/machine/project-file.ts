// The optional file in which a repository names its project and its team's server.
import { join } from 'node:path'
import { cleanProject, isProjectName } from '@/lib/domain/project'
import { readIfAllowed, replaceFile, withoutBom } from './files'

export const PROJECT_FILE = '.lehrgeld.json'

export interface ProjectFile {
  project?: string
  /** An origin, such as `https://lehrgeld.example.com`. Nothing is ever sent to it unasked. */
  server?: string
  /** The file is there, and is ignored. */
  unusable?: true
}

export function readProjectFile(root: string): ProjectFile {
  const text = readIfAllowed(join(root, PROJECT_FILE))
  if (text === null) return {}
  try {
    const { project, server } = JSON.parse(withoutBom(text)) as Record<string, unknown>
    const name = typeof project === 'string' ? cleanProject(project) : null
    const url = server === undefined ? undefined : new URL(String(server))
    const isUsable =
      (project === undefined ? url : name && isProjectName(name)) &&
      (!url || /^https?:$/.test(url.protocol))
    return isUsable ? { project: name ?? undefined, server: url?.origin } : { unusable: true }
  } catch {
    return { unusable: true }
  }
}

export function writeProjectFile(root: string, file: { project: string; server: string }): void {
  replaceFile(join(root, PROJECT_FILE), `${JSON.stringify(file, null, 2)}\n`)
}
