// Finds the stores of the systems that Lehrgeld replaces, in their usual places.
import { existsSync, readdirSync, realpathSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import type { Checkout } from '@/hooks-client/machine/checkout'
import { claudeFolder } from '@/hooks-client/hosts/claude-code/wire'

export interface FoundStore {
  system: 'Cortex' | 'learning-db' | 'lessons-learned' | 'skill-creator'
  path: string
}

/** The team file is not among them, since every session reads it anyway. */
export function findStores({ root }: Checkout): FoundStore[] {
  const learningDb = process.env.CLAUDE_LEARNING_DIR || join(claudeFolder(), 'learning')
  const places: [FoundStore['system'], string[]][] = [
    // The knowledge base is a rough copy of the database, and the manifest one of lessons.db.
    [
      'Cortex',
      firstOf(join(homedir(), '.claude-learnings', 'learnings.db'), cortexKnowledgeBase(root)),
    ],
    ['learning-db', [join(learningDb, 'learning.db'), join(learningDb, 'patterns.db')]],
    ['learning-db', [claudeFolder(), root].map((folder) => join(folder, 'retro', 'L2'))],
    ['lessons-learned', lessonsLearned()],
    ['skill-creator', [join(root, '.planning', 'patterns', 'feedback.jsonl')]],
  ]
  const found = places.flatMap(([system, paths]) =>
    paths.filter(existsSync).map((path) => ({ system, path })),
  )
  return [...new Map(found.map((store) => [realpathSync(store.path), store])).values()]
}

/** We write that file too, so it counts only beside Cortex's own mark. */
function cortexKnowledgeBase(root: string): string | undefined {
  return existsSync(join(root, '.claude-template.json'))
    ? join(root, '.claude', 'knowledge-base.md')
    : undefined
}

/** It keeps its data inside its plugin's folder, one for each installed version. */
function lessonsLearned(): string[] {
  const { LESSONS_DB_PATH, LESSONS_MANIFEST_PATH, LESSONS_DATA_DIR } = process.env
  const plugins = join(claudeFolder(), 'plugins')
  const cached = foldersIn(join(plugins, 'cache')).flatMap((market) =>
    foldersIn(join(market, 'lessons-learned')),
  )
  const installed = [
    ...cached,
    join(plugins, 'marketplaces', 'lessons-learned'),
    join(plugins, 'lessons-learned'),
    join(homedir(), 'lessons-learned'),
  ]
  const folders = [
    ...(LESSONS_DATA_DIR ? [LESSONS_DATA_DIR] : []),
    ...installed.map((plugin) => join(plugin, 'data')),
  ]
  const named = (name: string): string[] => folders.map((folder) => join(folder, name))
  return firstOf(
    LESSONS_DB_PATH,
    ...named('lessons.db'),
    LESSONS_MANIFEST_PATH,
    ...named('lesson-manifest.json'),
  )
}

function firstOf(...paths: (string | undefined)[]): string[] {
  return paths.filter((path): path is string => !!path && existsSync(path)).slice(0, 1)
}

/** The highest version first. */
function foldersIn(folder: string): string[] {
  try {
    return readdirSync(folder)
      .sort((a, b) => b.localeCompare(a, 'en', { numeric: true }))
      .map((name) => join(folder, name))
  } catch {
    return []
  }
}
