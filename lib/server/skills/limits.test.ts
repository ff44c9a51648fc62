import { expect, it } from 'vitest'
import { BASELINE } from '@/lib/domain/refinement/limits'
import { WEBSHOP } from '@/lib/server/learnings/testing/samples'
import { testTeam } from '@/lib/server/testing/team'
import { changeLimits, listLimits } from './limits'

it('a stale form does not loosen what was just tightened', async () => {
  const { ctx, admin } = await testTeam()
  const save = (typed: object) =>
    changeLimits(ctx, admin, { project: null, shown: BASELINE, values: { ...BASELINE, ...typed } })
  await save({ max_change_percent: 5, enable_learning: false })
  await save({ cooldown_days: '14' })
  await expect(save({ max_change_percent: 10 })).rejects.toThrow('Largest change (%): 5')
  await expect(save({ min_corrections: 1 })).rejects.toThrow(/^Corrections needed cannot be 1/)
  expect((await listLimits(ctx, admin)).team).toEqual({
    max_change_percent: 5,
    min_corrections: 3,
    cooldown_days: 14,
    enable_learning: false,
  })
})

it("a project's form can be saved after the team has tightened past it", async () => {
  const { ctx, admin } = await testTeam()
  await changeLimits(ctx, admin, { project: WEBSHOP, values: { cooldown_days: 10 } })
  await changeLimits(ctx, admin, { project: null, values: { cooldown_days: 14 } })
  const values = { cooldown_days: 10, min_corrections: 5 }
  await changeLimits(ctx, admin, { project: WEBSHOP, values })
  expect((await listLimits(ctx, admin)).projects.get(WEBSHOP)).toEqual(values)
})
