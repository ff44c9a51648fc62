// Installs, removes and checks a host whose hooks run as commands, from a description of its files.
import { spawnSync } from 'node:child_process'
import { existsSync, rmSync } from 'node:fs'
import { dirname } from 'node:path'
import type { Host, Verdict } from '@/hooks-client/hosts/host'
import type { Payload } from '@/hooks-client/hosts/payload'
import { readRepository } from '@/hooks-client/machine/checkout'
import { readIfThere, replaceFile } from '@/hooks-client/machine/files'
import { readToRewrite } from '@/hooks-client/machine/utf8'
import { installation, launcherScript } from '@/hooks-client/plugin/launcher'
import { Originals, removeIfEmpty } from '@/hooks-client/plugin/originals'
import type { Language } from '@/lib/domain/content/content'
import { doctorWords } from '@/lib/i18n/cli/doctor'
import { hostWords } from '@/lib/i18n/cli/hosts'
import type { Entry } from './entries'
import { slashCommands, type SlashCommand } from './slash-commands'
import { hookLine, launcherFile, mcpCommand } from './start'

const TRIAL_TIMEOUT_MS = 20_000
/** The hook stops this command, or has the user asked about it, in any project. */
const TRIAL_COMMAND = 'lehrgeld pause'

interface Description extends Pick<Host, 'wire' | 'title' | 'program' | 'transcripts'> {
  /** The first one holds the hooks. */
  entries(): [Entry, ...Entry[]]
  /** The files that make one of Lehrgeld's slash commands. */
  slashCommand(command: SlashCommand): Entry[]
  /** The host's event and payload before it runs this command. */
  beforeCommand(command: string): { event: string; payload: Payload }
  obstacles: NonNullable<Host['obstacles']>
  /** What is worth knowing even when all is well. */
  caveat?(language: Language): string
}

export function commandHost(description: Description): Host {
  const { wire, title, program, transcripts, entries, obstacles, caveat } = description
  const originals = new Originals(wire.name)
  const isConnected = (): boolean => holdsOurs(entries()[0])
  const commands = (): Entry[] => slashCommands().flatMap(description.slashCommand)
  const writeLauncher = (): void => {
    const script = launcherScript(installation())
    if (readIfThere(launcherFile(wire.name)) !== script)
      replaceFile(launcherFile(wire.name), script)
  }
  return {
    wire,
    title,
    program,
    transcripts,
    isConnected,
    obstacles,
    connect({ language }) {
      // Every file is read first, so that one of an unknown shape leaves all as they are.
      const changes = changesFor([...entries(), ...commands()])
      for (const { file } of changes) originals.keep(file)
      writeLauncher()
      for (const { file, text } of changes) replaceFile(file, text)
      const next = [...obstacles(language), ...(caveat ? [caveat(language)] : [])].join(' ')
      const plugin = dirname(launcherFile(wire.name))
      return { settings: entries()[0].file, plugin, hooks: 'command', ...(next && { next }) }
    },
    disconnect() {
      const wasSetUp = readIfThere(launcherFile(wire.name)) !== null
      // The files of a host that was never connected are none of our business, however broken.
      if (!wasSetUp && !/lehrgeld/.test(readIfThere(entries()[0].file) ?? '')) return false
      for (const entry of [...entries(), ...commands()]) takeOut(entry, originals)
      rmSync(dirname(launcherFile(wire.name)), { recursive: true, force: true })
      removeIfEmpty(dirname(dirname(launcherFile(wire.name))))
      return true
    },
    refresh() {
      if (readIfThere(launcherFile(wire.name)) === null) return
      writeLauncher()
      // A command that the user has deleted stays away.
      for (const { file, text } of changesFor(commands()))
        if (existsSync(file)) replaceFile(file, text)
    },
    check(language) {
      const words = hostWords[language]
      const problem = (text: string): Verdict => ({ level: 'problem', text })
      const { file } = entries()[0]
      if (!isConnected()) return [problem(words.notConnected(file, wire.name))]
      const incomplete = changesFor(entries())[0]
      if (incomplete) return [problem(words.incomplete(incomplete.file, wire.name))]
      const failure = tryHookAndServer(description)
      if (failure !== null) return [problem(doctorWords[language].doesNotStart(failure))]
      const found = obstacles(language, readRepository(process.cwd()).root)
      if (found.length > 0) return found.map(problem)
      return [
        caveat
          ? { level: 'warning', text: `${words.answers(file)} ${caveat(language)}` }
          : { level: 'ok', text: `${words.guardsHold} ${words.answers(file)}` },
      ]
    },
  }
}

function holdsOurs({ file, removed }: Entry): boolean {
  const text = readIfThere(file)
  return text !== null && removed(text) !== text
}

function changesFor(entries: Entry[]): { file: string; text: string }[] {
  return entries
    .map(({ file, added }) => ({ file, text: added(readToRewrite(file)) }))
    .filter(({ file, text }) => text !== readIfThere(file))
}

function takeOut({ file, added, removed }: Entry, originals: Originals): void {
  const text = readToRewrite(file)
  const rest = text === null ? null : removed(text)
  if (rest === null) rmSync(file, { force: true })
  else if (rest !== text) replaceFile(file, rest)
  const before = originals.all()[file]?.text ?? null
  const wasWithoutUs = before === null || removed(before) === before
  originals.putBack(file, wasWithoutUs && rest === removed(added(before)))
}

/** Starts Lehrgeld the way the host does. Gives the cause if it does not answer. */
function tryHookAndServer({ wire, beforeCommand }: Description): string | null {
  const { event, payload } = beforeCommand(TRIAL_COMMAND)
  const run = (command: string, args: string[], input: object, expected: RegExp) => {
    const { stdout, stderr, error } = spawnSync(command, args, {
      shell: args.length === 0,
      input: `${JSON.stringify(input)}\n`,
      encoding: 'utf8',
      timeout: TRIAL_TIMEOUT_MS,
    })
    if (expected.test(stdout ?? '')) return null
    return error?.message ?? (stderr.trim().slice(0, 300) || [command, ...args].join(' '))
  }
  const { command, args } = mcpCommand(wire.name)
  return (
    run(hookLine(wire.name, event), [], payload, /"(?:deny|ask)"/) ??
    run(command, args, { jsonrpc: '2.0', id: 1, method: 'ping' }, /"result"/)
  )
}
