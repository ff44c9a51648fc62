// HTTPS_PROXY, HTTP_PROXY and NO_PROXY, for the client and the server. Node's `fetch` ignores them.
import { EnvHttpProxyAgent, type Dispatcher } from 'undici'
import { Refusal } from '@/lib/domain/refusal'
import { proxyVariables } from './proxy-variables'

/** A proxy on another machine could not reach these. */
const LOOPBACK = ['localhost', '127.0.0.1', '[::1]']

/** For `fetch`. The hosts in `direct` bypass the proxy, like those in NO_PROXY. */
export function proxyDispatcher(direct: string[] = []): Dispatcher {
  const { httpProxy, httpsProxy, noProxy } = proxyVariables()
  try {
    return new EnvHttpProxyAgent({
      httpProxy: withScheme(httpProxy),
      httpsProxy: withScheme(httpsProxy),
      noProxy: noProxy === '*' ? '*' : [noProxy, ...LOOPBACK, ...direct].join(),
      // Most proxies open tunnels only to port 443, so plain HTTP goes as a plain request.
      proxyTunnel: false,
    })
  } catch {
    // The value is not repeated, since it can hold a password.
    throw new Refusal('invalid', {
      de: 'HTTPS_PROXY oder HTTP_PROXY ist keine Adresse eines Proxys. Schreibe sie so: http://proxy.example.com:3128.',
      en: 'HTTPS_PROXY or HTTP_PROXY is not the address of a proxy. Write it like this: http://proxy.example.com:3128.',
    })
  }
}

/** curl also takes "proxy:3128", so people write that. */
function withScheme(address: string): string {
  return !address || address.includes('://') ? address : `http://${address}`
}
