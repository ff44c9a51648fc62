// Every name that a program could rely on in a release is still there.
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join, resolve } from 'node:path'
import type { Command } from 'commander'
import { expect, it } from 'vitest'
import * as z from 'zod'
import { Cli } from '@/hooks-client/commands/cli'
import { COMMAND_GROUPS } from '@/hooks-client/commands/groups'
import { buildProgram } from '@/hooks-client/commands/program'
import { DEFAULT_SETTINGS } from '@/hooks-client/machine/settings'
import { TOOLS } from '@/hooks-client/mcp/tool-list'
import { toLearningJson } from '@/lib/domain/learning/json'
import { sampleLearning } from '@/lib/domain/testing/samples'
import { SYNC_PATH } from '@/lib/protocol/sync-terms'
import { RELEASES } from './releases'

it.each(readdirSync(RELEASES))(
  'keeps the commands, flags, fields, tools, exports and routes of %s',
  async (version) => {
    const file = resolve(RELEASES, version, 'surface.txt')
    const now = surface()
    // A release that is being recorded gets its list here.
    if (!existsSync(file)) return expect(`${now.join('\n')}\n`).toMatchFileSnapshot(file)
    const promised = readFileSync(file, 'utf8').trim().split(/\r?\n/)
    expect(promised.filter((name) => !now.includes(name))).toEqual([])
  },
)

function surface(): string[] {
  const library = createRequire(import.meta.url)(resolve('dist/client/library.cjs')) as Record<
    string,
    unknown
  >
  return [
    ...commandsOf(buildProgram(new Cli(), COMMAND_GROUPS), 'command'),
    ...Object.keys(DEFAULT_SETTINGS).map((name) => `setting ${name}`),
    ...Object.keys(toLearningJson(sampleLearning())).map((name) => `learning ${name}`),
    ...TOOLS.flatMap(({ name, input }) =>
      ['', ...Object.keys(z.toJSONSchema(input, { io: 'input' }).properties ?? {})].map((field) =>
        `tool ${name} ${field}`.trim(),
      ),
    ),
    ...Object.entries(library).flatMap(([name, value]) =>
      [name, ...methodsOf(name, value)].map((each) => `export ${each}`),
    ),
    ...routes(),
    // The server's entry answers this one.
    `route ${SYNC_PATH}`,
  ].sort()
}

function commandsOf(command: Command, parent: string): string[] {
  return [command.name(), ...command.aliases()].flatMap((name) => {
    const path = `${parent} ${name}`
    return [
      path,
      ...command.options.flatMap(({ long, argChoices = [] }) => [
        `${path} ${long}`,
        ...argChoices.map((choice) => `${path} ${long} ${choice}`),
      ]),
      ...command.commands.flatMap((child) => commandsOf(child, path)),
    ]
  })
}

function methodsOf(name: string, value: unknown): string[] {
  const prototype: unknown = typeof value === 'function' && value.prototype
  const methods = Object.getOwnPropertyNames(prototype || {}).filter(
    (method) => method !== 'constructor',
  )
  return methods.map((method) => `${name}.${method}`)
}

function routes(): string[] {
  return readdirSync('app', { recursive: true, encoding: 'utf8' })
    .filter((file) => /(^|[\\/])(page\.tsx|route\.ts)$/.test(file))
    .map((file) =>
      join('/', dirname(file))
        .replaceAll('\\', '/')
        .replace(/\/\([^/]+\)/g, ''),
    )
    .map((path) => `route ${path || '/'}`)
}
