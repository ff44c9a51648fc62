// A team with its laptops, and short ways to do what the tests do again and again.
import { afterEach, beforeEach } from 'vitest'
import { contentOf, type Content, type ContentFields } from '@/lib/domain/content/content'
import type { Change } from '@/lib/domain/learning/changes'
import { revise } from '@/lib/domain/learning/decisions'
import type { Learning } from '@/lib/domain/learning/learning'
import type { ProposalKind, Request } from '@/lib/domain/proposals/proposal'
import type { PublishPolicy } from '@/lib/domain/team/publishing'
import { sampleContent, sampleLearning } from '@/lib/domain/testing/samples'
import { CONSOLE, type Actor } from '@/lib/server/access/actor'
import { clockOf, inTransaction } from '@/lib/server/db/context'
import { approveProposal } from '@/lib/server/inbox/decide'
import { listInbox } from '@/lib/server/inbox/list'
import { approvedByAuthor } from '@/lib/server/learnings/sanitize'
import { submitLearning } from '@/lib/server/learnings/submit'
import { submitChange } from '@/lib/server/learnings/submit-change'
import { propose } from '@/lib/server/proposals/propose'
import type { Approval } from '@/lib/server/proposals/views'
import { changeSetting } from '@/lib/server/settings/settings'
import { loadLearnings } from '@/lib/server/storage/read'
import { testDevice, testPerson, testTeam } from '@/lib/server/testing/team'
import { expectConsistent } from './consistency'
import { WEBSHOP } from './samples'

export type Fixture = Awaited<ReturnType<typeof testFixture>>
export type Shared = ContentFields & { project?: string | null; from?: Actor }

export async function testFixture(policy: PublishPolicy = 'review') {
  const team = await testTeam()
  const { ctx, reviewer } = team
  const colleague = await testPerson(ctx, 'member', 'colleague')
  const laptop = await testDevice(ctx, team.member)
  const otherLaptop = await testDevice(ctx, colleague)
  await changeSetting(ctx, CONSOLE, { key: 'publish', value: policy })
  const clock = clockOf(ctx)

  /** As a laptop holds it once its user has approved it. */
  function draft({ project = WEBSHOP, ...fields }: Shared = {}): Learning {
    const content = contentOf({ ...sampleContent(), ...fields })
    return approvedByAuthor(sampleLearning({ content, project }, clock), clock).learning
  }
  async function current({ id }: { id: string }): Promise<Learning> {
    const [learning] = await loadLearnings(ctx, [id])
    if (!learning) throw new Error(`The learning ${id} is not stored.`)
    return learning
  }
  const submit = (learning: Learning, from: Actor = laptop) =>
    inTransaction(ctx, (ctx) => submitLearning(ctx, from, learning))
  async function share(fields: Shared = {}): Promise<Learning> {
    return current({ id: (await submit(draft(fields), fields.from)).learningId })
  }
  async function send(learning: Learning, change: Change | Change[], from: Actor = laptop) {
    const outcomes = []
    for (const each of [change].flat()) {
      outcomes.push(
        (await inTransaction(ctx, (ctx) => submitChange(ctx, from, learning.id, each))).outcome,
      )
    }
    return outcomes.join()
  }
  const edit = (learning: Learning, fields: Partial<Content>, from?: Actor) =>
    send(learning, revise(learning, { ...learning.content, ...fields }, null, clock), from)
  /** As Lehrgeld itself proposes. */
  const suggest = (kind: ProposalKind, learning: Learning, request: Request = {}) =>
    inTransaction(ctx, (ctx) => propose(ctx, kind, learning, request))
  const queue = async () => (await listInbox(ctx, reviewer)).items
  const kinds = async () => (await queue()).map(({ proposal }) => proposal.kind)
  /** The first proposal of that kind, as a reviewer sees it now. */
  async function open(kind: ProposalKind, about?: Learning) {
    const item = (await queue()).find(
      ({ proposal, learning }) => proposal.kind === kind && (!about || learning.id === about.id),
    )
    if (!item) throw new Error(`No ${kind} proposal is queued, only: ${await kinds()}`)
    return { ...item, id: item.proposal.id }
  }
  async function approve(kind: ProposalKind, input: Partial<Approval> = {}, about?: Learning) {
    const item = await open(kind, about)
    await approveProposal(ctx, reviewer, { ...item, ...input })
    return item
  }
  async function publish(fields: Shared = {}): Promise<Learning> {
    const learning = await share(fields)
    if (learning.audience === 'author') await approve('publish', {}, learning)
    return current(learning)
  }
  const people = { ...team, colleague, laptop, otherLaptop }
  return {
    ...people,
    clock,
    draft,
    current,
    submit,
    share,
    send,
    edit,
    suggest,
    queue,
    kinds,
    open,
    approve,
    publish,
  }
}

/** A new fixture for each test of the file, whose indexes and counts are checked afterwards. */
export function freshFixture(policy?: PublishPolicy): Fixture {
  const fixture = {} as Fixture
  beforeEach(async () => void Object.assign(fixture, await testFixture(policy)))
  afterEach(() => expectConsistent(fixture.ctx).finally(fixture.ctx.close))
  return fixture
}
