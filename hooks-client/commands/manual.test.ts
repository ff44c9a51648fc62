import { readFileSync } from 'node:fs'
import { format } from 'prettier'
import { expect, it } from 'vitest'
import { Cli } from './cli'
import { decidesOf } from './command'
import { COMMAND_GROUPS } from './groups'
import { buildProgram } from './program'

const HEAD = `# Commands

This page is the CLI's own \`--help\`; \`npm run docs\` writes it.

- \`--json\` prints one JSON value on standard output, and nothing else. [Concepts](concepts.md#a-learning) explains a learning's fields.
- The exit status is 0 when done, 1 when refused or failed (with the cause on standard error), and 2 for wrong usage. \`hook\` always ends with 0.
- A command asks only when standard input is a terminal.
- The project is the one that holds the working directory. The client keeps its state in \`LEHRGELD_HOME\` (default \`~/.lehrgeld\`).
- It speaks German or English, as the system does or as \`lehrgeld config language de\` says.
`

const pathOf = (command) =>
  command.parent ? `${pathOf(command.parent)} ${command.name()}` : command.name()
const family = (command) => [
  command,
  ...command
    .createHelp()
    .visibleCommands(command)
    .filter((child) => child.parent)
    .flatMap(family),
]

function helpOf(command, width = 100) {
  let text = ''
  command.configureOutput({
    writeOut: (more) => (text += more),
    getOutHelpWidth: () => width,
    getOutHasColors: () => false,
  })
  command.outputHelp()
  return text.trim()
}

it('keeps docs/cli.md equal to --help', async () => {
  const sections = family(buildProgram(new Cli(), COMMAND_GROUPS)).map(
    (command) => `\n## ${pathOf(command)}\n\n\`\`\`text\n${helpOf(command)}\n\`\`\`\n`,
  )
  await expect(HEAD + sections.join('')).toMatchFileSnapshot('../../docs/cli.md')
})

it.each(['en', 'de'])('fits every help into 60 columns, in %s', (language) => {
  const tooWide = family(buildProgram(Object.assign(new Cli(), { language }), COMMAND_GROUPS))
    .flatMap((command) => helpOf(command, 60).split('\n'))
    // An example must stay one line to be copied.
    .filter((line) => /^ {2}(?!lehrgeld )/.test(line) && line.length > 60)
  expect(tooWide).toEqual([])
})

it('gives every command an example of itself', () => {
  const leaves = family(buildProgram(new Cli(), COMMAND_GROUPS)).filter(
    (command) => command.commands.length === 0,
  )
  expect(
    leaves
      .filter((command) => !helpOf(command).split('Examples:')[1]?.includes(pathOf(command)))
      .map(pathOf),
  ).toEqual([])
})

it('names only commands that exist, in the manual and in every message', () => {
  const names = new Set(
    family(buildProgram(new Cli(), COMMAND_GROUPS)).flatMap((command) => [
      command.name(),
      ...command.aliases(),
    ]),
  )
  const files = import.meta.glob([
    '/README.md',
    '/docs/*.md',
    '/lib/i18n/**/*.ts',
    '/hooks-client/**/*.{ts,md}',
    '!**/*.test.ts',
  ])
  const named = Object.keys(files).flatMap((file) =>
    [...readFileSync(`.${file}`, 'utf8').matchAll(/(?:^|`|: )lehrgeld ([a-z][a-z-]+)/gm)].map(
      ([, name]) => ({ file, name }),
    ),
  )
  expect(named.length).toBeGreaterThan(50)
  expect(named.filter(({ name }) => !names.has(name))).toEqual([])
})

it("keeps the hooks' list of harmless commands equal to the definitions", async () => {
  const entries = family(buildProgram(new Cli(), COMMAND_GROUPS)).flatMap((command) => {
    const decides = decidesOf.get(command) ?? true
    if (decides === true) return []
    const flags = command.options
      .map(({ long }) => long)
      .filter((flag) => decides && decides.includes(flag))
    const at = command.registeredArguments.findIndex(
      (arg) => decides && decides.includes(arg.name()),
    )
    expect(flags.length + Number(at >= 0)).toBe(decides ? decides.length : 0)
    const entry = {
      ...(flags.length && { decidingFlags: flags }),
      ...(at >= 0 && { maxArguments: at }),
    }
    return [command.name(), ...command.aliases()].map((name) => [
      `${pathOf(command.parent)} ${name}`.replace('lehrgeld ', ''),
      entry,
    ])
  })
  const text = await format(JSON.stringify(Object.fromEntries(entries)), {
    parser: 'json',
    printWidth: 100,
  })
  await expect(text).toMatchFileSnapshot('../hooks/own-calls/harmless-commands.json')
})
