// How the host starts Lehrgeld. A desktop app has no PATH to speak of, and an upgrade moves Node.
export const LAUNCHER_FILE = 'lehrgeld.sh'
/** The host puts this folder on the PATH of the agent's shell. */
export const COMMAND_FILE = 'bin/lehrgeld'

export interface Installation {
  node: string
  cli: string
  home: string
}

export interface Launch {
  hook: { command: string; args?: string[] }
  mcp: { command: string; args: string[] }
}

const ROOT = '${CLAUDE_PLUGIN_ROOT}'

export function launchFor({ cli }: Installation, platform = process.platform): Launch {
  // Windows has no shell that is sure to be there, but its programs all see the user's PATH.
  if (platform === 'win32') {
    return {
      hook: { command: 'node', args: [cli, 'hook'] },
      mcp: { command: 'node', args: [cli, 'mcp'] },
    }
  }
  return {
    hook: { command: `/bin/sh "${ROOT}/${LAUNCHER_FILE}" hook` },
    mcp: { command: '/bin/sh', args: [`${ROOT}/${LAUNCHER_FILE}`, 'mcp'] },
  }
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
