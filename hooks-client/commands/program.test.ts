import { spawnSync } from 'node:child_process'
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { facts, table, wrappingTable } from '@/hooks-client/terminal/table'
import { CLI_FILE, makeTerminal } from '@/hooks-client/testing/cli'
import { PNPM_TEXT } from '@/lib/domain/testing/samples'

const LEARNING = JSON.stringify({
  slug: 'use-pnpm',
  language: 'de',
  text: PNPM_TEXT,
  topic: 'Node',
})

describe('the command line', () => {
  it('takes a learning through its life, with the knowledge base following', () => {
    const { json, run, cwd } = makeTerminal()
    const knowledge = () => readFileSync(join(cwd, '.claude/knowledge-base.md'), 'utf8')
    const added = json(['add', LEARNING])
    expect(added).toMatchObject({
      project: 'example.com/acme/webshop',
      confidence: 0.8,
      status: 'pending',
      audience: 'author',
      observations: 1,
      timesApplied: 0,
    })
    expect(run(['add'], { input: LEARNING })).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining('use-pnpm'),
    })

    expect(json(['approve', 'use'])).toMatchObject([{ confidence: 1, status: 'approved' }])
    expect(knowledge()).toContain(`[Source: learning-db #${added.id}]`)
    json(['edit', '--id', 'use', '--patch', '{"solution":"Ab sofort nur noch pnpm add nutzen."}'])
    expect(knowledge()).toContain('Ab sofort nur noch')
    expect(json(['decay', 'use', '--delta', '0,3']).confidence).toBe(0.7)
    expect(json(['search', 'lockfile', 'OR', '--no-verify'])).toHaveLength(1)

    json(['archive', 'use', '--reason', 'We moved on'])
    expect(knowledge()).not.toContain('pnpm')
    expect([json(['list']).length, json(['query', '--all']).length]).toEqual([0, 1])
    json(['restore', '--ids', 'use-pnpm'])
    expect(knowledge()).toContain('pnpm')
    expect(json(['show', 'use'])).toMatchObject({
      outdated: 'en',
      observations: 2,
      effect: { shown: 0 },
    })
  })

  it('shows at an approval all text that the team will get', () => {
    const { json, run } = makeTerminal()
    json(['add', JSON.stringify({ ...JSON.parse(LEARNING), appliesTo: '*.ts' })])
    const { stdout } = run(['approve', 'use-pnpm'])
    for (const text of [PNPM_TEXT.de.rule, PNPM_TEXT.en.mistake, 'Saved with it: Node'])
      expect(stdout).toContain(text)
    expect(stdout).toMatch(/Only in +\*\.ts/)
  })

  it('reads folders that are listed with commas, and warns of one that the checkout lacks', () => {
    const { run, cwd } = makeTerminal()
    mkdirSync(join(cwd, 'apps/web'), { recursive: true })
    const appliesTo = 'apps/web/**, aps/admin/**,*.{ts,tsx},@(a|b)/src/**'
    const added = run(['add', JSON.stringify({ ...JSON.parse(LEARNING), appliesTo }), '--json'])
    expect(JSON.parse(added.stdout).appliesTo).toEqual([
      'apps/web/**',
      'aps/admin/**',
      '*.{ts,tsx}',
      '@(a|b)/src/**',
    ])
    for (const { stderr } of [added, run(['approve', 'use-pnpm'])])
      expect(stderr.match(/(?<=meant for )[^,]+/g)).toEqual(['aps/admin'])
  })

  it('ends with 2 on wrong usage and with 1 on a refusal, saying why in either language', () => {
    const { run } = makeTerminal()
    expect(run(['lisst'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('Did you mean list?'),
    })
    expect(run(['reject', 'x'], { env: { LANG: 'de_DE.UTF-8' } })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("es fehlt die Option '--reason"),
    })
    expect(run(['list', '--min-confidence', '70']).status).toBe(2)
    expect(run(['add', '{oops', '--json'])).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining('not valid JSON'),
    })
  })

  it('names a Node.js that is too old, and still lets a hook pass', () => {
    const { run, cwd } = makeTerminal()
    writeFileSync(
      join(cwd, 'old.cjs'),
      "Object.defineProperty(process.versions, 'node', { value: '18.20.5' })",
    )
    const env = { NODE_OPTIONS: '--require ./old.cjs' }
    expect(run(['list'], { env })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('this is 18.20.5'),
    })
    expect(run(['hook'], { env })).toMatchObject({ status: 0, stdout: '' })
  })

  it('records a value that begins with a flag, and wants a real reason', () => {
    const { run, json } = makeTerminal()
    const value = '--no-verify skips the hooks'
    expect(json(['record', 'git', 'hooks', value, '--category', 'gotcha'])).toMatchObject({
      category: 'gotcha',
      text: { en: { correction: value } },
    })
    expect(run(['record', 'git', 'hooks', value, '--catgory', 'gotcha']).status).toBe(2)
    expect(run(['reject', 'hooks', '--reason', ' ']).stderr).toBe(
      'reason: This must not be empty.\n',
    )
  })

  it('says when a guard has become too weak to fire', () => {
    const { run, json } = makeTerminal()
    json([
      'add',
      JSON.stringify({ ...JSON.parse(LEARNING), type: 'guard', trigger: 'npm install' }),
    ])
    expect(run(['decay', 'use', '--delta', '0.3']).stdout).not.toContain('do not fire')
    expect(run(['decay', 'use']).stdout).toContain('do not fire below a confidence of 0.50')
  })

  it('says which fields of a new learning it could not use', () => {
    const given = { ...JSON.parse(LEARNING), trigger: 'npm i', commandPatterns: ['npm'], id: 'x' }
    expect(makeTerminal().run(['add', JSON.stringify(given)])).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('no such field: commandPatterns.'),
    })
  })

  it('works on with settings that it cannot read, and leaves them alone', () => {
    const { run, json, env } = makeTerminal()
    const file = join(env.LEHRGELD_HOME, 'config.json')
    mkdirSync(env.LEHRGELD_HOME)
    writeFileSync(file, '\ufeff{"minConfidence": 7,\r\n"language": "de"}')
    expect(json(['config'])).toMatchObject({ minConfidence: 0.5, language: 'de' })
    writeFileSync(file, '{"language":')
    expect(run(['pause'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('config.json'),
    })
    expect(readFileSync(file, 'utf8')).toBe('{"language":')
  })

  it("says in a sentence that libSQL's binary is missing", () => {
    const { home, env } = makeTerminal()
    cpSync(dirname(CLI_FILE), home, { recursive: true })
    const run = (command: string) =>
      spawnSync(process.execPath, [join(home, 'lehrgeld.cjs'), command], {
        env: { ...env, NODE_PATH: '' },
        input: '{}',
        encoding: 'utf8',
      })
    expect(run('list')).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^lehrgeld: libSQL's binary .*\nInstall it: npm install .*\n$/),
    })
    expect(run('hook')).toMatchObject({ status: 0, stdout: '' })
  })

  it('completes commands, names and choices', () => {
    const { run, json } = makeTerminal()
    json(['add', LEARNING])
    const offers = (...typed) => run(['__complete', '--', ...typed]).stdout.split('\n')
    expect(offers()).toContain('approve')
    expect(offers('show')).toContain('use-pnpm')
    expect(offers('config')).toContain('minConfidence')
    expect(offers('list', '--status')).toContain('archived')
  })

  it('fits a table to the terminal, and keeps escape codes out of it', () => {
    expect(
      table(['Name', 'Rule'], [['größe', '\u001b[2J日本語 is wide, and this rule is long']], 24),
    ).toBe('Name   Rule\ngröße  [2J日本語 is wid…')
  })

  it('keeps names whole and rules readable on a narrow terminal', () => {
    const head = ['Name', 'Konfidenz', 'Status', 'Art', 'Regel']
    const rule = 'Übergib expect den Locator und nicht den gelesenen Wert, damit es wartet.'
    const rows = [['playwright-retrying-assertions', '0.90', 'bestätigt', 'Hinweis', rule]]
    expect(table(head, rows, 60).split('\n')).toEqual([
      'Name                            Konfidenz  Status',
      '  Art      Regel',
      'playwright-retrying-assertions  0.90       bestätigt',
      '  Hinweis  Übergib expect den Locator und nicht den gelesen…',
    ])
    for (let room = 30; room < 140; room++) {
      const whole = [
        facts([[rows[0][0], rule]], room),
        wrappingTable(['Zeile', 'Grund'], [['7', rule]], room),
      ]
      const lines = [table(head, rows, room), ...whole].join('\n').split('\n')
      expect(lines.filter((line) => line.length > room)).toEqual([])
      for (const text of whole) expect(text.replace(/\s+/g, ' ')).toContain(rule)
    }
  })
})
