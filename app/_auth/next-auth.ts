import NextAuth, { CredentialsSignin, type NextAuthConfig } from 'next-auth'
import Credentials from 'next-auth/providers/credentials'
import { isRefusal, type Refusal } from '@/lib/domain/refusal'
import { endSession, SESSION_LIFETIME_MS } from '@/lib/server/access/sessions'
import type { Context } from '@/lib/server/db/context'
import { signInByIdentity, signInByPassword } from '@/lib/server/people/sign-in'
import { serverContext } from '@/lib/server/runtime/server-context'
import { generatedSecret } from '@/lib/server/settings/secrets'
import { configuredProviders, verifiedEmailsOf } from './providers'
import { callerAddress } from './request'

const SIGN_IN_PAGE = '/sign-in'

/** Carries our sentence through next-auth, which hides every other error. */
export class RefusedSignIn extends CredentialsSignin {
  constructor(readonly refusal: Refusal) {
    super()
    this.code = refusal.kind
  }
}

function passwordProvider(ctx: Context) {
  return Credentials({
    credentials: { email: {}, password: {} },
    async authorize({ email, password }, request) {
      try {
        const address = callerAddress(request.headers)
        const input = { email: String(email ?? ''), password: String(password ?? ''), address }
        return { id: await signInByPassword(ctx, input) }
      } catch (error) {
        throw isRefusal(error) ? new RefusedSignIn(error) : error
      }
    },
  })
}

/** The cookie's subject is a session's token and nothing more: who that is, the database says. */
async function configuration(): Promise<NextAuthConfig> {
  const ctx = await serverContext()
  return {
    secret: await generatedSecret(ctx, 'session'),
    trustHost: true,
    session: { strategy: 'jwt', maxAge: SESSION_LIFETIME_MS / 1000 },
    // Cookies ignore the port, and developers run other next-auth apps on localhost.
    cookies: { sessionToken: { name: 'lehrgeld.session' } },
    pages: { signIn: SIGN_IN_PAGE, error: SIGN_IN_PAGE },
    providers: [passwordProvider(ctx), ...configuredProviders()],
    callbacks: {
      async signIn({ user, account, profile }) {
        if (!account || !profile) return account?.type === 'credentials'
        const verifiedEmails = verifiedEmailsOf(account, profile)
        if (!verifiedEmails) {
          ctx.log.warn({ reason: 'email_verified is false' }, 'sign-in failed')
          return false
        }
        user.id = await signInByIdentity(ctx, {
          provider: providerKey(account.provider),
          subject: account.providerAccountId,
          name: user.name,
          verifiedEmails,
        })
        return true
      },
      jwt: ({ token }) => ({ sub: token.sub }),
      session: ({ session, token }) => ({ expires: session.expires, user: { id: token.sub } }),
    },
    events: {
      async signOut(ended) {
        if ('token' in ended && ended.token?.sub) await endSession(ctx, ended.token.sub)
      },
    },
    logger: {
      error: (error) => ctx.log.warn({ reason: reasonOf(error) }, 'sign-in failed'),
      warn: (code) => ctx.log.warn({ code }, 'sign-in warning'),
    },
  }
}

/** A subject means something only at its issuer, and a team may move to another. */
function providerKey(id: string): string {
  return configuredProviders().find((provider) => provider.id === id)?.issuer ?? id
}

function reasonOf(error: Error): string {
  if (error instanceof RefusedSignIn) return error.code
  const cause = (error.cause as { err?: Error } | undefined)?.err
  return (cause ?? error).message
}

export const nextAuth = NextAuth(configuration)
