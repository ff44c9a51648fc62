// Made-up skills, played through the real operations.
import { CORRECTION_TYPES } from '@/lib/domain/refinement/skill'
import { DAY_MS } from '@/lib/domain/time'
import { PROTOCOL_VERSION } from '@/lib/protocol/sync-terms'
import { clockOf, inTransaction, type Context } from '@/lib/server/db/context'
import { listLearnings } from '@/lib/server/learnings/list'
import { approveSkill } from '@/lib/server/skills/decide'
import { skillNamed } from '@/lib/server/skills/store'
import { skillDelivery, skillEvidence, skillText } from '@/lib/server/sync/operations/skills'
import type { DemoPeople } from './people'

const RELEASE = `---
name: release
description: Prepare and publish a release of the shop (made up for the demo)
allowed-tools: Bash(git *), Bash(pnpm *)
---

# Release

Use this when someone asks for a new version of the shop.

## Before

1. Start from an up-to-date main branch, with nothing uncommitted.
2. Install the dependencies and run the whole test suite.
3. Read the merged pull requests since the last tag, and sort them into features and fixes.

## Publish

4. Raise the version: minor for features, patch for fixes.
5. Write the changelog for customers, not for programmers.
6. Tag the commit, push the tag, and watch the pipeline until it is green.

## Afterwards

7. Open the shop, put one article into the basket, and pay with the test card.
8. Tell the support team what has changed, in two or three sentences.
`

const MIGRATION = `---
name: write-migration
description: Change the billing database safely (made up for the demo)
---

# Write a migration

1. Describe the change in one sentence, and name the migration after it.
2. Change the schema, and generate the migration from it.
3. Read the generated SQL. A renamed column must not be dropped and added again.
4. Run it against an empty database and against the sample invoices.
5. Update the code that reads the changed tables, and its tests.
6. Say in the pull request how long the migration locks each table.
`

interface Key {
  project: string
  name: string
}

const skill = (project: string, name: string): Key => ({
  project: `example.com/demo/${project}`,
  name,
})

export async function addDemoSkills(ctx: Context, people: DemoPeople): Promise<void> {
  const ago = (days: number): Context => ({
    ...ctx,
    now: () => new Date(ctx.now().getTime() - days * DAY_MS),
  })
  const device = { ...people.member.device, protocol: PROTOCOL_VERSION } as const

  function correct(key: Key, daysAgo: number[], uses: number, learningIds: string[] = []) {
    const corrections = daysAgo.map((days, index) => ({
      id: clockOf(ctx).newId(),
      sessionId: clockOf(ctx).newId(),
      type: CORRECTION_TYPES[index % CORRECTION_TYPES.length] ?? 'rewrite',
      at: ago(days).now().toISOString(),
    }))
    const operation = { kind: 'skillEvidence', ...key, uses, corrections, learningIds } as const
    return inTransaction(ago(Math.min(...daysAgo)), (ctx) =>
      skillEvidence.apply(ctx, device, operation),
    )
  }

  function send(key: Key, daysAgo: number, text: string, content?: string) {
    const offer = content ? { content, drafter: 'agent' as const, graduating: [] } : undefined
    const operation = { kind: 'skillText', ...key, text, limits: {}, offer } as const
    return inTransaction(ago(daysAgo), (ctx) => skillText.apply(ctx, device, operation))
  }

  async function refine(key: Key, daysAgo: number, text: string, content: string): Promise<void> {
    await correct(key, [daysAgo + 9, daysAgo + 4, daysAgo + 1], 6)
    await send(key, daysAgo, text, content)
    const { id, skill } = await skillNamed(ctx, key)
    const changeId = skill.proposal?.id ?? ''
    await approveSkill(ago(daysAgo), people.reviewer.browser, { id, seen: changeId })
    for (const step of ['claim', 'written'] as const) {
      const operation = { kind: 'skillDelivery', ...key, changeId, step } as const
      await inTransaction(ago(daysAgo), (ctx) => skillDelivery.apply(ctx, device, operation))
    }
  }

  const release = skill('webshop', 'release')
  const refined = RELEASE.replace('Tag the commit,', 'Tag the commit with a signed tag,')
  await refine(release, 40, RELEASE, refined)
  const { learnings: found } = await listLearnings(ctx, people.member.browser, {
    query: 'pnpm OR stash',
  })
  const learnings = found.filter(
    ({ project, audience }) => project === release.project && audience === 'team',
  )
  await correct(
    release,
    [12, 5, 1],
    21,
    learnings.map(({ id }) => id),
  )
  await send(release, 1, refined)

  const migration = skill('billing', 'write-migration')
  await refine(
    migration,
    3,
    MIGRATION,
    MIGRATION.replace('sample invoices.', 'sample invoices, forwards and backwards.'),
  )
  await correct(migration, [1], 3)
  await correct(skill('mobile-app', 'agent:test-writer'), [6, 2], 9)
}
