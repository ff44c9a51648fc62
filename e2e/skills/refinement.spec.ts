// Three corrections on two laptops become one approved change in one checkout.
import { readFileSync } from 'node:fs'
import { putSkill } from '@/hooks-client/skills/testing/skills'
import { git, makeRepository } from '@/hooks-client/testing/laptop'
import { skillText, withMoreWords } from '@/lib/domain/refinement/testing/samples'
import { open, signIn } from '../harness/browser'
import { expect, test } from '../harness/test'

const RULE = 'Sign the tag of every release.'

test('corrections become a reviewed change, within the limits', async ({
  page,
  newServer,
  newHome,
}) => {
  const server = await newServer()
  const [admin] = await Promise.all([
    server.addUser('ada@example.com', 'admin'),
    server.addUser('mia@example.com', 'member'),
  ])

  async function laptop(email: string) {
    const [home, cwd] = [newHome(), makeRepository()]
    const path = putSkill(cwd)
    git(cwd, 'add', '.')
    git(cwd, 'commit', '-m', 'Add the skill')
    const run = (...args: string[]) => home.ok(args, { cwd })
    await run('login', server.url, '--token', await server.addToken(email))
    const hook = (payload: object) =>
      home.ok(['hook'], { cwd, input: JSON.stringify({ session_id: email, cwd, ...payload }) })
    const say = (prompt: string) => hook({ hook_event_name: 'UserPromptSubmit', prompt })
    return {
      run,
      hook,
      say,
      text: () => readFileSync(path, 'utf8'),
      changed: () => git(cwd, 'status', '--short', '.claude/skills'),
    }
  }
  const [mia, ada] = await Promise.all([laptop('mia@example.com'), laptop(admin.email)])

  await test.step("teammates' corrections add up", async () => {
    const text = {
      en: {
        rule: RULE,
        mistake: 'The tag was unsigned.',
        correction: 'Create it with git tag --sign.',
      },
    }
    await mia.run('add', JSON.stringify({ slug: 'sign-tags', text, tags: ['skill:release'] }))
    await mia.run('approve', 'sign-tags')
    await ada.say('/release 1.2')
    expect(await ada.say('No, you forgot to sign the tag.')).toContain('1 of 3')
    await ada.run('sync')
    await mia.run('sync')
    await mia.hook({
      hook_event_name: 'PreToolUse',
      tool_name: 'Skill',
      tool_input: { skill: 'release' },
    })
    expect(await mia.say("That's wrong, the tag must be signed.")).toContain('2 of 3')
    expect(await mia.say('Redo it')).toContain('3 of 3')
    await mia.run('sync')
  })

  await test.step('the admin sees what a stricter limit would stop', async () => {
    await signIn(page, server, admin, '/admin/limits')
    await page.locator('body[data-ready]').waitFor()
    const form = page.locator('main form').first()
    await form.getByLabel('Largest change').fill('50')
    await form.getByRole('button', { name: 'Save' }).click()
    await expect(form.getByRole('alert')).toContainText('may only be lowered')
    await form.getByLabel('Largest change').fill('5')
    await expect(form.getByRole('listitem')).toContainText('This changes 9% of release')
  })

  await test.step('a reviewer reads it, cannot make it too large, and approves', async () => {
    await open(page, `${server.url}/inbox`)
    await expect(page.locator('ins')).toContainText(RULE)
    await expect(page.getByRole('group', { name: 'Corrections' })).toContainText('3 of 3')
    await page.getByRole('button', { name: /^Edit/ }).click()
    await page.getByLabel('The skill’s text').fill(withMoreWords(skillText(), 30))
    await page.getByRole('button', { name: 'Save as proposal' }).click()
    await expect(page.getByRole('dialog').getByRole('alert')).toContainText('at most 20%')
    page.once('dialog', (question) => question.accept())
    await page.keyboard.press('Escape')
    expect(mia.changed() + ada.changed()).toBe('')
    await page.getByRole('button', { name: /^Approve/ }).click()
    await expect(page.getByText('Approved: Refine the skill “release”')).toBeVisible()
    await page.getByRole('link', { name: 'Decided' }).click()
    await page.getByRole('button', { name: 'Undo decision' }).waitFor()
    await page.getByRole('link', { name: 'Open the skill' }).click()
    await expect(page.getByText('Waits for a laptop')).toBeVisible()
  })

  const syncBoth = () => Promise.all([mia.run('sync'), ada.run('sync')])

  await test.step('one laptop writes it, uncommitted', async () => {
    await syncBoth()
    expect([mia.text(), ada.text()].sort()).toEqual([
      skillText(),
      `${skillText()}\n## Lessons\n\n- ${RULE}\n`,
    ])
    expect(mia.changed() + ada.changed()).toBe('M .claude/skills/release/SKILL.md')
  })

  await test.step('a rollback is allowed within the cooldown', async () => {
    await open(page, page.url())
    await expect(page.getByRole('group', { name: 'Cooldown' })).toContainText('7 days left')
    await page.getByText('Version 1').click()
    await page.getByRole('button', { name: 'Roll back to this' }).click()
    await page.getByRole('dialog').getByRole('button', { name: 'Roll back to this' }).click()
    await expect(page.getByText('Rollback to version 1')).toBeVisible()
    // The laptop that never got the change hears of the rollback first.
    for (const laptop of mia.changed() ? [ada, mia] : [mia, ada]) await laptop.run('sync')
    expect(mia.changed() + ada.changed()).toBe('')
  })
})
