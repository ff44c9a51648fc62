import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import * as z from 'zod'
import { openApiDocument, SYNC_SCHEMAS } from './openapi'
import { PROTOCOL_VERSION } from './sync-terms'

/** A release adds its version's hash. After that, a changed schema needs a new PROTOCOL_VERSION. */
const SCHEMA_HASHES: Record<number, string> = {
  1: 'ac4f6190fe935cb9',
  2: '7734cac8e2b864ac',
}

it.runIf(PROTOCOL_VERSION in SCHEMA_HASHES)(
  'has the schema that its released version stands for',
  () => {
    const schemas = Object.values(SYNC_SCHEMAS).map((schema) => z.toJSONSchema(schema))
    const hash = createHash('sha256').update(JSON.stringify(schemas)).digest('hex').slice(0, 16)
    expect(hash).toBe(SCHEMA_HASHES[PROTOCOL_VERSION])
  },
)

it('is what docs/openapi.json describes (else: npm run openapi)', () => {
  const written = readFileSync(new URL('../../docs/openapi.json', import.meta.url), 'utf8')
  expect(JSON.parse(written)).toEqual(openApiDocument())
})
