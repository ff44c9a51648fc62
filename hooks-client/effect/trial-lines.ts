import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { withheldLines } from '@/hooks-client/learnings/withheld'
import type { Workspace } from '@/hooks-client/learnings/workspace'
import type { Content, Language } from '@/lib/domain/content/content'
import { flawsOf } from '@/lib/domain/effect/flaws'
import { isBroad } from '@/lib/domain/effect/replay'
import type { Learning } from '@/lib/domain/learning/learning'
import { namedPaths } from '@/lib/domain/triggers/applies-to'
import { replayWords } from '@/lib/i18n/effect/replay'
import { replayHere } from './replay'

export function flawLines(content: Content, language: Language): string[] {
  return flawsOf(content).map(({ kind, sample }) => replayWords[language].flaws[kind](sample))
}

/** A mistyped or renamed folder in `appliesTo` switches a learning off, and nothing else would say so. */
export function missingPathLines(
  { checkout, language }: Workspace & { language: Language },
  { project, content }: Pick<Learning, 'project' | 'content'>,
): string[] {
  if (!content.appliesTo || project !== checkout.project.name) return []
  return namedPaths(content.appliesTo)
    .filter((path) => !existsSync(join(checkout.root, path)))
    .map(replayWords[language].missingPath)
}

/** What the user should know about a learning before approving it. Often nothing. */
export function trialLines(
  workspace: Workspace & { language: Language },
  learning: Learning,
  content: Content = learning.content,
): string[] {
  const words = replayWords[workspace.language]
  const found = replayHere(workspace, learning, content)
  return [
    ...withheldLines(workspace, learning).map((line) => `⚠ ${line}`),
    ...flawLines(content, workspace.language).map((line) => `⚠ ${line}`),
    ...missingPathLines(workspace, { ...learning, content }).map((line) => `⚠ ${line}`),
    ...(found === 'tooSlow' ? [`⚠ ${words.tooSlow}`] : []),
    ...(typeof found === 'string'
      ? []
      : [words.here(found), ...(isBroad(found) ? [words.broad] : [])]),
  ]
}
