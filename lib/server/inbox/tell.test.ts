import { expect, it } from 'vitest'
import { decisionSentence } from '@/lib/i18n/dashboard/decision-sentence'
import { freshFixture } from '@/lib/server/learnings/testing/fixture'
import { UTC, UTC_AGAIN, WEBSHOP } from '@/lib/server/learnings/testing/samples'
import { removeProjectAlias, renameProject } from '@/lib/server/projects/names'
import { approveSkill, dismissSkill, undoSkillDecision } from '@/lib/server/skills/decide'
import { findSkill } from '@/lib/server/skills/store'
import { proposedSkill } from '@/lib/server/skills/testing/proposed'
import { afresh, restrictProject } from '@/lib/server/testing/team'
import { listUnreadNotices, markNoticesRead } from './notices'
import { undoDecision } from './undo'

const team = freshFixture()

/** What this person is told, which then counts as read. */
async function toldTo(person) {
  const notices = await listUnreadNotices(team.ctx, await afresh(team.ctx, person))
  await markNoticesRead(team.ctx, person, { ids: notices.map(({ id }) => id) })
  return notices.map((notice) => decisionSentence(notice, 'en').replace(notice.slug, '…'))
}

it('tells each author of a group what became of their rule, unless it was undone', async () => {
  const { member, colleague, reviewer } = team
  await team.share(UTC)
  await team.share({ ...UTC_AGAIN, from: team.otherLaptop })
  await undoDecision(team.ctx, reviewer, await team.approve('publish'))
  expect([await toldTo(member), await toldTo(colleague)]).toEqual([[], []])
  await team.approve('publish')
  expect(await toldTo(member)).toEqual(['reviewer published your rule "…" for the team.'])
  expect(await toldTo(colleague)).toEqual([
    'reviewer merged your rule "…" into another that says the same.',
  ])
  expect(await toldTo(reviewer)).toEqual([])
})

it("tells both the proposer and the rule's author of an approved change", async () => {
  const learning = await team.publish(UTC)
  await toldTo(team.member)
  await team.edit(learning, { priority: 9 }, team.otherLaptop)
  await team.approve('edit')
  expect(await toldTo(team.colleague)).toEqual(['reviewer approved your proposal for "…".'])
  expect(await toldTo(team.member)).toEqual(['reviewer approved a change to your rule "…".'])
})

it("tells the author of a skill's proposal", async () => {
  const { ctx, member, reviewer } = team
  const proposal = await proposedSkill(team)
  await dismissSkill(ctx, reviewer, { ...proposal, reason: 'Too vague.' })
  expect(await listUnreadNotices(ctx, member)).toMatchObject([
    { skillId: proposal.id, reason: 'Too vague.' },
  ])
  const { decision } = (await findSkill(ctx, reviewer, proposal.id)).skill
  await undoSkillDecision(ctx, reviewer, { id: proposal.id, decisionId: decision!.id })
  await approveSkill(ctx, reviewer, proposal)
  expect(await toldTo(member)).toEqual(['reviewer approved your proposal for "…".'])
})

it('tells nothing about a project that is now restricted to others, under any name', async () => {
  await team.publish(UTC)
  const id = await restrictProject(team.ctx, WEBSHOP, [team.reviewer])
  await renameProject(team.ctx, team.admin, { id, name: 'example.com/acme/shop' })
  await removeProjectAlias(team.ctx, team.admin, { id, name: WEBSHOP })
  expect(await toldTo(team.member)).toEqual([])
})
