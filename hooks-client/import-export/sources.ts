// Reads what `import` is pointed at. Nothing here writes to it.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, join, parse } from 'node:path'
import { findCheckout, type Checkout } from '@/hooks-client/machine/checkout'
import { isHomeFolder } from '@/hooks-client/machine/home'
import { Refusal } from '@/lib/domain/refusal'
import { readSourceFile, type SourceFile } from '@/lib/formats/import/recognise'
import { refuseOversize } from '@/lib/formats/input/refusals'
import { decodeText } from '@/lib/formats/input/text'
import type { Reading, ReadOptions } from '@/lib/formats/reading'

export interface Source extends Reading {
  /** The file's name, where the rows come from one of several. */
  file?: string
}

/** A file, or a folder of retro files. */
export function readSources(path: string, checkout: Checkout, now: Date): Source[] {
  const options: ReadOptions = { now: now.toISOString(), projectAt: projectFinder(checkout) }
  const kind = statSync(path, { throwIfNoEntry: false })
  if (kind?.isDirectory()) {
    return retroFiles(path).map((file) => ({
      ...readSourceFile(load(file), options),
      file: basename(file),
    }))
  }
  if (kind) return [readSourceFile(load(path), options)]
  throw new Refusal('not_found', {
    en: `There is no file or folder at ${path}.`,
    de: `Unter ${path} gibt es keine Datei und keinen Ordner.`,
  })
}

function load(path: string): SourceFile {
  const log = statSync(`${path}-wal`, { throwIfNoEntry: false })
  refuseOversize(statSync(path).size + (log?.size ?? 0))
  return {
    name: basename(path),
    bytes: readFileSync(path),
    wal: log && readFileSync(`${path}-wal`),
  }
}

/** The folder may be L2 itself, or lie one or two levels above it. */
function retroFiles(path: string): string[] {
  const folder = [join(path, 'retro', 'L2'), join(path, 'L2')].find(existsSync) ?? path
  const files = readdirSync(folder)
    .filter((name) => /\.md$/i.test(name) && name !== 'L1.md')
    .map((name) => join(folder, name))
    .filter((file) => statSync(file).isFile())
    .sort()
  files.forEach((file) => refuseOversize(statSync(file).size))
  const retros = files.filter((file) => /#\s+Retro:/i.test(decodeText(readFileSync(file))))
  if (retros.length > 0) return retros
  throw new Refusal('invalid', {
    en: `${path} is a folder without retro files. Name the file to import.`,
    de: `${path} ist ein Ordner ohne Retro-Dateien. Nenne die Datei, die importiert werden soll.`,
  })
}

/** lessons-learned writes a folder's path with hyphens for slashes, so only the disk can tell which is which. */
function projectFinder(here: Checkout): (hyphenated: string) => string | null {
  const found = new Map<string, string | null>()
  const find = (hyphenated: string): string | null => {
    const folder = folderAt(parse(homedir()).root, hyphenated.replace(/^[A-Z]--/, '').split('-'))
    if (folder) return isHomeFolder(folder) ? null : findCheckout(folder).project.name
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
