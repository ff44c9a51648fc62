import { auditLearnings } from './tools/audit'
import { scanTranscripts, updatePacks } from './tools/commands'
import { manageLearning } from './tools/manage'
import { overrideGuardOnce } from './tools/override'
import { recentLearnings } from './tools/recent'
import { saveLearning } from './tools/save'
import { searchLearnings } from './tools/search'
import { showLearning } from './tools/show'
import { skillEvidence, suggestRefinement } from './tools/skills'
import { tidyLearnings } from './tools/tidy'
import type { Tool } from './tools/tool'
import { translateLearning } from './tools/translate'

/** The agent may call these unasked, so one that decides anything must use the dialog,
 * and name the command that does the same where there is none. */
export const TOOLS: Tool[] = [
  saveLearning,
  searchLearnings,
  recentLearnings,
  showLearning,
  auditLearnings,
  translateLearning,
  tidyLearnings,
  manageLearning,
  overrideGuardOnce,
  skillEvidence,
  suggestRefinement,
  scanTranscripts,
  updatePacks,
]
