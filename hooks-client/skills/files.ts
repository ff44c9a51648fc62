// Where skills and agents lie. No name and no link leads out of their folders.
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs'
import { homedir } from 'node:os'
import { join, resolve, sep } from 'node:path'
import { DEFAULT_WIRE, WIRES } from '@/hooks-client/hosts/all/wires'
import type { Workspace } from '@/hooks-client/learnings/workspace'
import { replaceFile } from '@/hooks-client/machine/files'
import { isHomeFolder } from '@/hooks-client/machine/home'
import { isUtf8Text, notUtf8 } from '@/hooks-client/machine/utf8'
import { PLUGIN } from '@/hooks-client/plugin/names'
import { AGENT_PREFIX, skillNameOf, skillNamePattern } from '@/lib/domain/refinement/name'
import { fileText, keptText, refuseTooLarge } from '@/lib/domain/refinement/text'
import { isRefusal, Refusal } from '@/lib/domain/refusal'

/** In place of a project's name. It is never linked, so these skills never sync. */
export const IN_HOME = ''

export interface SkillWorkspace extends Workspace {
  /** In place of ~/.claude. */
  claudeHome?: string
}

export interface SkillFile {
  name: string
  project: string
  path: string
}

/** The folders that hold `skills/` and `agents/` for these hosts: the project's, then the user's. */
export function skillFolders({ checkout, claudeHome }: SkillWorkspace, wires = WIRES) {
  const home = wires.flatMap((wire) => [
    resolve((wire === DEFAULT_WIRE && claudeHome) || wire.userFolder()),
    ...wire.skillFolders.home.map((name) => join(homedir(), name)),
  ])
  const own = (isHomeFolder(checkout.root) ? [] : wires)
    .flatMap((wire) => wire.skillFolders.project.map((name) => join(checkout.root, name)))
    .filter((folder) => !home.includes(folder))
  return [
    ...[...new Set(own)].map((folder) => ({ folder, project: checkout.project.name })),
    ...[...new Set(home)].map((folder) => ({ folder, project: IN_HOME })),
  ]
}

/** Whether this path in a project is a skill or an agent's settings, and not the project's work. */
export function isHostFile(projectPath: string): boolean {
  const shelves = WIRES.flatMap((wire) => wire.skillFolders.project.map((name) => `${name}/skills`))
  return [...DEFAULT_WIRE.skillFolders.project, ...shelves].some((folder) =>
    projectPath.startsWith(`${folder}/`),
  )
}

export function findSkillFile(workspace: SkillWorkspace, given: string): SkillFile | null {
  const name = skillNameOf(given)
  for (const { folder, project } of skillFolders(workspace)) {
    const isAgent = name.startsWith(AGENT_PREFIX)
    const shelf = join(folder, isAgent ? 'agents' : 'skills')
    const path = isAgent
      ? join(shelf, `${name.slice(AGENT_PREFIX.length)}.md`)
      : join(shelf, name, 'SKILL.md')
    if (!existsSync(path) || !statSync(path).isFile()) continue
    if (liesIn(path, shelf) && (project === IN_HOME || liesIn(shelf, workspace.checkout.root)))
      return { name, project, path }
    throw new Refusal('forbidden', {
      en: `${path} is a link that leads out of ${shelf}. Lehrgeld refines only files that lie there.`,
      de: `${path} ist ein Link, der aus ${shelf} hinausführt. Lehrgeld verbessert nur Dateien, die dort liegen.`,
    })
  }
  return null
}

export function requireSkillFile(workspace: SkillWorkspace, name: string): SkillFile {
  const file = findSkillFile(workspace, name)
  if (file) return file
  throw new Refusal('not_found', {
    en: `There is no skill "${name}" in .claude/ of this project or the home folder. \`lehrgeld skills list\` shows them all.`,
    de: `In .claude/ dieses Projekts oder des Home-Ordners gibt es keinen Skill „${name}“. \`lehrgeld skills list\` zeigt alle.`,
  })
}

/** Names that may have a file, without Lehrgeld's own slash commands. */
export function skillNames(workspace: SkillWorkspace): string[] {
  const entries = (folder: string): string[] =>
    existsSync(folder) && statSync(folder).isDirectory() ? readdirSync(folder) : []
  return skillFolders(workspace)
    .flatMap(({ folder }) => [
      ...entries(join(folder, 'skills')),
      ...entries(join(folder, 'agents')).map((file) => AGENT_PREFIX + file.replace(/\.md$/, '')),
    ])
    .filter((name) => skillNamePattern().test(name) && !name.startsWith(`${PLUGIN}-`))
}

/** A skill, or a draft for one, as it is on disk. */
export function readSkillText(path: string): string {
  const found = statSync(path, { throwIfNoEntry: false })
  if (!found || found.isDirectory()) {
    throw new Refusal('not_found', {
      en: `There is no file ${path}.`,
      de: `Die Datei ${path} gibt es nicht.`,
    })
  }
  refuseTooLarge(found.size)
  const bytes = readFileSync(path)
  if (!isUtf8Text(bytes)) throw notUtf8(path)
  return bytes.toString()
}

export function textIn({ path }: SkillFile): string {
  return keptText(readSkillText(path))
}

export function writeText({ path }: SkillFile, text: string): void {
  replaceFile(path, fileText(readSkillText(path), text))
}

/** For work that nobody asked for: `skills list` names why a skill cannot be refined. */
export function unlessRefused<Value>(work: () => Value): Value | null {
  try {
    return work()
  } catch (error) {
    if (isRefusal(error)) return null
    throw error
  }
}

function liesIn(path: string, folder: string): boolean {
  return realpathSync(path).startsWith(realpathSync(folder) + sep)
}
