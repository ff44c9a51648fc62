// Single sign-on providers on loopback: the real oidc-provider, and a mock of GitHub's four endpoints.
import { once } from 'node:events'
import { createServer, type RequestListener } from 'node:http'
import type { AddressInfo } from 'node:net'
import Provider from 'oidc-provider'

const CLIENT = { id: 'lehrgeld', secret: 'made-up-secret' }

/** Whoever the provider signs in next, without asking. */
export interface Visitor {
  id: number
  email: string
  verified: boolean
  /** As Microsoft Entra does: no `email_verified`, and `xms_edov` in the ID token alone. */
  likeEntra?: true
}

async function listen(handlerAt: (url: string) => RequestListener) {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`
  server.on('request', handlerAt(url))
  return { url, stop: () => server.close().closeAllConnections() }
}

export async function startOidc(dashboard: string, visitor: () => Visitor) {
  const { url, stop } = await listen((issuer) => {
    const provider = new Provider(issuer, {
      clients: [
        {
          client_id: CLIENT.id,
          client_secret: CLIENT.secret,
          redirect_uris: [`${dashboard}/api/auth/callback/oidc`],
        },
      ],
      claims: { email: ['email', 'email_verified', 'xms_edov'], profile: ['name'] },
      conformIdTokenClaims: false,
      cookies: { keys: ['made-up-key'] },
      features: { devInteractions: { enabled: false } },
      ttl: { AccessToken: 60, Grant: 60, IdToken: 60, Interaction: 60, Session: 60 },
      findAccount: (_, sub) => ({
        accountId: sub,
        claims: (use) => ({
          sub,
          name: 'Olga',
          email: visitor().email,
          ...(visitor().likeEntra
            ? use === 'id_token' && { xms_edov: visitor().verified }
            : { email_verified: visitor().verified }),
        }),
      }),
    })
    const serve = provider.callback()
    return async (request, response) => {
      if (!request.url?.startsWith('/interaction/')) return serve(request, response)
      const accountId = String(visitor().id)
      const grant = new provider.Grant({ accountId, clientId: CLIENT.id })
      grant.addOIDCScope('openid email profile')
      const result = { login: { accountId }, consent: { grantId: await grant.save() } }
      return provider.interactionFinished(request, response, result)
    }
  })
  const env = {
    LEHRGELD_OIDC_ISSUER: url,
    LEHRGELD_OIDC_NAME: 'Company',
    LEHRGELD_OIDC_CLIENT_ID: CLIENT.id,
    LEHRGELD_OIDC_CLIENT_SECRET: CLIENT.secret,
  }
  return { env, stop }
}

export async function startGitHubMock(visitor: () => Visitor) {
  const { url, stop } = await listen((base) => (request, response) => {
    const { pathname, searchParams } = new URL(request.url ?? '', base)
    if (pathname === '/login/oauth/authorize') {
      const back = new URLSearchParams({ code: 'code', state: searchParams.get('state') ?? '' })
      return response
        .writeHead(302, { location: `${searchParams.get('redirect_uri')}?${back}` })
        .end()
    }
    const { id, email, verified } = visitor()
    const answers: Record<string, unknown> = {
      '/login/oauth/access_token': { access_token: 'token', token_type: 'bearer' },
      '/api/v3/user': { id, login: 'gina', name: null, email },
      '/api/v3/user/emails': [
        { email: 'private@example.com', primary: true, verified: true },
        { email, primary: false, verified },
      ],
    }
    response.writeHead(200, { 'content-type': 'application/json' })
    return response.end(JSON.stringify(answers[pathname]))
  })
  const env = {
    LEHRGELD_GITHUB_URL: url,
    LEHRGELD_GITHUB_CLIENT_ID: CLIENT.id,
    LEHRGELD_GITHUB_CLIENT_SECRET: CLIENT.secret,
  }
  return { env, stop }
}
