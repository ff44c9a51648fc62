// Tries the project's path and content triggers on what a diff adds. It counts nothing as delivered.
import { join } from 'node:path'
import { knowledgeBaseFile } from '@/hooks-client/learnings/knowledge-base'
import type { Workspace } from '@/hooks-client/learnings/workspace'
import { teamFilePath } from '@/hooks-client/team-file/state'
import { modeBeforeTool } from '@/lib/domain/delivery/moments'
import type { Learning } from '@/lib/domain/learning/learning'
import type { Sentence } from '@/lib/domain/refusal'
import { hitsIn, type Hit } from '@/lib/domain/triggers/added-lines'
import { appliesAt } from '@/lib/domain/triggers/applies-to'
import { markdownText } from '@/lib/formats/markdown-text'
import { isRuleFile } from '@/lib/formats/rule-files/paths'
import { changedFiles, type DiffChoice } from './diff'
import { excuseFor } from './excuses'
import { rulesFor } from './rules'

export interface Finding {
  learning: Learning
  path: string
  line: number
  blocking: boolean
  /** The reason that the line gives for breaking the rule. */
  excuse: string | null
  /** A pattern ran out of time on this file. A guard then blocks, as it does in a hook. */
  timedOut: boolean
}

export interface Check {
  /** By path and line. */
  findings: Finding[]
  files: number
  binaryFiles: number
  lines: number
  unreadable: { name: string; cause?: Sentence }[]
}

export async function check(
  workspace: Workspace,
  choice: DiffChoice,
  minPoints: number,
): Promise<Check> {
  const { checkout } = workspace
  // Lehrgeld writes these files, and they spell out the very things that are looked for.
  const ownFiles = [teamFilePath(checkout), knowledgeBaseFile(checkout.root)]
  const files = (await changedFiles(checkout.root, choice)).map((file) =>
    ownFiles.includes(join(checkout.root, file.path)) ? { ...file, blocks: [] } : file,
  )
  const unreadable: Check['unreadable'] = []
  const rules = rulesFor(workspace, files, (name, cause) => unreadable.push({ name, cause }))
  const hits = hitsIn(files, rules, (rule, { path }) => {
    const learning = rule.learning()
    if (!learning || !modeBeforeTool(learning, minPoints)) return false
    return appliesAt(learning.content.appliesTo, { files: [path.normalize('NFC')], folders: [] })
  })
  const findings = hits
    .filter((hit) => !statesRule(hit, hit.rule.learning()!))
    .map((hit): Finding => {
      const learning = hit.rule.learning()!
      const excuse = excuseFor(hit, learning)
      const blocking = !excuse && modeBeforeTool(learning, minPoints) === 'guard'
      const timedOut = hit.on === 'timeout'
      return { learning, path: hit.file.path, line: hit.line, blocking, excuse, timedOut }
    })
  return {
    findings: findings.sort(
      (a, b) => Number(a.path > b.path) - Number(a.path < b.path) || a.line - b.line,
    ),
    files: files.length,
    binaryFiles: files.filter(({ isBinary }) => isBinary).length,
    lines: files.flatMap(({ blocks }) => blocks).reduce((sum, { lines }) => sum + lines.length, 0),
    unreadable,
  }
}

/** "Never use console.log" in an AGENTS.md does not break that rule. */
function statesRule({ file, line, on }: Hit<unknown>, { content, ruleFile }: Learning): boolean {
  if (on !== 'content' || !isRuleFile(file.path)) return false
  if (ruleFile?.file === file.path) return true
  const written = file.blocks.map(({ start, lines }) => lines[line - start] ?? '').join('')
  return Object.values(content.text).some(({ rule }) => written.includes(markdownText(rule)))
}
