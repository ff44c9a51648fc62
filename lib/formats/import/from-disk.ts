// Loads a file for import, and no more of it than is needed to take or refuse it.
import { readFileSync, statSync } from 'node:fs'
import { readStretch } from '@/lib/formats/input/file-lines'
import { refuseOversize, refuseOversizeRuleFile } from '@/lib/formats/input/refusals'
import { isOwnExport } from '@/lib/formats/lehrgeld/beginning'
import { readOwnJsonByLine } from '@/lib/formats/lehrgeld/json-by-line'
import type { Reading, ReadOptions } from '@/lib/formats/reading'
import { isRuleFile } from '@/lib/formats/rule-files/paths'
import { readSourceFile, refuseByBeginning, type SourceFile } from './recognise'

/** Up to this size, reading a file whole costs little. */
const SMALL_BYTES = 4 * 1024 * 1024
const BEGINNING_BYTES = 256 * 1024

export interface FileOnDisk extends Pick<SourceFile, 'name' | 'path'> {
  location: string
  /** Where a database's write-ahead log would lie. */
  walLocation?: string
}

/** The rows of a large export of our own are read from the file later, so it must stay. */
export function readFromDisk(
  { location, walLocation, ...names }: FileOnDisk,
  options: ReadOptions,
): Reading {
  const { size } = statSync(location)
  const log = walLocation ? statSync(walLocation, { throwIfNoEntry: false }) : undefined
  if (isRuleFile(names.path ?? names.name)) refuseOversizeRuleFile(size)
  const beginning =
    size > SMALL_BYTES && readStretch(location, { from: 0, length: BEGINNING_BYTES })
  const byLine = beginning && isOwnExport(beginning) && readOwnJsonByLine(location, size, options)
  if (byLine) return byLine
  refuseOversize(size + (log?.size ?? 0))
  if (beginning) refuseByBeginning({ ...names, bytes: beginning })
  const wal = log && walLocation ? readFileSync(walLocation) : undefined
  return readSourceFile({ ...names, bytes: readFileSync(location), wal }, options)
}
