// Clients that show no dialog, through the built server, hook and command.
import { spawnSync } from 'node:child_process'
import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, it, onTestFinished } from 'vitest'
import { ignoreHint, USE_PNPM } from '@/hooks-client/effect/testing/lessons'
import { heard, note, numbered, RESET_GUARD, rule } from '@/hooks-client/hooks/testing/session'
import { putSkill } from '@/hooks-client/skills/testing/skills'
import { findLearning } from '@/hooks-client/store/learnings/find'
import { addLead, openLeads } from '@/hooks-client/store/sessions/leads'
import { storeFile } from '@/hooks-client/store/store'
import { addLink } from '@/hooks-client/store/sync/links'
import { makeTerminal } from '@/hooks-client/testing/cli'
import { makeLaptop } from '@/hooks-client/testing/laptop'
import { startMcp, type WithoutAnswer } from '@/hooks-client/testing/mcp'
import { toLearningJson } from '@/lib/domain/learning/json'
import { CORRECTION_TYPES } from '@/lib/domain/refinement/skill'
import { PNPM_TEXT, testClock } from '@/lib/domain/testing/samples'
import { MIN_READING_MS } from './dialog'

const PNPM = { slug: 'use-pnpm', text: PNPM_TEXT, language: 'en' }
const GUARD = RESET_GUARD.slug
const RESET = 'git reset --hard'
const COULD_NOT_ASK = 'could not ask the user'

const commandIn = (reply: string, start = '') =>
  new RegExp(`lehrgeld ${start}.*$`, 'm').exec(reply)?.[0] ?? ''

async function setUp(withoutAnswer: WithoutAnswer = 'decline') {
  const laptop = makeLaptop(undefined, testClock(new Date().toISOString()))
  const cwd = laptop.checkout.root
  const terminal = makeTerminal(cwd)
  terminal.env.LEHRGELD_HOME = laptop.home
  const host = await startMcp(terminal, withoutAnswer)
  onTestFinished(() => host.stop())
  const place = { session_id: 'one', cwd }
  const hook = async (hook_event_name: string, fields: object = {}) =>
    heard(await host.hook({ hook_event_name, ...place, ...fields }))
  const bash = (command: string) => ({ tool_name: 'Bash', tool_input: { command } })
  const tries = (command: string) => hook('PreToolUse', bash(command))
  let calls = 0
  return {
    laptop,
    terminal,
    host,
    hook,
    tries,
    shown: (slug: string) => toLearningJson(findLearning(laptop.store, slug)),
    async use(tool: string, args: object = {}) {
      const tool_use_id = `toolu_${++calls}`
      await hook('PreToolUse', {
        tool_name: `mcp__plugin_lehrgeld_learnings__${tool}`,
        tool_use_id,
      })
      return (await host.call(tool, args, tool_use_id)).text
    },
    /** The user allows the command. It runs with only the plugin on the PATH. Gives their prompt. */
    async allow(command: string) {
      const { decision, reason } = await tries(command)
      expect(decision).toBe('ask')
      const { plugin } = terminal.json<{ plugin: string }>(['setup'])
      const env = { HOME: terminal.home, PATH: join(plugin, 'bin') } as object as NodeJS.ProcessEnv
      const run = spawnSync('/bin/sh', ['-c', command], { cwd, env, encoding: 'utf8' })
      expect(run.status, run.stderr).toBe(0)
      return reason
    },
  }
}

