import { Refusal } from '@/lib/domain/refusal'
import type { Role } from '@/lib/domain/team/roles'
import { actingPerson, type ActingPerson } from '@/lib/server/access/actor'
import type { Context } from '@/lib/server/db/context'
import { normalEmail } from './fields'
import { takeReservedId } from './reserved-ids'

export async function findPerson(ctx: Context, who: { personId: string } | { email: string }) {
  const where = 'email' in who ? { email: normalEmail(who.email) } : { id: who.personId }
  const person = await ctx.db.person.findUnique({ where })
  if (person && !person.isService) return person
  throw new Refusal('not_found', {
    de: 'Diese Person gehört nicht zum Team. Prüfe die Adresse, oder lade sie zuerst ein.',
    en: 'This person is not on the team. Check the address, or invite them first.',
  })
}

export async function findActivePerson(ctx: Context, who: Parameters<typeof findPerson>[1]) {
  const person = await findPerson(ctx, who)
  if (!person.deactivatedAt) return person
  throw new Refusal('invalid', {
    de: `${person.email} ist deaktiviert. Ein Admin kann das Konto wieder aktivieren.`,
    en: `${person.email} is deactivated. An admin can activate the account again.`,
  })
}

export async function refuseKnownEmail(ctx: Context, email: string): Promise<void> {
  const known = await ctx.db.person.findUnique({ where: { email } })
  if (!known) return
  throw new Refusal(
    'duplicate',
    known.deactivatedAt
      ? {
          de: `${email} hat schon ein Konto, das deaktiviert ist. Ein Admin kann es wieder aktivieren.`,
          en: `${email} already has an account, which is deactivated. An admin can activate it again.`,
        }
      : { de: `${email} gehört schon zum Team.`, en: `${email} is already on the team.` },
  )
}

/** Inside a transaction, with fields that are already checked. Uses up the person's invitation. */
export async function createPerson(
  ctx: Context,
  data: { email: string; name: string; role: Role; passwordHash: string | null },
): Promise<ActingPerson> {
  await refuseKnownEmail(ctx, data.email)
  await ctx.db.oneTimeLink.deleteMany({ where: { email: data.email } })
  if (data.role === 'admin') await ctx.db.oneTimeLink.deleteMany({ where: { purpose: 'setup' } })
  const id = await takeReservedId(ctx, data.email)
  return actingPerson(await ctx.db.person.create({ data: { ...data, id, createdAt: ctx.now() } }))
}

export function countActiveAdmins(ctx: Context): Promise<number> {
  return ctx.db.person.count({ where: { role: 'admin', deactivatedAt: null } })
}
