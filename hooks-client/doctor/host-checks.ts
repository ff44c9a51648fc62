import { connectedHosts, HOSTS, hostsNamed, installedHosts } from '@/hooks-client/hosts/all/hosts'
import type { Host, Verdict } from '@/hooks-client/hosts/host'
import type { Language } from '@/lib/domain/content/content'
import { isRefusal } from '@/lib/domain/refusal'
import type { Finding } from './finding'

/** Checks the named host, or else each one that is connected or installed. */
export function checkHosts(language: Language, name?: string): Finding[] {
  const connected = connectedHosts()
  const present = [...connected, ...installedHosts()]
  const hosts = name ? hostsNamed(name) : HOSTS.filter((host) => present.includes(host))
  return hosts.flatMap((host) => {
    // Someone who connected only some of their hosts may have meant to.
    const isLeftOut = !name && connected.length > 0 && !connected.includes(host)
    const check = host.wire.name.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase())
    return verdictsOn(host, language).map(({ level, text }) => ({
      check,
      host: host.title,
      level: isLeftOut ? 'warning' : level,
      text,
    }))
  })
}

function verdictsOn(host: Host, language: Language): Verdict[] {
  try {
    return host.check(language)
  } catch (error) {
    if (isRefusal(error)) return [{ level: 'problem', text: error.sentence[language] }]
    throw error
  }
}