describe('a question without an answer', () => {
  it.each(['decline', 'cancel', 'error', 'not offered'] as const)(
    'is no refusal, and changes nothing (%s)',
    async (withoutAnswer) => {
      const { laptop, use, shown, tries } = await setUp(withoutAnswer)
      rule(laptop, RESET_GUARD)
      for (const reply of [
        await use('save_learning', PNPM),
        await use('audit_learnings'),
        await use('manage_learning', { id: GUARD, action: 'mute' }),
        await use('override_guard', { id: GUARD, reason: 'A scratch clone' }),
      ]) {
        expect(reply).toContain(COULD_NOT_ASK)
        expect(reply).toContain('the permission prompt then shows')
      }
      expect(shown('use-pnpm')).toMatchObject({ status: 'pending', confidence: 0.8 })
      expect((await tries(RESET)).decision).toBe('deny')
    },
  )

  it('is told from a dialog that the user closed, and from their no', async () => {
    const { laptop, host, use } = await setUp()
    rule(laptop, RESET_GUARD)
    const override = () => use('override_guard', { id: GUARD, reason: 'A scratch clone' })
    host.answers.push(() => sleep(MIN_READING_MS + 50, null), { decision: 'no' })
    expect(await override()).toMatch(/^The dialog was closed without an answer/)
    expect(await override()).toBe(
      'The user said no, so nothing was changed. Do not try another way.',
    )
  })

  it('is left to the terminal where no hook would ask', async () => {
    const { host } = await setUp()
    const { text } = await host.call('save_learning', PNPM, 'toolu_unseen')
    expect(text).toContain('Do not run the command below yourself')
    expect(commandIn(text)).toBe('lehrgeld approve use-pnpm')
  })
})

describe.skipIf(process.platform === 'win32')('the command that the agent is given', () => {
  it("approves a rule, after a prompt with its text in the user's language", async () => {
    const { hook, use, allow, shown } = await setUp()
    await hook('UserPromptSubmit', { prompt: 'Nein, wir nutzen hier pnpm' })
    expect(await allow(commandIn(await use('save_learning', PNPM)))).toContain(PNPM_TEXT.de.rule)
    expect(shown('use-pnpm').status).toBe('approved')
  })

  it('overrides once with the very reason, past a guard that matches every command', async () => {
    const { laptop, use, allow, tries } = await setUp()
    rule(laptop, { ...RESET_GUARD, triggers: { toolNames: ['Bash', 'mcp__*'] } })
    const reason = `It's a "scratch" clone; $(exit 1) \`${RESET}\` > $HOME`
    const prompt = await allow(commandIn(await use('override_guard', { id: GUARD, reason })))
    expect(prompt).toContain(RESET_GUARD.summary)
    expect(prompt).toContain(`Reason: ${reason}`)
    expect(laptop.store.db.all('SELECT reason FROM overrides')).toEqual([{ reason }])
    expect((await tries(RESET)).decision).toBeUndefined()
    expect((await tries(RESET)).decision).toBe('deny')
  })

  it('edits, archives, restores and mutes', async () => {
    const { laptop, use, allow, shown, tries } = await setUp()
    rule(laptop, RESET_GUARD)
    const manage = async (action: string, more = {}) =>
      allow(commandIn(await use('manage_learning', { id: GUARD, action, ...more })))
    const patch = { message: "Don't lose work" }
    expect(await manage('edit', { patch })).toContain("Message: Don't lose work")
    expect(await manage('archive')).toContain(RESET_GUARD.summary)
    expect(shown(GUARD)).toMatchObject({ ...patch, status: 'archived' })
    await manage('restore')
    await manage('mute')
    expect((await tries(RESET)).decision).toBeUndefined()
  })

  it('makes a guard of a repeated correction, and the prompt says that it will block', async () => {
    const { laptop, use, allow, tries } = await setUp()
    const { slug, text, language } = USE_PNPM
    rule(laptop, { slug, text, language })
    const reply = await use('save_learning', { text, language, examples: { fires: ['npm i zod'] } })
    expect(reply).not.toContain('has not accepted')
    expect(await allow(commandIn(reply))).toMatch(/fixed rule\?[^]*Blocks every call that matches/)
    expect((await tries('npm i zod')).decision).toBe('deny')
  })

  it('works through an audit, and keeps its leads', async () => {
    const { laptop, use, allow, shown } = await setUp()
    rule(laptop, USE_PNPM)
    await ignoreHint(laptop, 5)
    note(laptop, RESET_GUARD)
    const project = laptop.checkout.project.name
    const lead = addLead(laptop.store, { project, sessionId: 'one', task: null, text: 'Use tabs' })
    const reply = await use('audit_learnings')
    expect(reply).toContain(`with lead "${lead}"`)
    expect(openLeads(laptop.store)).toHaveLength(1)
    expect(await allow(commandIn(reply, 'reject'))).toContain(RESET_GUARD.summary)
    expect(await allow(commandIn(reply, 'accept'))).toMatch(/Make it a guard\?[^]*5 of 5/)
    expect([shown(GUARD).status, shown('use-pnpm').type]).toEqual(['rejected', 'guard'])
  })

  it('changes a skill, after a prompt with the difference', async () => {
    const { terminal, use, allow } = await setUp()
    const path = putSkill(terminal.cwd)
    for (const type of CORRECTION_TYPES)
      terminal.json(['skills', 'correct', 'release', '--type', type])
    const edits = [{ old: '', new: 'Sign the tag.' }]
    const reply = await use('suggest_refinement', { name: 'release', edits })
    expect(readFileSync(path, 'utf8')).not.toContain('Sign the tag.')
    expect(await allow(commandIn(reply))).toContain('+Sign the tag.')
    expect(readFileSync(path, 'utf8')).toContain('Sign the tag.')
  })
})

