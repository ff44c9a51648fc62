// Every operation of lib/server, tried by every kind of caller. An operation is any exported function
// that begins `(ctx, actor`, so a new one fails here until it has a line in a table below.
import { readdirSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { afterAll, expect, it } from 'vitest'
import { isRefusal } from '@/lib/domain/refusal'
import { inTransaction, type Context } from '@/lib/server/db/context'
import { getLearning } from '@/lib/server/learnings/detail'
import { testFixture } from '@/lib/server/learnings/testing/fixture'
import { testDevice } from '@/lib/server/testing/team'
import { ANONYMOUS, CONSOLE, type Actor } from './actor'

type Operation = (ctx: Context, actor: Actor, ...input: unknown[]) => Promise<unknown>

const fixture = await testFixture()
afterAll(fixture.ctx.close)
const learning = await fixture.publish()
const ref = learning.id
const decided = (await getLearning(fixture.ctx, fixture.reviewer, { ref })).proposals[0]?.id
await fixture.share({ project: 'other' })
const { id, seen } = await fixture.open('publish')
const personId = fixture.colleague.person.id
const email = fixture.colleague.person.email
const { text } = learning.content

const CALLERS = {
  anonymous: ANONYMOUS,
  // An admin's, to show that a token has none of its owner's rights.
  device: await testDevice(fixture.ctx, fixture.admin),
  member: fixture.member,
  reviewer: fixture.reviewer,
  admin: fixture.admin,
  console: CONSOLE,
}
type Caller = keyof typeof CALLERS

const SIGNED_IN: Caller[] = ['member', 'reviewer', 'admin']
const TEAM: Caller[] = ['device', ...SIGNED_IN]
const REVIEWERS: Caller[] = ['reviewer', 'admin']
const ADMINS: Caller[] = ['admin', 'console']

/** Who may call it, and what it is given. */
const OPERATIONS: Record<string, [Caller[], ...unknown[]]> = {
  listAudit: [ADMINS],
  listSettings: [ADMINS],
  changeSetting: [ADMINS, { key: 'publish', value: 'author' }],
  changeSettings: [ADMINS, { shown: {}, typed: {} }],

  readLearnings: [['device'], new URLSearchParams()],
  readProjects: [['device'], new URLSearchParams()],
  readProposals: [['device'], new URLSearchParams()],
  readEffect: [['device'], new URLSearchParams()],

  getWebhookStatus: [ADMINS],
  sendTestWebhook: [ADMINS],
  retryWebhook: [ADMINS],
  renewWebhookSecret: [ADMINS],
  listMailFailures: [ADMINS],
  wantsDigest: [SIGNED_IN],
  chooseDigest: [SIGNED_IN, { wanted: false }],
  noteLanguage: [SIGNED_IN, { language: 'de' }],
  backupStatus: [ADMINS],
  sendTestMail: [['admin'], { language: 'en' }],

  listPeople: [ADMINS],
  changeRole: [ADMINS, { personId, role: 'admin' }],
  deactivatePerson: [ADMINS, { personId }],
  reactivatePerson: [ADMINS, { personId }],
  invitePerson: [ADMINS, { email: 'new@example.com', role: 'admin' }],
  listInvitations: [ADMINS],
  revokeInvitation: [ADMINS, { invitationId: 'none' }],
  issuePasswordReset: [ADMINS, { personId }],
  issueSetupLink: [['console']],
  addPerson: [['console'], { email: 'new@example.com', role: 'admin' }],
  hasPassword: [SIGNED_IN],
  changePassword: [SIGNED_IN, { current: '', password: 'short' }],
  changeOwnName: [SIGNED_IN, { name: 'Renamed' }],

  listDevices: [SIGNED_IN],
  describeDeviceRequest: [SIGNED_IN, { code: 'none' }],
  decideDeviceRequest: [SIGNED_IN, { code: 'none', confirm: true }],
  deviceLoginState: [SIGNED_IN, { code: 'none' }],
  revokeDevice: [SIGNED_IN, { deviceId: fixture.laptop.deviceId }],
  revokeOwnDevice: [['device']],
  listServiceTokens: [ADMINS],
  addServiceToken: [ADMINS, { service: 'CI', access: 'read' }],
  changeServiceAccess: [ADMINS, { id: 'none', access: 'read' }],
  addDeviceToken: [['console'], { email }],

  syncRound: [['device'], {}],
  submitLearnings: [TEAM, [{ learning: fixture.draft({ project: 'fourth' }) }]],
  submitLearning: [TEAM, fixture.draft({ project: 'third' })],
  submitChange: [TEAM, ref, { kind: 'alias', fingerprints: ['abc'] }],

  listLearnings: [TEAM],
  listAllLearnings: [SIGNED_IN],
  getLearning: [TEAM, { ref }],
  listDailyCounts: [TEAM, { since: '2026-01-01' }],
  listSessionCounts: [TEAM, { since: '2026-01-01' }],
  listRankings: [TEAM],
  addLearning: [SIGNED_IN, { text, project: 'third' }],
  openForEditing: [SIGNED_IN, { ref }],
  editLearning: [SIGNED_IN, { ref, baseRevisionId: learning.revisionId, patch: { priority: 1 } }],
  restoreRevision: [
    SIGNED_IN,
    { ref, baseRevisionId: learning.revisionId, revisionId: learning.revisionId },
  ],
  checkLearning: [SIGNED_IN, { ref, input: {} }],
  testTriggers: [SIGNED_IN, { triggers: {}, samples: ['ls'] }],
  archiveLearning: [SIGNED_IN, { ref, reason: 'Old' }],
  graduateLearning: [SIGNED_IN, { ref, target: 'install' }],
  restoreLearning: [SIGNED_IN, { ref }],
  purgeLearning: [['admin'], { ref: 'none' }],
  translationAvailable: [SIGNED_IN],
  translateText: [SIGNED_IN, { from: 'de', text: text.de }],
  suggestTidying: [SIGNED_IN, { ids: [], language: 'en' }],
  applyTidying: [SIGNED_IN, { items: [] }],
  translateLearning: [SIGNED_IN, { ref }],

  listInbox: [SIGNED_IN],
  countInbox: [SIGNED_IN],
  getProposal: [SIGNED_IN, { id }],
  addComment: [SIGNED_IN, { id, text: 'Why?' }],
  approveProposal: [REVIEWERS, { id, seen }],
  rejectProposal: [REVIEWERS, { id, seen, reason: 'No' }],
  mergeProposal: [REVIEWERS, { id, seen, into: ref }],
  decideProposals: [REVIEWERS, { items: [{ id, seen }], decision: 'approve' }],
  undoDecisions: [REVIEWERS, { items: [{ id: decided }] }],
  listAllProposals: [REVIEWERS],
  listUnreadNotices: [SIGNED_IN],
  markNoticesRead: [SIGNED_IN, { ids: [] }],
  changeLearnings: [SIGNED_IN, { items: [learning], change: { kind: 'archive', reason: 'Old' } }],
  undoDecision: [REVIEWERS, { id: decided }],

  getOverview: [SIGNED_IN],
  exportLearnings: [SIGNED_IN, { format: 'lehrgeld' }],
  beginImport: [SIGNED_IN, { files: [], remove: async () => {} }],
  findOpenImport: [SIGNED_IN],
  getImport: [SIGNED_IN, { id: 'none' }],
  takeSkipped: [SIGNED_IN, { id: 'none', position: 1 }],
  confirmImport: [SIGNED_IN, { id: 'none' }],
  discardImport: [SIGNED_IN, { id: 'none' }],

  listSkills: [SIGNED_IN],
  listSkillProposals: [SIGNED_IN],
  countSkillProposals: [SIGNED_IN],
  getSkill: [SIGNED_IN, { id: 'none' }],
  embedLearning: [SIGNED_IN, { id: 'none', ref }],
  measureSkillDraft: [REVIEWERS, { id: 'none', content: '' }],
  editSkillProposal: [REVIEWERS, { id: 'none', seen, content: '' }],
  rebaseSkillDraft: [REVIEWERS, { id: 'none', start: '', content: '' }],
  draftSkillByModel: [REVIEWERS, { id: 'none' }],
  approveSkill: [REVIEWERS, { id: 'none', seen }],
  dismissSkill: [REVIEWERS, { id: 'none', seen }],
  undoSkillDecision: [REVIEWERS, { id: 'none', decisionId: seen }],
  rollBackSkill: [REVIEWERS, { id: 'none', to: 1 }],
  listLimits: [ADMINS],
  previewLimits: [ADMINS, { project: null, values: {} }],
  changeLimits: [ADMINS, { project: 'third', values: { min_corrections: 4 } }],

  listProjects: [TEAM],
  getProject: [SIGNED_IN, { id: 'none' }],
  renameProject: [ADMINS, { id: 'none', name: 'shop' }],
  mergeProjects: [ADMINS, { id: 'none', into: 'none' }],
  addProjectAlias: [ADMINS, { id: 'none', name: 'shop' }],
  removeProjectAlias: [ADMINS, { id: 'none', name: 'shop' }],
  setProjectAccess: [ADMINS, { id: 'none', restricted: true, personIds: [] }],
  setProjectReviewers: [ADMINS, { id: 'none', personIds: [] }],
  listRecurringRules: [TEAM],
  promoteRule: [REVIEWERS, { id: 'none', seen }],
  demoteRule: [REVIEWERS, { ref }],
}

/** Parts of operations that have authorised already. No page or route may call them. */
const PARTS =
  `recordAudit connectDevice join findLearning neighboursOf wayToEdit wayToEnd wayToRestore
  isUpToItsAuthor findProposal caseAsSeen itemsFor applyDecision judge storeRows eraseLearnings ownImport selectedPages listWeeks
  visibleCounts queueCounts keptFromReviewer fileUnder findProject findSkill findSkillToReview breakdownBy
  readListQuery followFile knownRules removeRule`.split(/\s+/)

async function discover(): Promise<Map<string, Operation>> {
  const root = fileURLToPath(new URL('..', import.meta.url))
  const files = readdirSync(root, { recursive: true, encoding: 'utf8' }).filter(
    (file) =>
      file.endsWith('.ts') && !/\.test\.ts$|(^|[\\/])(testing|generated|entry)[\\/]/.test(file),
  )
  const found = new Map<string, Operation>()
  for (const file of files) {
    for (const [name, value] of Object.entries<unknown>(await import(root + file))) {
      if (typeof value !== 'function' || !/^[^(]*\(_?ctx, _?actor\b/.test(String(value))) continue
      if (found.has(name)) throw new Error(`Two operations are named ${name}.`)
      found.set(name, value as Operation)
    }
  }
  return found
}

const operations = await discover()
const ROLLED_BACK = new Error('rolled back')

/** Whether the caller gets past the guard. Whatever it changes is taken back. */
async function isLetIn(operation: Operation, actor: Actor, input: unknown[]): Promise<boolean> {
  const error = await inTransaction(fixture.ctx, async (ctx) => {
    await operation(ctx, actor, ...input)
    throw ROLLED_BACK
  }).catch((error: unknown) => error)
  if (error === ROLLED_BACK) return true
  if (!isRefusal(error)) throw error
  return error.kind !== (actor.kind === 'anonymous' ? 'unauthenticated' : 'forbidden')
}

it('knows every operation', () => {
  expect([...operations.keys()].sort()).toEqual([...Object.keys(OPERATIONS), ...PARTS].sort())
})

it.each(Object.entries(OPERATIONS))(
  'lets only the right callers %s',
  async (name, [allowed, ...input]) => {
    const operation = operations.get(name)
    const letIn: string[] = []
    for (const [caller, actor] of Object.entries(CALLERS)) {
      if (operation && (await isLetIn(operation, actor, input))) letIn.push(caller)
    }
    expect(letIn).toEqual(allowed)
  },
)
