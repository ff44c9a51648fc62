import { skillText } from '@/lib/domain/refinement/testing/samples'
import type { DeviceActor } from '@/lib/server/access/actor'
import { inTransaction } from '@/lib/server/db/context'
import type { Fixture } from '@/lib/server/learnings/testing/fixture'
import { WEBSHOP } from '@/lib/server/learnings/testing/samples'
import { saveSkill, skillNamed } from '@/lib/server/skills/store'

/** The skill "release", with enough corrections and an open proposal by this laptop's person. */
export async function proposedSkill({ ctx, clock, laptop }: Fixture, from: DeviceActor = laptop) {
  const found = await skillNamed(ctx, { project: WEBSHOP, name: 'release' })
  const [text, at] = [skillText(), ctx.now().toISOString()]
  const corrections = ['a', 'b', 'c'].map((id) => ({
    id,
    sessionId: id,
    type: 'rewrite' as const,
    at,
  }))
  const proposal = {
    id: clock.newId(),
    base: text,
    content: `${text}Tag it.\n`,
    changePercent: 2,
    graduating: [],
    drafter: 'agent' as const,
    author: { id: from.person.id, name: from.person.name },
    learningIds: [],
    createdAt: at,
  }
  const skill = { ...found.skill, text, corrections, proposal }
  await inTransaction(ctx, (ctx) => saveSkill(ctx, { ...found, skill }))
  return { id: found.id, seen: proposal.id }
}
