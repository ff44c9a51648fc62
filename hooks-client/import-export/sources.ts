// Reads what `import` is pointed at. Nothing here writes to it.
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, join, parse } from 'node:path'
import { pathInside, readRepository, type Checkout } from '@/hooks-client/machine/checkout'
import { isHomeFolder } from '@/hooks-client/machine/home'
import { isRefusal, Refusal } from '@/lib/domain/refusal'
import { readFromDisk, type FileOnDisk } from '@/lib/formats/import/from-disk'
import { refuseOversize } from '@/lib/formats/input/refusals'
import { decodeText } from '@/lib/formats/input/text'
import type { Reading, ReadOptions } from '@/lib/formats/reading'
import { isRuleFile } from '@/lib/formats/rule-files/paths'
import { findRuleFiles } from './rule-files'

export interface Source extends Reading {
  /** The file's name or path, where the rows come from one of several. */
  file?: string
  /** A rule file that lies in the checkout, so that its path is certain. */
  isPlaced?: boolean
  /** The folder, from the checkout's root, in whose search for rule files it was found. */
  foundIn?: string
}

/**
 * A file, or the rule files and retro files of a folder. A folder without any is refused, unless
 * the project `hadRuleFiles`: then their deletion is what there is to import.
 */
export function readSources(
  path: string,
  checkout: Checkout,
  now: Date,
  hadRuleFiles = false,
): Source[] {
  const options: ReadOptions = { now: now.toISOString(), projectAt: projectFinder(checkout) }
  const kind = statSync(path, { throwIfNoEntry: false })
  if (kind?.isDirectory()) return readFolder(path, checkout, options, hadRuleFiles)
  if (kind) {
    const inside = placeIn(checkout, path)
    return [{ ...readFromDisk(onDisk(path, inside), options), isPlaced: inside !== undefined }]
  }
  throw new Refusal('not_found', {
    en: `There is no file or folder at ${path}.`,
    de: `Unter ${path} gibt es keine Datei und keinen Ordner.`,
  })
}

function readFolder(
  folder: string,
  checkout: Checkout,
  options: ReadOptions,
  hadRuleFiles: boolean,
): Source[] {
  const retros = retroFiles(folder).map((file) => ({
    ...readFromDisk(onDisk(file), options),
    file: basename(file),
  }))
  const foundIn = placeIn(checkout, folder)
  const root = foundIn === undefined ? folder : checkout.root
  const ruleFiles = findRuleFiles(root, join(root, foundIn ?? '')).map((file): Source => {
    try {
      const reading = readFromDisk(onDisk(join(root, file), file), options)
      return { ...reading, file, isPlaced: foundIn !== undefined, foundIn }
    } catch (error) {
      if (!isRefusal(error)) throw error
      const { de, en } = error.sentence
      throw new Refusal(error.kind, { de: `${file}: ${de}`, en: `${file}: ${en}` })
    }
  })
  if (retros.length + ruleFiles.length > 0) return [...retros, ...ruleFiles]
  if (hadRuleFiles && foundIn === '')
    return [{ format: 'agent-rules', updates: 'source', rows: [], foundIn }]
  throw new Refusal('invalid', {
    en: `${folder} is a folder without retro files, and without rule files such as CLAUDE.md or AGENTS.md. Name the file to import.`,
    de: `${folder} ist ein Ordner ohne Retro-Dateien und ohne Regeldateien wie CLAUDE.md oder AGENTS.md. Nenne die Datei, die importiert werden soll.`,
  })
}

/** The path from the checkout's root, with links resolved: CLAUDE.md is often one to AGENTS.md. */
export function placeIn({ root }: Checkout, path: string): string | undefined {
  const real = (each: string): string => (existsSync(each) ? realpathSync(each) : each)
  return pathInside(real(root), real(path))
}

function onDisk(location: string, inside?: string): FileOnDisk {
  return { name: basename(location), path: inside, location, walLocation: `${location}-wal` }
}

/** The folder may be L2 itself, or lie one or two levels above it. */
function retroFiles(path: string): string[] {
  const folder = [join(path, 'retro', 'L2'), join(path, 'L2')].find(existsSync) ?? path
  const files = readdirSync(folder)
    .filter((name) => /\.md$/i.test(name) && name !== 'L1.md' && !isRuleFile(name))
    .map((name) => join(folder, name))
    .filter((file) => statSync(file, { throwIfNoEntry: false })?.isFile())
    .sort()
  files.forEach((file) => refuseOversize(statSync(file).size))
  return files.filter((file) => /#\s+Retro:/i.test(decodeText(readFileSync(file))))
}

/** lessons-learned writes a folder's path with hyphens for slashes, so only the disk can tell which is which. */
function projectFinder(here: Checkout): (hyphenated: string) => string | null {
  const found = new Map<string, string | null>()
  const find = (hyphenated: string): string | null => {
    const folder = folderAt(parse(homedir()).root, hyphenated.replace(/^[A-Z]--/, '').split('-'))
    if (folder) {
      const { root, remotes, folderName } = readRepository(folder)
      if (isHomeFolder(folder)) return null
      return root === here.root ? here.project.name : (remotes.main ?? folderName)
    }
    return hyphenated.endsWith(`-${here.project.folderName}`) ? here.project.name : null
  }
  return (hyphenated) => {
    if (!found.has(hyphenated))
      found.set(hyphenated, /[\\/]|\.\./.test(hyphenated) ? null : find(hyphenated))
    return found.get(hyphenated) ?? null
  }
}

function folderAt(parent: string, parts: string[]): string | null {
  if (parts.length === 0) return parent
  for (let taken = 1; taken <= parts.length; taken++) {
    const name = parts.slice(0, taken).join('-')
    const rest =
      name && existsSync(join(parent, name))
        ? folderAt(join(parent, name), parts.slice(taken))
        : null
    if (rest) return rest
  }
  return null
}
