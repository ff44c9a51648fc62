import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { classifyPrompt } from './classify'

const list = (phrases: string) => phrases.split(/\s*\|\s*/)

const CORRECTIONS = list(`nein | falsch | stimmt nicht | passt nicht | immer noch nicht |
  nicht richtig | anders | mach das nicht | stop | warte | rückgängig | zurück | funktioniert nicht |
  geht nicht | klappt nicht | hat nicht geklappt | no | wrong | that's not right | incorrect | undo |
  revert | don't do that | not working | still broken | try again | that didn't work |
  not what I meant | wir nutzen hier pnpm`)
const SUCCESSES =
  list(`perfekt | genau | funktioniert | super | passt | endlich | ja genau so | toll |
  sieht gut aus | stimmt jetzt | richtig so | jetzt geht's | klasse | wunderbar | prima | perfect |
  exactly | works | great | nice | that's it | looks good | finally | correct | awesome |
  nailed it`)

const spellings = (phrase: string) => [
  phrase,
  `${phrase.toUpperCase()}!`,
  `  ${phrase.replace("'", '’').normalize('NFD')}.\r\n`,
]

describe('a verdict', () => {
  it.each(CORRECTIONS)('"%s" is a correction', (phrase) => {
    for (const text of spellings(phrase)) expect(classifyPrompt(text)).toBe('correction')
  })

  it.each(SUCCESSES)('"%s" is a success', (phrase) => {
    for (const text of spellings(phrase)) expect(classifyPrompt(text)).toBe('success')
  })

  it('is a correction when praise is mixed with a complaint', () => {
    expect(classifyPrompt('Super, aber der Export ist jetzt leer')).toBe('correction')
    expect(classifyPrompt('Looks good, but the logo is missing')).toBe('correction')
  })

  it('is a success when trouble is negated, or the next task follows', () => {
    expect(classifyPrompt('der Import stürzt nicht mehr ab')).toBe('success')
    expect(classifyPrompt('Great, now add a stop button')).toBe('success')
  })

  it.each([
    'Oh, you did it again',
    'I get this error package has no default export, it works fine elsewhere',
    "hm it doesn't work I need you to look at the query",
  ])('is a correction despite its good words: %s', (prompt) => {
    expect(classifyPrompt(prompt)).toBe('correction')
  })

  it.each([
    'the migration ran successfully in my terminal',
    'Looks good, but can you add a date column',
  ])('is no success: %s', (prompt) => expect(classifyPrompt(prompt)).not.toBe('success'))

  it('is heard after a huge paste', () => {
    const log = '2026-01-01 10:00:00 INFO all is well\n'.repeat(200_000)
    expect(classifyPrompt(`${log}still broken`)).toBe('correction')
  })
})

describe('no signal', () => {
  it.each([
    '',
    'add a stop button',
    'add a notification for nodes',
    'Zeig "Das hat nicht geklappt" an, wenn der Upload scheitert',
    'Wie funktioniert der Import?',
    'explain this:\n```\n// wrong, still broken\n```',
    '> no, that is wrong',
    '/review that is wrong',
    '<lehrgeld>Wrong: npm. Right: pnpm.</lehrgeld>',
    '[Lehrgeld] Nein, das ist falsch.',
    '<task-notification>failed</task-notification>\nThat did not work, try again.',
  ])('%j', (prompt) => {
    expect(classifyPrompt(prompt)).toBe('neither')
  })

  it('comes from a machine, whatever went before', () => {
    fc.assert(
      fc.property(fc.string(), fc.boolean(), (text, interrupted) => {
        const prompt = `<lehrgeld>wrong ${text}</lehrgeld>`
        expect(classifyPrompt(prompt, { interrupted, previousPrompt: prompt })).toBe('neither')
      }),
    )
  })
})

describe('context', () => {
  it('takes a bug report or praise for a task while the agent has done nothing', () => {
    const fresh = { agentActed: false }
    expect(classifyPrompt('the login is not working', fresh)).toBe('neither')
    expect(classifyPrompt('perfect', fresh)).toBe('neither')
    expect(classifyPrompt('Nein, wir nutzen hier pnpm', fresh)).toBe('correction')
    expect(classifyPrompt("It doesn't work, the login page is blank", fresh)).toBe('neither')
  })

  it.each(["That didn't work", 'Das funktioniert nicht', "That's not right, use the other port"])(
    'takes "%s" for a verdict even then, since it reports nothing',
    (prompt) => expect(classifyPrompt(prompt, { agentActed: false })).toBe('correction'),
  )

  it.each(['yes', 'Ja.'])('takes a bare "%s" for a success only after a fix', (prompt) => {
    expect(classifyPrompt(prompt)).toBe('neither')
    expect(classifyPrompt(prompt, { afterCorrection: true })).toBe('success')
  })

  it('does not hear a complaint in "jetzt noch"', () => {
    expect(classifyPrompt('danke, jetzt noch die Tests bitte')).toBe('success')
    expect(classifyPrompt('danke, jetzt noch die Tests, die gehen nicht')).not.toBe('success')
  })

  it.each([
    ['use the staging database', 'correction'],
    ['nimm die Testdatenbank', 'correction'],
    ['continue', 'neither'],
    ['sorry, mach weiter', 'neither'],
    ['what does that command do?', 'neither'],
  ])('after an interruption, "%s" is %s', (prompt, signal) => {
    expect(classifyPrompt(prompt, { interrupted: true })).toBe(signal)
  })

  it.each([
    ['Sort the orders by date', 'Please make the orders sorted by their date', 'correction'],
    ['Zentriere das Logo im Header', 'Das Logo im Header bitte zentrieren', 'correction'],
    ['Add unit tests for the login form', 'Add unit tests for the signup form', 'neither'],
    ['Sort the orders by date', 'Now sort the orders by date and amount', 'neither'],
    ['Sort the orders by date', 'Export the orders as CSV', 'neither'],
    ['run the unit tests', 'run the unit tests', 'neither'],
  ])('after "%s", "%s" is %s', (previousPrompt, prompt, signal) => {
    expect(classifyPrompt(prompt, { previousPrompt })).toBe(signal)
  })
})
