// The steps that are known to prepare a command, and the failures that each of them explains.
import { causeIn } from './causes'
import { isUnknownToTool } from './failure'
import type { Invocation } from './invocations'

const STYLE_CHECK =
  /^(?:\S*(?:lint|format|fmt|style)\S*|check\S*|cargo (?:fmt|clippy)|go fmt|(?:dotnet|terraform) (?:format|fmt)|prettier|biome|ruff|black|isort|rubocop|pint|php-cs-fixer|pre-commit)(?: |$)|spotless/
const FORMATTER =
  /^(?:(?:cargo |go |terraform |dotnet |mix |ruff )?(?:fmt|format)|black|isort|pint|rustfmt|\S*fix(?::\S+)?)(?: |$)|spotless:?apply/i
const WRITES_FIXES = / (?:--fix|--write|--apply|--autocorrect|-w|-a|-i|fix)(?: |$)/
const ONLY_REPORTS = / (?:--?check|--diff|--dry-run|--verify-no-changes|--test)/
const OTHER_CHECK =
  /^(?:(?:cargo|go|dotnet) )?(?:\S*(?:test|spec|check|build|verify|e2e)\S*|jest|mocha|tsc|mypy|pyright|vet|phpunit|tox|playwright|cypress|mvn|gradle)(?: |$)/

/** It judges the code: tests, linters, type checks and builds. */
export function isCheck({ line }: Invocation): boolean {
  return STYLE_CHECK.test(line) || OTHER_CHECK.test(line)
}

/** A formatter or linter in the mode in which it puts right what it finds. */
export function fixesStyle({ line }: Invocation): boolean {
  if (ONLY_REPORTS.test(line)) return false
  return FORMATTER.test(line) || (STYLE_CHECK.test(line) && WRITES_FIXES.test(line))
}

export function checksStyle(invocation: Invocation): boolean {
  return STYLE_CHECK.test(invocation.line) && !fixesStyle(invocation)
}

/** Such an error often goes away by itself, whatever was done meanwhile. */
export function mayBeLuck(headline: string): boolean {
  if (isUnknownToTool(headline)) return false
  const cause = causeIn(headline)
  if (cause) return cause === 'timeout' || cause === 'connection'
  return /assert|^\W*FAIL|\bexpected\b.*\b(?:got|to be|to equal|received)\b/i.test(headline)
}

type Explains = (headline: string, failed: Invocation[]) => boolean

const anyLastingError: Explains = (headline) => !mayBeLuck(headline)
const after =
  (command: RegExp): Explains =>
  (_, failed) =>
    failed.some(({ name }) => command.test(name))

const PREREQUISITES: [step: RegExp, explains: Explains][] = [
  // Dependencies and tools.
  [
    /^(?:(?:pip|cargo|go|brew|apt|apt-get|gem|bundle|pod|conda|pipenv|pipx|playwright|nvm|asdf|pyenv|tool) )?(?:install|i|ci|add|sync|rebuild)(?: |$)|^(?:yarn|bundle)$|^go (?:get|mod (?:tidy|download|vendor))|^dotnet (?:tool )?restore|^mix deps\.get|^rustup \w+ |^git (?:submodule update|lfs pull)|^terraform init|^helm dep|^corepack |^enable/,
    anyLastingError,
  ],
  // The project's own toolchain and configuration.
  [
    /^(?:source|\.) \S*(?:activate|env\S*|nvm\.sh)$|^(?:nvm|fnm|rbenv|pyenv|sdk) (?:use|shell|local)|^conda activate|^venv|^trust$|^direnv allow|^cp \S+\.(?:example|sample|template|dist) |^gh auth (?:switch|refresh|setup-git)|^aws sso login/,
    anyLastingError,
  ],
  // Generated code, builds and the database's schema.
  [
    /^(?:\S+ )?(?:\S+:)?(?:generate|codegen|typegen|build|compile|migrate|db:(?:prepare|setup|create))(?::\S+)?(?: |$)|^alembic upgrade|^svelte-kit sync|^(?:cargo|go) clean/,
    anyLastingError,
  ],
  // Services.
  [
    /^docker (?:compose )?(?:up|start)|^(?:brew services|systemctl|colima|supabase|minikube|podman machine|pg_ctl) (?:.* )?start|^open -a Docker|^(?:db|services?|docker):(?:up|start)/,
    (headline) =>
      causeIn(headline) === 'connection' || /not running|daemon|can't reach/i.test(headline),
  ],
  [/^chmod /, (headline) => causeIn(headline) === 'permissions'],
  [/^git (?:pull|fetch|rebase (?:origin|upstream)\/)/, after(/^git (?!commit|add)/)],
  [/^git stash(?: push| pop| -u|$)/, after(/^git (?:pull|rebase|merge|checkout|switch)$/)],
  [/^git push/, after(/^gh pr create$/)],
]

export function isPrerequisite(step: Invocation, headline: string, failed: Invocation[]): boolean {
  // A commit or a push runs the style checks in its hooks.
  if (fixesStyle(step))
    return failed.some((each) => checksStyle(each) || /^git (?:commit|push)$/.test(each.name))
  return PREREQUISITES.some(
    ([line, explains]) => line.test(step.line) && explains(headline, failed),
  )
}
