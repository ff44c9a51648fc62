// Apart from proxy.ts, so that a client without a proxy never loads that file's large library.

const read = (name: string) => (process.env[name.toLowerCase()] || process.env[name] || '').trim()

export function proxyVariables() {
  return {
    httpProxy: read('HTTP_PROXY'),
    httpsProxy: read('HTTPS_PROXY'),
    noProxy: read('NO_PROXY'),
  }
}

export function isProxySet(): boolean {
  const { httpProxy, httpsProxy } = proxyVariables()
  return Boolean(httpProxy || httpsProxy)
}
