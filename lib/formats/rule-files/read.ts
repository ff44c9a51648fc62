// The rule files of coding agents, such as CLAUDE.md, AGENTS.md and Cursor's .mdc, as rows.
import { contentOf, DERIVED_TAG, PRIORITY } from '@/lib/domain/content/content'
import { deriveTriggers } from '@/lib/domain/instructions/derive-triggers'
import { detectLanguage } from '@/lib/domain/language/detect'
import { headline } from '@/lib/domain/learning/recording'
import { redact } from '@/lib/domain/redaction/redact'
import { cut } from '@/lib/domain/text'
import { withoutManagedBlock } from '@/lib/formats/agent-rules'
import { refuseOversizeRuleFile } from '@/lib/formats/input/refusals'
import type { ImportEntry, Reading } from '@/lib/formats/reading'
import { blocksOf } from './blocks'
import { splitFrontMatter } from './front-matter'
import { folderOf, isRuleFile } from './paths'
import { statementsOf, type Statement } from './statements'
import { wordingOf } from './wording'

const MAX_EXCERPT = 200
const BULLET = /^ ?(?:[-*+•]|\d+[.)])[ \t]+\S/m

interface Place {
  file: string
  folder: string
  globs: string[]
}

/**
 * `file` is its path from the repository's root, as far as that is known. Under a name that no agent
 * reads, it counts only if it has bullets and at least half of its statements are rules.
 */
export function readRuleFile(text: string, file: string): Reading | null {
  const title = /^\s*#\s+(\S+)/.exec(text)?.[1] ?? ''
  const isNamed = isRuleFile(file) || isRuleFile(title)
  if (!isNamed && (!BULLET.test(text) || /(?:^|\/)readme[^/]*$/i.test(file))) return null
  refuseOversizeRuleFile(text.length)
  const { globs, body } = splitFrontMatter(withoutManagedBlock(text))
  const blocks = blocksOf(body)
  const prose = blocks.flatMap(function textsIn(block): string[] {
    return block.kind === 'code' ? [] : [block.text, ...block.children.flatMap(textsIn)]
  })
  const statements = statementsOf(blocks, detectLanguage(prose.join(' ')) ?? 'en')
  const rules = statements.filter(({ skipped }) => !skipped)
  const descriptions = statements.filter(({ skipped }) => skipped === 'description')
  if (!isNamed && (rules.length === 0 || rules.length < descriptions.length)) return null

  const place = { file, folder: folderOf(file), globs }
  const rowOf = (statement: Statement) => {
    let entry: ImportEntry | undefined
    return { row: statement.line, read: () => (entry ??= entryOf(statement, place)) }
  }
  return {
    format: 'agent-rules',
    updates: 'source',
    ruleFile: file,
    rows: rules.map(rowOf),
    skipped: statements.flatMap((statement) => {
      const { skipped: reason, text } = statement
      if (!reason) return []
      const excerpt = cut(redact(text.slice(0, 10 * MAX_EXCERPT)).replace(/\s+/g, ' '), MAX_EXCERPT)
      return [{ ...rowOf(statement), reason, excerpt }]
    }),
  }
}

function entryOf(statement: Statement, { file, folder, globs }: Place): ImportEntry {
  const { line, endLine, headings, language, rule, text } = statement
  const scope = globs.map((glob) => inFolder(folder, glob))
  const triggers = deriveTriggers(text, { headings, folder, globs: scope })
  const { commandPatterns, contentPatterns, pathPatterns } = triggers
  const isExact = commandPatterns.length + contentPatterns.length > 0
  const heading = headings.at(-1)
  const content = contentOf({
    language,
    text: { [language]: { rule, mistake: '', correction: text === rule ? '' : text } },
    topic: heading && headline(heading.replaceAll('`', '')),
    appliesTo: scope.length > 0 ? scope : folder ? [`${folder}/**`] : [],
    triggers,
    tags: isExact || pathPatterns.length > 0 ? [DERIVED_TAG] : [],
    // A call has room for few notes. The rule about this very command or code goes first.
    priority: isExact ? PRIORITY.usual : PRIORITY.usual - 1,
  })
  return { content, fingerprint: wordingOf(content), ruleFile: { file, line, endLine } }
}

/** The globs of a nested file start from its folder. */
function inFolder(folder: string, glob: string): string {
  if (!folder || glob.startsWith(`${folder}/`)) return glob
  return glob.includes('/') ? `${folder}/${glob.replace(/^\//, '')}` : `${folder}/**/${glob}`
}
