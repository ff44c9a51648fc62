// Skills and limits as laptops get them.
import { effectOf } from '@/lib/domain/refinement/history'
import type { SkillProposal } from '@/lib/domain/refinement/skill'
import type { Row } from '@/lib/protocol/rows'
import type { DeviceActor } from '@/lib/server/access/actor'
import type { Context } from '@/lib/server/db/context'
import { adminLimits } from './rules'
import { loadSkills } from './store'

export async function skillRows(
  ctx: Context,
  device: DeviceActor,
  ids: string[],
): Promise<Map<string, Row>> {
  const skills = await loadSkills(ctx, { id: { in: ids } })
  return new Map(
    skills.map(({ id, project, claim, skill }) => {
      const { name, text, corrections, refinedAt, proposal, approved, decision } = skill
      const isTold =
        decision?.state === 'dismissed' && decision.proposal?.author?.id === device.person.id
      const row: Row = {
        kind: 'skill',
        ...{ project, name, text, corrections, refinedAt, approved },
        proposal: proposal && withoutOffers(proposal),
        effect: effectOf(skill),
        claim: claim && { yours: claim.deviceId === device.deviceId, until: claim.until },
        dismissed:
          isTold && decision.reason
            ? { id: decision.id, by: decision.by ?? '', reason: decision.reason }
            : null,
      }
      return [id, row]
    }),
  )
}

const withoutOffers = ({ offered, ...proposal }: SkillProposal) => proposal

/** The key is a project's name, or empty for the team. */
export async function limitRows(
  ctx: Context,
  _device: DeviceActor,
  keys: string[],
): Promise<Map<string, Row>> {
  const { team, projects } = await adminLimits(ctx)
  return new Map(
    keys.map((key) => [
      key,
      { kind: 'limits', project: key || null, limits: key ? (projects.get(key) ?? {}) : team },
    ]),
  )
}
