import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { decisionDetails } from '@/hooks-client/hooks/own-calls/decision-details'
import { hostSession } from '@/hooks-client/hooks/testing/session'
import { editLearning } from '@/hooks-client/learnings/edit'
import { untidyLearnings } from '@/hooks-client/learnings/tidy'
import type { AgentCall } from '@/hooks-client/mcp/dialogs/agent-call'
import { findLearning } from '@/hooks-client/store/learnings/find'
import { makeTerminal } from '@/hooks-client/testing/cli'
import { makeLaptop } from '@/hooks-client/testing/laptop'
import { toLearningJson } from '@/lib/domain/learning/json'
import { testClock } from '@/lib/domain/testing/samples'
import { PIP_SUGGESTION, RULE_FILE } from '@/lib/domain/testing/tidying'
import { tidyLearnings } from './tidy'

function imported() {
  const laptop = makeLaptop(undefined, testClock(new Date().toISOString()))
  const terminal = makeTerminal(laptop.checkout.root)
  terminal.env.LEHRGELD_HOME = laptop.home
  writeFileSync(join(laptop.checkout.root, 'AGENTS.md'), RULE_FILE)
  terminal.json(['import', '.'])
  const [pip, filler] = untidyLearnings(laptop).map(({ slug }) => slug) as [string, string]
  const questions: string[] = []
  const tidy = async (args: Record<string, unknown>, answer: () => object = () => ({})) => {
    const dialog = async ({ message }: { message: string }) => {
      questions.push(message)
      return { choice: null, reason: '', ...answer() }
    }
    return tidyLearnings.run(
      { ...laptop, language: 'en', seenByHook: true, dialog } as unknown as AgentCall,
      args,
    )
  }
  const suggestions = [
    { id: pip, ...PIP_SUGGESTION },
    { id: filler, drop: 'It is no rule.' },
  ]
  const shown = (slug: string) => toLearningJson(findLearning(laptop.store, slug))
  return { laptop, terminal, pip, filler, questions, tidy, suggestions, shown }
}

it('lists a batch, asks once, and keeps the result through the next import', async () => {
  const { laptop, terminal, pip, filler, questions, tidy, suggestions, shown } = imported()
  expect(await tidy({})).toMatch(/Still to tidy: 2.*\n.*Never use pip/)
  expect(await tidy({ after: pip })).not.toContain('Never use pip')
  expect(await tidy({ suggestions }, () => ({ choice: 'approve' }))).toMatch(
    /Rewritten: 1. Archived: 1.[^]*No further/,
  )
  expect(questions).toEqual([
    expect.stringMatching(/never with pip[^]*nie mit pip[^]*It is no rule/),
  ])

  terminal.json(['import', '.'])
  expect(shown(pip)).toMatchObject({
    ...PIP_SUGGESTION,
    status: 'approved',
    machineTranslated: 'de',
  })
  expect(shown(filler)).toMatchObject({ status: 'archived', reason: 'It is no rule.' })
  expect((await hostSession(laptop).tries('pip3 install httpx')).context).toContain(
    'never with pip',
  )
})

it('changes nothing for a faulty suggestion, a no, or a learning edited meanwhile', async () => {
  const { laptop, pip, filler, questions, tidy, suggestions, shown } = imported()
  for (const [fault, cause] of [
    [{ examples: { fires: ['pip install a'], passes: ['pip3 install a'] } }, 'must not fire'],
    [{ examples: undefined }, 'needs an example'],
    [{ text: { en: PIP_SUGGESTION.text.en } }, 'in German and in English'],
    [{ taskWords: [] }, 'at least one word'],
  ] as const) {
    expect(await tidy({ suggestions: [{ ...suggestions[0], ...fault }] })).toContain(cause)
  }
  expect(questions).toEqual([])
  expect(await tidy({ suggestions }, () => ({ choice: 'no', reason: 'Mention pipx' }))).toContain(
    'Mention pipx',
  )
  const editAndAgree = () => editLearning(laptop, filler, { priority: 2 }) && { choice: 'apply' }
  await expect(tidy({ suggestions }, editAndAgree)).rejects.toThrow('has changed')
  expect([shown(pip).taskWords, shown(filler).status]).toEqual([[], 'pending'])
})

it('shows a detail that the rewrite would drop', async () => {
  const { laptop, pip, questions, tidy } = imported()
  const correction = 'The bootstrap script is the one exception.'
  editLearning(laptop, pip, { solution: correction })
  const text = { ...PIP_SUGGESTION.text, en: { ...PIP_SUGGESTION.text.en, correction: '' } }
  await tidy({ suggestions: [{ id: pip, ...PIP_SUGGESTION, text }] }, () => ({ choice: 'no' }))
  expect(questions[0]).toContain(`Before: Never use pip.\n${correction}`)
})

it('without a dialog, names a command whose permission prompt shows the batch', async () => {
  const { laptop, terminal, pip, questions, tidy, suggestions, shown } = imported()
  const reply = await tidy({ suggestions }, () => ({ unanswered: 'unseen' }))
  const [command = '', ...args] = /^lehrgeld (tidy) (\w+)$/m.exec(reply) ?? []
  expect(shown(pip).taskWords).toEqual([])
  expect((await hostSession(laptop).tries(command)).decision).toBe('ask')
  const reader = { ...laptop, language: 'en', cwd: laptop.checkout.root } as const
  expect(decisionDetails(reader, [args]).join('\n\n')).toBe(questions[0])

  terminal.json(args)
  expect(shown(pip)).toMatchObject({ ...PIP_SUGGESTION, status: 'pending' })
  expect(() => terminal.json(args)).toThrow()
})
