// Two people edit one learning at the same time, from laptops and in the browser.
import { expect, it } from 'vitest'
import { editLearning } from '@/hooks-client/learnings/edit'
import { parsePatch } from '@/lib/domain/learning/input'
import { approveProposal } from '@/lib/server/inbox/decide'
import { getProposal } from '@/lib/server/inbox/detail'
import { undoDecision } from '@/lib/server/inbox/undo'
import { getLearning } from '@/lib/server/learnings/detail'
import * as browser from '@/lib/server/learnings/edit'
import { changeSetting } from '@/lib/server/settings/settings'
import { testPerson } from '@/lib/server/testing/team'
import { syncOverview } from './overview'
import { addApproved, heldBy, makeTeam, teamOfTwo, type Team } from './testing/team'

const GERMAN = {
  rule: 'Nimm lieber Walnussbrot als den Rest.',
  mistake: 'Das Walnussbrot wurde ausgelassen.',
  correction: 'Wähle jedes Mal das Walnussbrot.',
}
const TRANSLATED = { text: { de: GERMAN } }
const RULE = 'Prefer fresh walnut bread over the rest.'
const REWORDED = { text: { en: { rule: RULE } } }
const WITH_BOTH = { text: { de: GERMAN, en: { rule: RULE } }, outdated: 'de' }

async function editInBrowser({ ctx, admin }: Team, ref: string, patch: object, actor = admin) {
  const { base } = await browser.openForEditing(ctx, actor, { ref })
  return browser.editLearning(ctx, actor, { ...base, patch })
}

async function firstProposal(team: Team) {
  const [item] = await team.inbox()
  const id = item!.proposal.id
  return { id, ...(await getProposal(team.ctx, team.admin, { id })) }
}

it.each(['review', 'author'])(
  "a reviewer's translation outlasts two offline edits (publish: %s)",
  async (value) => {
    const { team, anna, ben, id } = await teamOfTwo()
    await changeSetting(team.ctx, team.admin, { key: 'publish', value })
    await editInBrowser(team, id, TRANSLATED)
    editLearning(anna, id, parsePatch(REWORDED))
    editLearning(anna, id, parsePatch({ priority: 8 }))
    await anna.sync()
    expect((await team.inbox()).map(({ proposal }) => proposal.kind)).not.toContain('edit-conflict')
    await team.approveAll()
    for (const laptop of [anna, ben]) {
      await laptop.sync()
      expect(heldBy(laptop)[0]?.content).toMatchObject({ ...WITH_BOTH, priority: 8 })
    }
    const { revisions } = await getLearning(team.ctx, team.admin, { ref: id })
    expect(revisions.slice(1).filter(({ content }) => !content.text.de)).toEqual([])
  },
)

it('two proposed edits are both kept, and an undo takes back only one', async () => {
  const { team, anna, ben, id } = await teamOfTwo()
  editLearning(anna, id, parsePatch(REWORDED))
  editLearning(ben, id, parsePatch(TRANSLATED))
  await anna.sync()
  await ben.sync()
  const [, second = ''] = await team.approveAll()
  const content = async () =>
    (await getLearning(team.ctx, team.admin, { ref: id })).learning.content
  expect(await content()).toMatchObject(WITH_BOTH)
  await undoDecision(team.ctx, team.admin, { id: second })
  expect(await content()).not.toMatchObject(WITH_BOTH)
  await team.approveAll()
  expect(await content()).toMatchObject(WITH_BOTH)
})

it('a conflict names its field, and keeps the other changes of both', async () => {
  const { team, anna, id } = await teamOfTwo()
  await editInBrowser(team, id, { ...TRANSLATED, priority: 2 })
  editLearning(anna, id, parsePatch({ ...REWORDED, priority: 8 }))
  await anna.sync()
  expect(syncOverview(anna.store, 'en').editConflicts).toMatchObject([{ clashes: ['priority'] }])
  expect(await firstProposal(team)).toMatchObject({
    proposal: { kind: 'edit-conflict' },
    clashes: [{ field: 'priority', overwritten: '2' }],
    proposed: { content: { ...WITH_BOTH, priority: 8 } },
  })
})

it("a translation that waits for a second reviewer outlasts the author's next edit", async () => {
  const team = await makeTeam()
  const { ctx, admin } = team
  const [anna, second] = [await team.join('Anna'), await testPerson(ctx, 'reviewer')]
  const { id } = addApproved(anna, 'walnut bread', { type: 'guard', trigger: 'bake rye' })
  await anna.sync()
  const translation = { ...(await firstProposal(team)), patch: TRANSLATED }
  expect(await approveProposal(ctx, admin, translation)).toBe('waiting')
  editLearning(anna, id, parsePatch(REWORDED))
  await anna.sync()
  const merged = await firstProposal(team)
  expect(merged).toMatchObject({ clashes: [], may: { approve: false } })
  await approveProposal(ctx, second, merged)
  await anna.sync()
  expect(heldBy(anna)[0]).toMatchObject({ audience: 'team', content: WITH_BOTH })
})

it("a member's second edit in the browser continues their first, or takes it back", async () => {
  const { team, id } = await teamOfTwo()
  const member = await testPerson(team.ctx, 'member', 'Kim')
  await editInBrowser(team, id, { topic: 'Bread' }, member)
  await editInBrowser(team, id, { topic: null }, member)
  expect(await team.inbox()).toEqual([])

  await editInBrowser(team, id, REWORDED, member)
  await editInBrowser(team, id, { priority: 2 })
  await editInBrowser(team, id, { priority: 5 }, member)
  expect(await team.inbox()).toMatchObject([
    { proposal: { kind: 'edit' }, proposed: { content: { ...REWORDED, priority: 5 } } },
  ])
})
