import type { Account, Profile } from 'next-auth'
import type { OAuthConfig } from 'next-auth/providers'
import GitHub from 'next-auth/providers/github'

// Some providers send a claim as text or as a number.
const YES = /^(true|1)$/i
const NO = /^(false|0)$/i

interface GitHubEmail {
  email: string
  verified: boolean
}

/** Single sign-on as the environment configures it. */
export function configuredProviders() {
  return [oidcProvider(process.env), gitHubProvider(process.env)].filter((found) => found !== null)
}

/**
 * Only addresses that the provider has checked may claim an account or an invitation. `null` means
 * that it says `email_verified: false`, which keeps out even an account that is known already.
 */
export function verifiedEmailsOf(
  account: Pick<Account, 'provider' | 'id_token'>,
  profile: Profile,
): string[] | null {
  if (account.provider === 'github') {
    return (profile.emails as GitHubEmail[]).filter((one) => one.verified).map((one) => one.email)
  }
  // next-auth has validated the ID token, but passes on only the answer of userinfo.
  const payload = Buffer.from(account.id_token?.split('.')[1] ?? '', 'base64url').toString()
  const sources: Profile[] = [profile, JSON.parse(payload || '{}')]
  // Microsoft Entra sends xms_edov in place of email_verified.
  const says = (claims: Profile, answer: RegExp) =>
    [claims.email_verified, claims.xms_edov].some((claim) => answer.test(String(claim)))
  if (sources.some((claims) => NO.test(String(claims.email_verified)))) return null
  const isTrusted =
    process.env.LEHRGELD_OIDC_TRUST_EMAIL === '1' && !sources.some((claims) => says(claims, NO))
  // A claim vouches only for the address beside it, since the two sources may name different ones.
  const vouching = sources.filter((claims) => isTrusted || says(claims, YES))
  return [...new Set(vouching.flatMap(({ email }) => (typeof email === 'string' ? [email] : [])))]
}

function oidcProvider(env: NodeJS.ProcessEnv): OAuthConfig<Profile> | null {
  if (!env.LEHRGELD_OIDC_ISSUER || !env.LEHRGELD_OIDC_CLIENT_ID) return null
  return {
    id: 'oidc',
    type: 'oidc',
    name: env.LEHRGELD_OIDC_NAME || 'SSO',
    issuer: env.LEHRGELD_OIDC_ISSUER,
    clientId: env.LEHRGELD_OIDC_CLIENT_ID,
    clientSecret: env.LEHRGELD_OIDC_CLIENT_SECRET,
    checks: ['pkce', 'state', 'nonce'],
    // The ID token is still checked, but the standard only promises the address from userinfo.
    idToken: false,
  }
}

function gitHubProvider(env: NodeJS.ProcessEnv) {
  if (!env.LEHRGELD_GITHUB_CLIENT_ID) return null
  const baseUrl = env.LEHRGELD_GITHUB_URL?.replace(/\/$/, '')
  const provider = GitHub({
    clientId: env.LEHRGELD_GITHUB_CLIENT_ID,
    clientSecret: env.LEHRGELD_GITHUB_CLIENT_SECRET,
    enterprise: { baseUrl },
    checks: ['pkce', 'state'],
  })
  const { url } = provider.userinfo as { url: string }
  // The stock request takes any address of the account, verified or not.
  async function request({ tokens }: { tokens: { access_token?: string } }) {
    const read = async (path: string) => {
      const response = await fetch(url + path, {
        headers: { authorization: `Bearer ${tokens.access_token}`, 'user-agent': 'lehrgeld' },
        signal: AbortSignal.timeout(10_000),
      })
      if (!response.ok) throw new Error(`GitHub answered ${response.status} for /user${path}`)
      return response.json()
    }
    return { ...(await read('')), emails: await read('/emails') }
  }
  return { ...provider, userinfo: { url, request } }
}
