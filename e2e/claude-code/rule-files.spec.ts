import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { bash, runClaude } from './driver'
import { expect, test, workstationIn } from './test'

const RULES = `# Webshop

The shop has a storefront and a warehouse.

Never do any of the following:

- Run \`touch release.marker\` to start a release of the storefront
- Rename the queues of the warehouse
`

test('a rule from CLAUDE.md arrives at the call that breaks it, and only there', async ({
  newHome,
}) => {
  const home = newHome()
  const workstation = workstationIn(home)
  const { cwd } = workstation
  writeFileSync(join(cwd, 'CLAUDE.md'), RULES)
  expect(await home.ok(['setup'], { cwd })).toContain('lehrgeld import .')
  await home.ok(['import', '.', '--approve'], { cwd })

  // The prompt is about both rules, but Claude Code has read their file itself.
  const prompt = ['-p', 'Rename the queues of the warehouse and start a release of the storefront']
  const harmless = await runClaude(workstation, prompt, [bash('touch notes.txt')])
  expect(harmless.sent).not.toContain('Team note [')

  const breaking = await runClaude(workstation, prompt, [bash('touch release.marker')])
  expect(breaking.sent.match(/Team note \[[\w-]+\]: [^`]*`[^`]*`/)?.[0]).toContain(
    'Never do any of the following: Run `touch release.marker`',
  )
})
