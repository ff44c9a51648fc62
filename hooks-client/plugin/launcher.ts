// How the host starts Lehrgeld. A desktop app has no PATH to speak of, and an upgrade moves Node.
import { homedir } from 'node:os'
import { ownProgram } from '@/hooks-client/machine/detached'
import { lehrgeldHome } from '@/hooks-client/machine/home'
import { LANGUAGES } from '@/lib/domain/content/content'
import { guardsOffWords } from '@/lib/i18n/agent/guards-off'

export const LAUNCHER_FILE = 'lehrgeld.sh'

const GONE_NOTICE = JSON.stringify({
  systemMessage: LANGUAGES.map((language) => guardsOffWords[language].gone).join(' / '),
})

export interface Installation {
  node: string
  cli: string
  home: string
  /** The home folder of the user who ran `setup`. */
  user: string
}

export function installation(): Installation {
  return { node: process.execPath, cli: ownProgram(), home: lehrgeldHome(), user: homedir() }
}

/** The script that is itself on the PATH must not look there: it would find itself, for ever. */
export function launcherScript({ node, cli, home, user }: Installation, isOnPath = false): string {
  const fromPath = isOnPath ? '' : 'command -v lehrgeld >/dev/null && exec lehrgeld "$@"\n'
  return `#!/bin/sh
# Written by "lehrgeld setup". Starts what it found then, or else what the PATH has now.
node=${quoted(node)}
cli=${quoted(cli)}
# Another user who shares the coding agent's settings has a store of their own.
[ "$HOME" != ${quoted(user)} ] && [ -f "$HOME/.lehrgeld/lehrgeld.db" ] ||
  [ -n "$LEHRGELD_HOME" ] || export LEHRGELD_HOME=${quoted(home)}
[ -x "$node" ] || node=$(command -v node)
[ -n "$node" ] && [ -f "$cli" ] && exec "$node" "$cli" "$@"
${fromPath}echo 'Lehrgeld or Node.js is no longer where it was. Install it again, then run: lehrgeld setup' >&2
# Claude Code does not show that line, so a session's start says it too.
[ "$*" = hook ] && read -r payload
case $payload in *'"SessionStart"'*) echo ${quoted(GONE_NOTICE)} ;; esac
[ "$1" = hook ]
`
}

export function quoted(text: string): string {
  return `'${text.replaceAll("'", `'\\''`)}'`
}
