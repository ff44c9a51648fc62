import { readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, it } from 'vitest'
import { importSources } from '@/hooks-client/import-export/import'
import { readSources } from '@/hooks-client/import-export/sources'
import { findLearning } from '@/hooks-client/store/learnings/find'
import { forgetInSkills } from '@/hooks-client/store/skills/records'
import { addApproved } from '@/hooks-client/sync/testing/team'
import { makeLaptop, scratchFolder } from '@/hooks-client/testing/laptop'
import { statusOf } from '@/lib/domain/learning/learning'
import { driftPercent } from '@/lib/domain/refinement/history'
import { skillText, withMoreWords } from '@/lib/domain/refinement/testing/samples'
import { warningsOf } from './describe'
import { recordCorrection } from './evidence'
import { limitWarnings } from './limits'
import { listSkills, showSkill } from './overview'
import {
  applyProposal,
  dismissProposal,
  proposeGraduation,
  proposeText,
  rollBackSkill,
} from './refine'
import { putFile, putLimits, putSkill } from './testing/skills'

function fixture(text = skillText()) {
  const laptop = { ...makeLaptop(scratchFolder()), claudeHome: scratchFolder() }
  const path = putSkill(laptop.checkout.root, text)
  const read = () => readFileSync(path, 'utf8')
  const correct = (times: number, note?: string, name = 'release') => {
    for (let n = 0; n < times; n++)
      recordCorrection(laptop, name, { type: 'rewrite', sessionId: 's', note })
  }
  const offer = (words: number) =>
    proposeText(laptop, 'release', withMoreWords(read(), words), 'person')
  return {
    laptop,
    root: laptop.checkout.root,
    path,
    read,
    correct,
    offer,
    apply: () => applyProposal(laptop, 'release'),
  }
}

it('drafts after three corrections, and keeps the secrets and line ends of the file', () => {
  const text = `${skillText()}Ask ops@example.com.\n`.replaceAll('\n', '\r\n')
  const { laptop, read, correct, apply } = fixture(text)
  correct(2, 'No, sign the tag.')
  expect(showSkill(laptop, 'release').skill.proposal).toBeNull()
  correct(1)
  expect(read()).toBe(text)
  expect(JSON.stringify(apply().skill)).not.toContain('ops@example.com')
  expect(read()).toBe(`${text}\r\n## Lessons\r\n\r\n- Sign the tag.\r\n`)
  rollBackSkill(laptop, 'release')
  expect(read()).toBe(text)
})

it('names each limit, and uses evidence up', () => {
  const { laptop, root, correct, offer, apply } = fixture()
  correct(2)
  expect(() => offer(1)).toThrow(/2 of 3.*min_corrections/)
  correct(1)
  expect(() => offer(21)).toThrow(/21%.*max_change_percent/)
  offer(20)
  putLimits(root, { max_change_percent: 10, cooldown_days: 1 })
  expect(limitWarnings(laptop)[0]?.en).toMatch(/cooldown_days cannot be 1/)
  expect(apply).toThrow(/at most 10%/)
  offer(10)
  expect(apply().skill.corrections).toEqual([])
  correct(3)
  laptop.clock.advance({ days: 7, ms: -1 })
  expect(() => offer(1)).toThrow(/cooldown_days/)
  laptop.clock.advance({ ms: 1 })
  offer(1)
  dismissProposal(laptop, 'release')
  expect(apply).toThrow(/0 of 3/)
  putLimits(root, { enable_learning: false })
  expect(() => correct(1)).toThrow(/enable_learning/)
})

it('overwrites neither a changed file, nor with a text that was not shown', () => {
  const { laptop, path, read, correct, offer, apply } = fixture()
  correct(3)
  const shown = offer(2).skill.proposal!
  offer(3)
  expect(() => applyProposal(laptop, 'release', shown)).toThrow(/changed or decided/)
  writeFileSync(path, skillText(101))
  expect(apply).toThrow(/not overwritten/)
  expect(read()).toBe(skillText(101))
})

