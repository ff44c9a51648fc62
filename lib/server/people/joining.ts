import { ANONYMOUS, type ActingPerson, type Actor } from '@/lib/server/access/actor'
import { requireConsole } from '@/lib/server/access/guards'
import { recordAudit } from '@/lib/server/audit/record'
import { inTransaction, type Context } from '@/lib/server/db/context'
import { nameOrFallback, parseEmail, parseName, parseRole } from './fields'
import { issueLink, openLink, type IssuedLink } from './links'
import { hashNewPassword } from './password-hash'
import { countActiveAdmins, createPerson } from './records'

interface SignUp {
  token: string
  name: string
  password: string
}

/** Whether the team still waits for its first admin. */
export async function needsSetup(ctx: Context): Promise<boolean> {
  return (await countActiveAdmins(ctx)) === 0
}

/** The first admin's link, or null once there is an admin. */
export async function issueSetupLink(ctx: Context, actor: Actor): Promise<IssuedLink | null> {
  requireConsole(actor)
  return inTransaction(ctx, async (ctx) =>
    (await needsSetup(ctx)) ? issueLink(ctx, actor, { purpose: 'setup', role: 'admin' }) : null,
  )
}

export async function completeSetup(ctx: Context, input: SignUp & { email: string }) {
  return signUp(ctx, 'setup', input, parseEmail(input.email))
}

export async function acceptInvitation(ctx: Context, input: SignUp) {
  return signUp(ctx, 'invite', input)
}

async function signUp(
  ctx: Context,
  purpose: 'setup' | 'invite',
  { token, ...input }: SignUp,
  chosenEmail?: string,
): Promise<ActingPerson> {
  await openLink(ctx, { purpose, token })
  const name = parseName(input.name)
  const passwordHash = await hashNewPassword(input.password)
  return inTransaction(ctx, async (ctx) => {
    // Again, under the lock: someone else may have used it while the password was being hashed.
    const { email, role } = await openLink(ctx, { purpose, token })
    return join(ctx, ANONYMOUS, { email: chosenEmail ?? email, name, role, passwordHash })
  })
}

/** `lehrgeld admin add-user`. Without a password the person needs single sign-on or a reset link. */
export async function addPerson(
  ctx: Context,
  actor: Actor,
  input: { email: string; role: string; name?: string; password?: string },
): Promise<ActingPerson> {
  requireConsole(actor)
  const email = parseEmail(input.email)
  const role = parseRole(input.role)
  const name = input.name === undefined ? nameOrFallback(null, email) : parseName(input.name)
  const passwordHash = input.password === undefined ? null : await hashNewPassword(input.password)
  return inTransaction(ctx, (ctx) => join(ctx, actor, { email, name, role, passwordHash }))
}

/** Inside a transaction. */
export async function join(ctx: Context, actor: Actor, data: Parameters<typeof createPerson>[1]) {
  const person = await createPerson(ctx, data)
  await recordAudit(ctx, actor, {
    action: 'person.joined',
    subjectId: person.id,
    detail: { email: person.email, role: person.role },
  })
  return person
}
