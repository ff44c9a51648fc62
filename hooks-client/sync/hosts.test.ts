import { expect, it } from 'vitest'
import { codex } from '@/hooks-client/hosts/codex/host'
import { gemini } from '@/hooks-client/hosts/gemini/host'
import { listDevices } from '@/lib/server/devices/devices'
import { makeTeam } from './testing/team'

it("tells the server the laptop's hosts, and on which the guards are off", async () => {
  const team = await makeTeam()
  const laptop = await team.join('Anna')
  const listed = async () => (await listDevices(team.ctx, team.admin))[0]?.hosts
  expect(await listed()).toBeNull()
  for (const host of [codex, gemini]) host.connect({ language: 'en' })
  await laptop.sync()
  expect(await listed()).toEqual([
    { title: 'Codex CLI', guardsOff: true },
    { title: 'Gemini CLI', guardsOff: false },
  ])
  for (const host of [codex, gemini]) host.disconnect()
  await laptop.sync()
  expect(await listed()).toEqual([])
})
