// The order of the folders inside a layer, and the ESLint rule that keeps it. A folder imports only
// from those listed after it, so there can be no circle. "." is the layer's own top folder.
import { dirname, join, relative } from 'node:path/posix'

const FOLDER_ORDER = {
  'hooks-client': [
    // Entry points
    'entries commands library mcp mcp/tools mcp/dialogs',
    'hooks hooks/events',
    'hooks/team-file hooks/own-calls hooks/skills hooks/errors hooks/effect hooks/noticing',
    'hooks/delivery hooks/context',
    // Features
    'doctor sync sync/rows sync/operations',
    'check packs packs/starter team-file import-export scan skills effect',
    'learnings',
    'hosts/all hosts/claude-code hosts/codex hosts/copilot hosts/cursor hosts/gemini',
    'hosts/install hosts plugin',
    // The database
    'store/repair store/projects store/sessions store/learnings store/skills store/sync',
    'store store/indexes store/schema store/db',
    'terminal machine',
  ],
  'lib/server': [
    'entry api maintenance demo',
    // Use cases
    'read-api notifications/webhook notifications/mail notifications',
    'import-export sync sync/operations sync/rows projects overview inbox',
    'skills translation learnings devices people',
    'proposals proposals/kinds',
    'settings audit storage runtime access db',
  ],
  'lib/domain': [
    'effect relevance refinement delivery errors proposals team',
    'learning instructions signals  redaction search similarity language',
    'triggers confidence parsing content shell words .',
  ],
  'lib/formats': ['import rule-files cortex lehrgeld lessons-learned toolkit . input'],
}

export const folderOrder = {
  create(context) {
    const file = relative(
      ...[context.cwd, context.filename].map((path) => `/${path.replaceAll('\\', '/')}`),
    )
    const layer = Object.keys(FOLDER_ORDER).find((name) => file.startsWith(`${name}/`))
    if (!layer) return {}
    const order = FOLDER_ORDER[layer].flatMap((line) => line.split(' '))
    const folderOf = (path) => relative(layer, dirname(path)) || '.'

    function check({ source }) {
      const name = source?.value ?? ''
      const target = name.startsWith('.') ? join(dirname(file), name) : name.replace(/^@\//, '')
      if (
        !target.startsWith(`${layer}/`) ||
        target.endsWith('.json') ||
        target.includes('/generated/')
      )
        return
      const [from, to] = [folderOf(file), folderOf(target)]
      const unlisted = [from, to].find((folder) => !order.includes(folder))
      if (unlisted)
        context.report({
          node: source,
          message: `Give ${unlisted}/ a place in scripts/folder-order.mjs.`,
        })
      else if (order.indexOf(to) < order.indexOf(from))
        context.report({
          node: source,
          message: `${from}/ stands below ${to}/ and may not import it.`,
        })
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    }
  },
}
