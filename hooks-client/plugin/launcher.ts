// How the host starts Lehrgeld. A desktop app has no PATH to speak of, and an upgrade moves Node.
import { ownProgram } from '@/hooks-client/machine/detached'
import { lehrgeldHome } from '@/hooks-client/machine/home'

export const LAUNCHER_FILE = 'lehrgeld.sh'

export interface Installation {
  node: string
  cli: string
  home: string
}

export function installation(): Installation {
  return { node: process.execPath, cli: ownProgram(), home: lehrgeldHome() }
}

/** The script that is itself on the PATH must not look there: it would find itself, for ever. */
export function launcherScript({ node, cli, home }: Installation, isOnPath = false): string {
  const fromPath = isOnPath ? '' : 'command -v lehrgeld >/dev/null && exec lehrgeld "$@"\n'
  return `#!/bin/sh
# Written by "lehrgeld setup". Starts what it found then, or else what the PATH has now.
node=${quoted(node)}
cli=${quoted(cli)}
[ -n "$LEHRGELD_HOME" ] || export LEHRGELD_HOME=${quoted(home)}
[ -x "$node" ] || node=$(command -v node)
[ -n "$node" ] && [ -f "$cli" ] && exec "$node" "$cli" "$@"
${fromPath}echo 'Lehrgeld or Node.js is no longer where it was. Install it again, then run: lehrgeld setup' >&2
[ "$1" = hook ]
`
}

export function quoted(text: string): string {
  return `'${text.replaceAll("'", `'\\''`)}'`
}