describe('the permission prompt', () => {
  it("shows a draft that would go to the team's reviewers", async () => {
    const { laptop, terminal, use, tries } = await setUp()
    addLink(laptop.store.db, laptop.checkout.project)
    putSkill(terminal.cwd)
    for (const type of CORRECTION_TYPES)
      terminal.json(['skills', 'correct', 'release', '--type', type])
    const edits = [{ old: '', new: 'Sign the tag.' }]
    const command = commandIn(await use('suggest_refinement', { name: 'release', edits }))
    expect(command).toMatch(/^lehrgeld skills propose release --file /)
    expect((await tries(command)).reason).toMatch(/team's reviewers\?[^]*\+Sign the tag/)
  })

  it('makes no correction of a no, unlike the prompt for another call', async () => {
    const { terminal, hook, tries } = await setUp()
    await hook('UserPromptSubmit', { prompt: 'Prepare the release' })
    const correctionsAfterRefusing = async (command: string) => {
      await tries(command)
      await hook('Interrupt')
      await hook('UserPromptSubmit', { prompt: 'Update the pricing page' })
      return terminal.json<{ corrections: number }[]>(['sessions'])[0]?.corrections
    }
    expect(await correctionsAfterRefusing('lehrgeld pause')).toBe(0)
    expect(await correctionsAfterRefusing('touch prices')).toBe(1)
  })

  it('shows every decision of a command line, also through the launcher', async () => {
    const { laptop, tries } = await setUp()
    note(laptop, RESET_GUARD)
    note(laptop, numbered(1))
    const { reason } = await tries(
      `lehrgeld approve gone; lehrgeld approve number-1; sh plugin/lehrgeld.sh approve ${GUARD}`,
    )
    expect(reason).toMatch(
      /No learning is named "gone"[^]*rulex1[^]*Never reset[^]*several commands/,
    )
  })

  it('comes from a command hook too, and even if the store is corrupt', async () => {
    const { laptop, terminal } = await setUp()
    note(laptop, RESET_GUARD)
    const tool_input = { command: `lehrgeld approve ${GUARD}` }
    const input = JSON.stringify({ hook_event_name: 'PreToolUse', tool_name: 'Bash', tool_input })
    const asked = () => heard(terminal.run(['hook'], { input }).stdout)
    expect(asked().reason).toContain(RESET_GUARD.summary)
    for (const suffix of ['', '-wal', '-shm']) rmSync(storeFile() + suffix, { force: true })
    writeFileSync(storeFile(), 'no database '.repeat(100))
    expect(asked().decision).toBe('ask')
  })
})
