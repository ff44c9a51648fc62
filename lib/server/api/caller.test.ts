import { expect, it } from 'vitest'
import { MINUTE_MS } from '@/lib/domain/time'
import { testDevice, testTeam } from '@/lib/server/testing/team'
import { callerOf } from './caller'

it('turns a device away for the rest of the minute soon after 1,200 requests', async () => {
  const { ctx, member } = await testTeam()
  const [eager, other] = [await testDevice(ctx, member), await testDevice(ctx, member)]
  const call = ({ token }) =>
    callerOf(ctx, `Bearer ${token}`).then(
      ({ kind }) => kind,
      ({ kind }) => kind,
    )
  const answers = []
  for (let count = 0; count < 1300; count++) answers.push(await call(eager))
  expect(new Set(answers.slice(0, 1200))).toEqual(new Set(['device']))
  expect(new Set(answers.slice(1250))).toEqual(new Set(['rate_limited']))
  expect(await call(other)).toBe('device')
  ctx.advance(MINUTE_MS)
  expect(await call(eager)).toBe('device')
})