it('warns of drift, and rolls back step by step, keeping what was written by hand', () => {
  const { laptop, path, read, correct, offer, apply } = fixture()
  for (let round = 0; round < 4; round++) {
    correct(3)
    expect(warningsOf(offer(20), 'en').join()).toMatch(round < 3 ? /^$/ : /drift.*80%/)
    apply()
    laptop.clock.advance({ days: 7 })
  }
  writeFileSync(path, 'By hand.\n')
  const drifts = [1, 2, 3, 4].map(() => driftPercent(rollBackSkill(laptop, 'release').skill))
  expect(drifts).toEqual([60, 40, 20, 0])
  expect(() => rollBackSkill(laptop, 'release')).toThrow(/no such earlier version/)
  rollBackSkill(laptop, 'release', 6)
  expect(read()).toBe('By hand.\n')
})

it('embeds a learning in an agent only within the limits, and a rollback brings it back', () => {
  const { laptop, root, correct } = fixture()
  const path = putFile(root, '.claude/agents/baker.md', skillText())
  const { id } = addApproved(laptop, 'walnut bread')
  const status = () => statusOf(findLearning(laptop.store, id))
  expect(() => proposeGraduation(laptop, id, 'agent:baker')).toThrow(/min_corrections/)
  correct(3, undefined, 'agent:baker')
  proposeGraduation(laptop, id, 'agent:baker')
  expect(status()).toBe('approved')
  applyProposal(laptop, 'agent:baker')
  expect(readFileSync(path, 'utf8')).toContain('- Prefer walnut bread over the rest.')
  expect(status()).toBe('graduated')
  rollBackSkill(laptop, 'agent:baker')
  expect(status()).toBe('approved')
})

it('drafts from a learning that is tagged with the skill', () => {
  const { laptop, correct } = fixture()
  addApproved(laptop, 'walnut bread', { tags: ['skill:release'] })
  correct(3)
  expect(showSkill(laptop, 'release').skill.proposal?.content).toContain('walnut bread')
})

it('drops a draft whose learning is purged', () => {
  const { laptop, correct } = fixture()
  const { id } = addApproved(laptop, 'walnut bread', { tags: ['skill:release'] })
  correct(3)
  const { db } = laptop.store
  db.write(() => forgetInSkills(db, id))
  expect(JSON.stringify(db.all('SELECT * FROM skills'))).not.toContain('walnut')
})

it('refuses a link out of the folder and a file over 1 MB, and still lists the rest', () => {
  const { laptop, root, correct } = fixture()
  symlinkSync(dirname(putSkill(scratchFolder())), join(root, '.claude/skills/linked'), 'junction')
  putSkill(root, 'word '.repeat(220_000), 'huge')
  expect(() => correct(1, undefined, 'linked')).toThrow(/leads out/)
  expect(() => correct(1, undefined, 'huge')).toThrow(/1 MB/)
  expect(listSkills(laptop).map((each) => 'problem' in each)).toEqual([true, true, false])
})

it("imports skill-creator's feedback once", () => {
  const { laptop, root } = fixture()
  const lines = ['release', 'release', '../outside'].map((skillName, n) =>
    JSON.stringify({
      id: `f${n}`,
      timestamp: '2026-01-05T10:00:00Z',
      type: 'correction',
      skillName,
      sessionId: 's',
    }),
  )
  const file = putFile(root, 'feedback.jsonl', lines.join('\n'))
  const outcomes = (dryRun = false) =>
    importSources(laptop, readSources(file, laptop.checkout, laptop.clock.now()), {
      dryRun,
    }).rows.map(({ outcome }) => outcome)
  expect(outcomes(true)).toEqual(['new', 'new', 'refused'])
  expect(outcomes()).toEqual(['new', 'new', 'refused'])
  expect(outcomes()).toEqual(['known', 'known', 'refused'])
  expect(showSkill(laptop, 'release').skill.corrections).toHaveLength(2)
})
