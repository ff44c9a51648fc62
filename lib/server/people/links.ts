import { Refusal, type Sentence } from '@/lib/domain/refusal'
import type { Role } from '@/lib/domain/team/roles'
import { DAY_MS } from '@/lib/domain/time'
import type { Actor } from '@/lib/server/access/actor'
import { hashToken, randomToken } from '@/lib/server/access/tokens'
import { fromNow, type Context } from '@/lib/server/db/context'

type LinkPurpose = 'setup' | 'invite' | 'reset'

const LIFETIME_MS: Record<LinkPurpose, number> = {
  setup: DAY_MS,
  invite: 7 * DAY_MS,
  reset: DAY_MS,
}

const ASK_AN_ADMIN: Sentence = {
  de: 'Bitte einen Admin um einen neuen.',
  en: 'Ask an admin for a new one.',
}
const NEXT_STEP: Record<LinkPurpose, Sentence> = {
  setup: {
    de: 'Solange es keinen Admin gibt, zeigt der Server bei jedem Start einen neuen.',
    en: 'As long as there is no admin, the server prints a new one at each start.',
  },
  invite: ASK_AN_ADMIN,
  reset: ASK_AN_ADMIN,
}

/** Shown once: only the token's hash is kept. `path` follows the server's address. */
export interface IssuedLink {
  purpose: LinkPurpose
  email?: string
  path: string
  expiresAt: Date
}

/** Replaces the person's earlier link of this purpose. */
export async function issueLink(
  ctx: Context,
  issuer: Actor,
  link: { purpose: LinkPurpose; email?: string; role?: Role },
): Promise<IssuedLink> {
  const { purpose, email } = link
  const token = randomToken()
  const expiresAt = fromNow(ctx, LIFETIME_MS[purpose])
  if (email) await ctx.db.oneTimeLink.deleteMany({ where: { purpose, email } })
  await ctx.db.oneTimeLink.create({
    data: {
      ...link,
      tokenHash: hashToken(token),
      issuerId: 'person' in issuer ? issuer.person.id : null,
      createdAt: ctx.now(),
      expiresAt,
    },
  })
  return { purpose, email, path: `/${purpose}/${token}`, expiresAt }
}

/** Whom a link is for. Holding the token is the only right that this and its uses need. */
export async function openLink(
  ctx: Context,
  { purpose, token }: { purpose: LinkPurpose; token: string },
): Promise<{ email: string; role: Role }> {
  const link = await ctx.db.oneTimeLink.findFirst({
    where: { tokenHash: hashToken(token), purpose, expiresAt: { gt: ctx.now() } },
  })
  if (link) return { email: link.email ?? '', role: (link.role ?? 'member') as Role }
  throw new Refusal('not_found', {
    de: `Dieser Link ist abgelaufen oder wurde schon benutzt. ${NEXT_STEP[purpose].de}`,
    en: `This link has expired or was already used. ${NEXT_STEP[purpose].en}`,
  })
}
