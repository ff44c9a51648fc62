// Where coding agents keep their rules, and what a file's place says about its reach.
// The browser imports this file too.

const BY_NAME = /(?:^|\/)(?:(?:claude|agents(?:\.override)?|gemini)\.md|\.cursorrules)$/i
const BY_FOLDER =
  /(?:^|\/)(?:\.(?:claude|cursor)\/rules\/.+\.mdc?|\.github\/(?:copilot-instructions|instructions\/.+\.instructions)\.md)$/i
const BY_NAME_ALONE =
  /(?:^|\/)(?:claude\.local|copilot-instructions)\.md$|\.instructions\.md$|\.mdc$/i
const AGENT_FOLDER = /(?:^|\/)\.(?:claude|cursor|github|gemini|codex)\/.*$/i
/** Folders of other people's code, and hidden ones that no agent reads, such as other worktrees. */
const FOREIGN_FOLDER =
  /(?:^|\/)(?:node_modules|vendor|third_party|site-packages|\.claude\/worktrees|\.(?!(?:claude|cursor|github|gemini)\/)[^/]+)\//

/** Whether a search of a checkout takes this file. Personal files (`CLAUDE.local.md`) stay out. */
export function isTeamRuleFile(path: string): boolean {
  return (BY_NAME.test(path) || BY_FOLDER.test(path)) && !isForeignFolder(path)
}

export function isForeignFolder(path: string): boolean {
  return FOREIGN_FOLDER.test(path)
}

/** Whether a file that the user names is a rule file, whatever it holds. */
export function isRuleFile(path: string): boolean {
  return [BY_NAME, BY_FOLDER, BY_NAME_ALONE].some((pattern) => pattern.test(path))
}

/** The folder that a rule file speaks for: `apps/web` for `apps/web/.cursor/rules/a.mdc`. */
export function folderOf(path: string): string {
  if (!isRuleFile(path)) return ''
  return path.replace(AGENT_FOLDER.test(path) ? AGENT_FOLDER : /(?:^|\/)[^/]*$/, '')
}
