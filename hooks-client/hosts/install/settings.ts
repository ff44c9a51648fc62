import stripJsonComments from 'strip-json-comments'
import { readIfThere } from '@/hooks-client/machine/files'
import { parseJsonFile, type Json } from '@/hooks-client/plugin/json-file'

/** Settings that Lehrgeld only reads. Hosts allow comments in them. */
export function readHostSettings(file: string): Json {
  return parseJsonFile(file, stripJsonComments(readIfThere(file) ?? '', { trailingCommas: true }))
}
