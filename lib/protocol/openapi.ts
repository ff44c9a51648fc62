// The client's API and the read API as an OpenAPI document. `npm run openapi` writes it to docs/openapi.json.
import * as z from 'zod'
import {
  contentSchema,
  idSchema,
  learningSchema,
  revisionSchema,
  stepSchema,
  tallySchema,
  timeSchema,
} from '@/lib/domain/learning/schema'
import {
  DEVICE_PATHS,
  devicePollReply,
  devicePollRequest,
  deviceStartReply,
  deviceStartRequest,
  ownDeviceReply,
} from './device'
import { operationSchema, resultSchema } from './operations'
import { apiLearning, READ_API } from './read-api'
import { rowSchema } from './rows'
import { errorReply, syncReply, syncRequest } from './sync'
import { PROTOCOL_VERSION, SYNC_PATH } from './sync-terms'

/** Once a version is released, a change to any of these needs a new PROTOCOL_VERSION. */
export const SYNC_SCHEMAS = {
  SyncRequest: syncRequest,
  SyncReply: syncReply,
  Operation: operationSchema,
  Result: resultSchema,
  Row: rowSchema,
}

const SCHEMAS = {
  ...SYNC_SCHEMAS,
  Id: idSchema,
  Time: timeSchema,
  Content: contentSchema,
  Learning: learningSchema,
  Revision: revisionSchema,
  Step: stepSchema,
  Tally: tallySchema,
  Error: errorReply,
  DeviceStartRequest: deviceStartRequest,
  DeviceStartReply: deviceStartReply,
  DevicePollRequest: devicePollRequest,
  DevicePollReply: devicePollReply,
  OwnDevice: ownDeviceReply,
  LearningJson: apiLearning,
}
type Name = keyof typeof SCHEMAS

const refTo = (name: string): string => `#/components/schemas/${name}`
const json = (name: string) => ({
  content: { 'application/json': { schema: { $ref: refTo(name) } } },
})

function operation(
  summary: string,
  { takes, gives, open }: { takes?: Name; gives?: string; open?: true },
) {
  return {
    summary,
    ...(open && { security: [] }),
    ...(takes && { requestBody: { required: true, ...json(takes) } }),
    responses: {
      200: { description: 'Done.', ...(gives && json(gives)) },
      default: {
        description:
          'Refused. 426 means an unknown protocol version; 429 and 503 come with Retry-After.',
        ...json('Error'),
      },
    },
  }
}

function readOperation({ summary, query, name }: (typeof READ_API)[keyof typeof READ_API]) {
  const { properties = {} } = z.toJSONSchema(query, { io: 'input' })
  const parameters = Object.entries(properties).map(([name, schema]) => ({
    name,
    in: 'query',
    schema,
  }))
  return { ...operation(summary, { gives: name }), parameters }
}

function componentSchemas(): object {
  const registry = z.registry<{ id: string }>()
  for (const [id, schema] of Object.entries(SCHEMAS)) registry.add(schema, { id })
  for (const { name, reply } of Object.values(READ_API)) registry.add(reply, { id: name })
  const { schemas } = z.toJSONSchema(registry, { uri: refTo, io: 'input' })
  return Object.fromEntries(
    Object.entries(schemas).map(([name, { $id, $schema, ...schema }]) => [name, schema]),
  )
}

export function openApiDocument(): object {
  return {
    openapi: '3.1.0',
    info: {
      title: 'Lehrgeld',
      version: String(PROTOCOL_VERSION),
      description: 'See sync.md and api.md.',
    },
    security: [{ deviceToken: [] }],
    paths: {
      [SYNC_PATH]: {
        post: operation(
          'Push operations (each an Operation with an id) and pull rows (each a Row)',
          { takes: 'SyncRequest', gives: 'SyncReply' },
        ),
      },
      [DEVICE_PATHS.start]: {
        post: operation('Begin a login', {
          takes: 'DeviceStartRequest',
          gives: 'DeviceStartReply',
          open: true,
        }),
      },
      [DEVICE_PATHS.poll]: {
        post: operation('Ask whether the login was confirmed', {
          takes: 'DevicePollRequest',
          gives: 'DevicePollReply',
          open: true,
        }),
      },
      [DEVICE_PATHS.own]: {
        get: operation('Say whose token this is', { gives: 'OwnDevice' }),
        delete: operation('Revoke this token', {}),
      },
      ...Object.fromEntries(
        Object.entries(READ_API).map(([path, route]) => [path, { get: readOperation(route) }]),
      ),
    },
    components: {
      securitySchemes: { deviceToken: { type: 'http', scheme: 'bearer' } },
      schemas: componentSchemas(),
    },
  }
}
