// What a laptop may do to a skill: report, offer, and write what a reviewer has approved.
import { graduationsAfter } from '@/lib/domain/refinement/graduation'
import { effectOf, rollBack, written } from '@/lib/domain/refinement/history'
import { readLimits } from '@/lib/domain/refinement/limits'
import { joinOffer } from '@/lib/domain/refinement/merge-drafts'
import { propose } from '@/lib/domain/refinement/propose'
import { withCorrections, withLearnings, type Skill } from '@/lib/domain/refinement/skill'
import { keptText } from '@/lib/domain/refinement/text'
import { addDays } from '@/lib/domain/time'
import type { OperationOf, Result } from '@/lib/protocol/operations'
import type { DeviceActor } from '@/lib/server/access/actor'
import { recordAudit } from '@/lib/server/audit/record'
import { clockOf, type Context } from '@/lib/server/db/context'
import { changeLearning } from '@/lib/server/learnings/change'
import { redrafted, sharedLearnings } from '@/lib/server/skills/own-drafts'
import { obstacles, rulesOf } from '@/lib/server/skills/rules'
import { liveClaim, saveSkill, skillNamed, type TeamSkill } from '@/lib/server/skills/store'
import { touch } from '@/lib/server/storage/feed'
import { loadLearnings } from '@/lib/server/storage/read'
import type { Handler } from './handler'

/** A laptop that claims a change and goes silent holds it up for this long. */
const CLAIM_DAYS = 1

const APPLIED: Result = { outcome: 'applied' }
const IGNORED: Result = { outcome: 'ignored' }

export const skillEvidence: Handler<OperationOf<'skillEvidence'>> = {
  async apply(ctx, _device, { uses, corrections, learningIds, ...key }) {
    const found = await skillNamed(ctx, key)
    const quietly = corrections.length + learningIds.length === 0
    const counted = { ...found.skill, uses: found.skill.uses + uses }
    // It is saved all the same, so that the laptop's count comes down to the team's.
    const isOn = (await rulesOf(ctx, { ...found, checkoutLimits: {} })).limits.enable_learning
    const skill = isOn
      ? withLearnings(withCorrections(counted, corrections), learningIds)
      : found.skill
    await saveSkill(
      ctx,
      quietly ? { ...found, skill } : await redrafted(ctx, { ...found, skill }),
      { quietly },
    )
    // Laptops show the team's rate of corrections, which each use changes.
    if (quietly && effectOf(skill))
      await touch(ctx, { kind: 'skill', key: found.id, project: found.project })
    return isOn ? APPLIED : IGNORED
  },
}

export const skillText: Handler<OperationOf<'skillText'>> = {
  async apply(ctx, { person }, { text, limits, offer, ...key }) {
    const found = await skillNamed(ctx, key)
    if (!offer && (found.skill.approved || found.skill.corrections.length === 0)) return IGNORED
    const skill = { ...found.skill, text: keptText(text) }
    const seen: TeamSkill = { ...found, skill, checkoutLimits: readLimits(limits).limits }
    if (offer) {
      const graduating = (await sharedLearnings(ctx, offer.graduating)).map(({ id }) => id)
      const author = { id: person.id, name: person.name }
      const own = { ...offer, author, graduating, learningIds: graduating }
      const joined = joinOffer(skill.proposal, own, skill.proposal?.offered?.[person.id])
      const offered = { ...joined.offered, [person.id]: keptText(offer.content) }
      seen.skill = propose(skill, { ...joined, offered }, await rulesOf(ctx, seen), clockOf(ctx))
    }
    await saveSkill(ctx, await redrafted(ctx, seen))
    return APPLIED
  },
}

export const skillDelivery: Handler<OperationOf<'skillDelivery'>> = {
  async apply(ctx, device, { changeId, step, ...key }) {
    const found = await skillNamed(ctx, key)
    const { skill } = found
    const { deviceId, person } = device
    if (step === 'rolledBack') {
      const last = skill.versions.at(-1)
      if (skill.approved || last?.id !== changeId || last.kind !== 'refined') return IGNORED
      const back = rollBack({ ...skill, text: null }, { by: person.name }, clockOf(ctx))
      return noteWritten(ctx, device, found, back)
    }
    if (skill.approved?.id !== changeId) return IGNORED
    if (step === 'claim') {
      if (liveClaim(ctx, found) || obstacles(skill, await rulesOf(ctx, found)).length)
        return IGNORED
      const until = addDays(ctx.now().toISOString(), CLAIM_DAYS)
      await saveSkill(ctx, { ...found, claim: { deviceId, by: person.name, until } })
      return APPLIED
    }
    if (found.claim?.deviceId !== deviceId) return IGNORED
    if (step === 'written') return noteWritten(ctx, device, found, skill)
    await saveSkill(ctx, { ...found, claim: null })
    return APPLIED
  },
}

async function noteWritten(
  ctx: Context,
  device: DeviceActor,
  found: TeamSkill,
  approved: Skill,
): Promise<Result> {
  const clock = clockOf(ctx)
  const skill = written(approved, clock)
  await saveSkill(ctx, { ...found, skill })
  const ids = skill.versions.flatMap(({ graduated }) => graduated)
  const learnings = new Map((await loadLearnings(ctx, ids)).map((it) => [it.id, it]))
  for (const { learning, changes } of graduationsAfter(skill, (id) => learnings.get(id), clock))
    await changeLearning(ctx, learning, changes)
  await recordAudit(ctx, device, {
    action: approved.approved?.restores ? 'skill.rollback_written' : 'skill.written',
    subjectId: found.id,
    detail: { name: skill.name, project: found.project },
  })
  return APPLIED
}
