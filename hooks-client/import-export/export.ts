import { existsSync } from 'node:fs'
import { basename } from 'node:path'
import type { Workspace } from '@/hooks-client/learnings/workspace'
import { readToRewrite } from '@/hooks-client/machine/utf8'
import { historyOf } from '@/hooks-client/store/learnings/history'
import { eachLearning, type Filter } from '@/hooks-client/store/learnings/list'
import type { Language } from '@/lib/domain/content/content'
import type { LearningWithHistory } from '@/lib/domain/learning/changes'
import { scopeOf } from '@/lib/domain/learning/scope'
import { scopesOf } from '@/lib/domain/project'
import { Refusal } from '@/lib/domain/refusal'
import { withManagedBlock } from '@/lib/formats/agent-rules'
import {
  formatTeamFile,
  parseTeamFile,
  toTeamEntry,
  withEntries,
} from '@/lib/formats/cortex/team-file'
import type { ExportFormat } from '@/lib/formats/export-formats'
import { MAX_BYTES } from '@/lib/formats/input/refusals'
import { ownCsv } from '@/lib/formats/lehrgeld/csv-export'
import { ownJson } from '@/lib/formats/lehrgeld/json'
import { markdownDocument } from '@/lib/formats/lehrgeld/markdown'
import { isRuleFile } from '@/lib/formats/rule-files/paths'
import { placeIn } from './sources'
import { passedOn, updatedTeamFile } from './team-entries'

interface ExportOptions {
  format: ExportFormat
  filter: Filter
  language: Language
  /** The file that it goes into. A team file or a rule file that exists there is updated, not replaced. */
  path?: string
  /** The name for the team file's entries. */
  sharedBy: () => string | null
}

/** The export's text, piece by piece. */
export function exportText(
  workspace: Workspace,
  { format, filter, language, path, sharedBy }: ExportOptions,
): Iterable<string> {
  const { store } = workspace
  if (path && format !== 'agents') refuseToReplaceRules(path)
  const learnings = eachLearning(store, filter)
  const existing = (): string => (path && readToRewrite(path)) || ''
  function* withHistory(): Generator<LearningWithHistory> {
    for (const learning of learnings) yield { learning, ...historyOf(store.db, learning.id) }
  }
  switch (format) {
    case 'lehrgeld':
      return ownJson(withHistory())
    case 'csv':
      return ownCsv(learnings, language)
    case 'markdown':
      return markdownDocument([...learnings], language)
    case 'agents': {
      // The file says these already.
      const file = path && placeIn(workspace.checkout, path)
      const others = [...learnings].filter(({ ruleFile }) => !file || ruleFile?.file !== file)
      const rules = passedOn(workspace, others)
      const here = scopesOf(workspace.checkout.project)
      const namesProjects = rules.some((learning) => !here.includes(scopeOf(learning)))
      return [
        withManagedBlock(existing(), basename(path ?? ''), rules, language, { namesProjects }),
      ]
    }
    case 'team': {
      const [file, name] = [parseTeamFile(existing()), sharedBy()]
      if (file.learnings.length > 0) return [formatTeamFile(updatedTeamFile(workspace, file, name))]
      const entries = passedOn(workspace, [...learnings]).map((learning) =>
        toTeamEntry(learning, name),
      )
      return [formatTeamFile(withEntries(file, entries))]
    }
  }
}

/** Whoever forgets `--format agents` must not lose the rules that they wrote. */
function refuseToReplaceRules(path: string): void {
  if (!isRuleFile(basename(path)) || !existsSync(path)) return
  throw new Refusal('invalid', {
    en: `${path} holds your rules, and this format would replace them. Add --format agents to put a block into it.`,
    de: `${path} enthält deine Regeln, und dieses Format würde sie ersetzen. Mit --format agents kommt ein Block dazu.`,
  })
}

/** Passes the text on, and afterwards tells if `import` would refuse it for its size. */
export function* watchingSize(text: Iterable<string>, onOversize: () => void): Generator<string> {
  let bytes = 0
  for (const piece of text) {
    bytes += Buffer.byteLength(piece)
    yield piece
  }
  if (bytes > MAX_BYTES) onOversize()
}
