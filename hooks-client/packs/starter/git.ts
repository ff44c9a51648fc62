import type { StarterEntry } from './entry'

export const GIT: StarterEntry[] = [
  {
    slug: 'git-force-with-lease',
    priority: 9,
    hold: true,
    en: [
      'Push rewritten history with --force-with-lease, not with --force.',
      'A plain force push silently drops the commits that someone else has pushed to the branch meanwhile.',
      'Run `git push --force-with-lease --force-if-includes`. It refuses if the remote has commits that you never had.',
    ],
    de: [
      'Pushe umgeschriebene Historie mit --force-with-lease, nicht mit --force.',
      'Ein einfacher Force-Push verwirft stillschweigend die Commits, die jemand inzwischen auf den Branch gepusht hat.',
      'Führe `git push --force-with-lease --force-if-includes` aus. Es bricht ab, wenn das Remote Commits hat, die du nie hattest.',
    ],
    commandPatterns: [
      String.raw`\bgit\s+push\b(?!.*\s(?:-[a-z]{0,3}n[a-z]{0,3}|--dry-run)(?!\S)).*\s(?:--force|--mirror|-[a-z]{0,3}f[a-z]{0,3}|\+\S+)(?!\S)`,
    ],
    fires: ['git push --force origin main', 'git push origin topic -f', 'git push origin +main'],
    passes: ['git push --force-with-lease', 'git commit -m "never git push --force"'],
  },
  {
    slug: 'git-reset-hard-loses-work',
    priority: 9,
    hold: true,
    en: [
      'Look for uncommitted changes before git reset --hard.',
      'It overwrites every change to a tracked file, those of the user too, and the reflog cannot bring them back.',
      'Check `git status` first. Set changes aside with `git stash`, or use `git reset --keep`, which stops rather than lose any.',
    ],
    de: [
      'Prüfe vor git reset --hard, ob es nicht committete Änderungen gibt.',
      'Es überschreibt jede Änderung an versionierten Dateien, auch die des Nutzers, und das Reflog holt sie nicht zurück.',
      'Sieh zuerst mit `git status` nach. Lege Änderungen mit `git stash` beiseite, oder nimm `git reset --keep`, das lieber abbricht.',
    ],
    commandPatterns: [String.raw`\bgit\s+reset\b.*\s--hard\b`],
    fires: ['git reset --hard HEAD~1', 'git fetch && git reset --hard origin/main'],
    passes: ['git reset --soft HEAD~1', 'echo "git reset --hard"'],
  },
  {
    slug: 'git-clean-preview',
    priority: 9,
    hold: true,
    en: [
      'Preview git clean with -n before you let it delete.',
      'Git has no copy of untracked files. With -x the ignored ones go too, such as .env and local databases.',
      'Run the same command with `-n` added, read the list, and name only the paths that should go.',
    ],
    de: [
      'Sieh dir git clean mit -n an, bevor du es löschen lässt.',
      'Von unversionierten Dateien hat Git keine Kopie. Mit -x verschwinden auch ignorierte, etwa .env und lokale Datenbanken.',
      'Führe denselben Befehl zusätzlich mit `-n` aus, lies die Liste und nenne nur die Pfade, die wegsollen.',
    ],
    commandPatterns: [
      String.raw`\bgit\s+clean\b(?!.*\s(?:-[a-zX]{0,5}n|--dry-run)).*\s(?:-[a-zX]{0,5}f|--force)`,
    ],
    fires: ['git clean -fdx', 'git clean -d --force'],
    passes: ['git clean -nd', 'git clean -fd --dry-run'],
  },
  {
    slug: 'git-restore-loses-work',
    priority: 9,
    hold: true,
    en: [
      'Read the diff of a file before you discard its changes with git restore or git checkout.',
      'Both put the stored version over whatever was edited since, by you or by the user, and git keeps no copy.',
      'Run `git diff -- FILE` first. To be able to go back, set the changes aside with `git stash push -- FILE`.',
    ],
    de: [
      'Lies den Diff einer Datei, bevor du ihre Änderungen mit git restore oder git checkout verwirfst.',
      'Beide legen die gespeicherte Fassung über alles, was du oder der Nutzer seither bearbeitet habt, und Git behält keine Kopie.',
      'Führe zuerst `git diff -- DATEI` aus. Mit `git stash push -- DATEI` legst du die Änderungen beiseite und kannst zurück.',
    ],
    commandPatterns: [
      String.raw`\bgit\s+(?:checkout|switch)\s(?:.*\s)?(?:--force|--discard-changes|-q?f[qb]?)(?!\S)`,
      // A path is told from a branch by `--`, by its form, or by following a commit.
      String.raw`\bgit\s+checkout(?=\s)(?!.*\s(?:-q?[bBpt]|--(?:patch|track|orphan|ours|theirs))(?!\S))(?:[^<>]*\s(?:--\s+(?!\d?>)\S|(?:\.\S*|\S*[*/]|\S+\.(?!x\b)[a-z]{1,5})$)|\s+[\w@]\S*\s+[a-zA-Z_])`,
      String.raw`\bgit\s+restore\s(?!(?:.*\s)?(?:-[ph]|--(?:patch|help|ours|theirs))(?!\S))(?:(?!(?:.*\s)?(?:-q?Sq?|--staged)(?!\S))|(?:.*\s)?(?:-W|--worktree)(?!\S))`,
    ],
    fires: ['git checkout -- src/app.ts', 'git checkout -f main', 'git restore .'],
    passes: ['git checkout -b topic', 'git checkout main', 'git restore --staged src/app.ts'],
  },
  {
    slug: 'git-look-before-dropping',
    priority: 9,
    hold: true,
    en: [
      'See what a stash or an unmerged branch holds before you delete it.',
      'It may be the only copy of that work, and once its name is gone the commits are hard to find again.',
      'Read a stash with `git stash show -p`. Delete a branch with `git branch -d`, which refuses one that is not merged.',
    ],
    de: [
      'Sieh nach, was ein Stash oder ein nicht gemergter Branch enthält, bevor du ihn löschst.',
      'Vielleicht ist es die einzige Kopie dieser Arbeit, und ohne den Namen sind die Commits schwer wiederzufinden.',
      'Lies einen Stash mit `git stash show -p`. Lösche einen Branch mit `git branch -d`; das verweigert nicht gemergte.',
    ],
    commandPatterns: [
      String.raw`\bgit\s+stash\s+(?:drop|clear)(?!\S)`,
      String.raw`\bgit\s+branch(?=\s)(?:.*\s-[fqr]{0,2}D[fqr]{0,2}(?!\S)|(?=.*\s(?:--delete|-[fq]{0,2}d[fq]{0,2})(?!\S)).*\s(?:--force|-[dq]{0,2}f[dq]{0,2})(?!\S))`,
    ],
    fires: ['git stash drop', 'git stash clear', 'git branch -D topic'],
    passes: ['git stash pop', 'git stash show -p', 'git branch -d topic'],
  },
  {
    slug: 'git-stash-untracked',
    priority: 5,
    en: [
      'Add -u to git stash when new files should be set aside too.',
      'A plain stash leaves untracked files in place, so the working tree is not the clean state that it seems to be.',
      'Run `git stash push -u`, and bring everything back with `git stash pop`.',
    ],
    de: [
      'Ergänze git stash um -u, wenn auch neue Dateien beiseitegelegt werden sollen.',
      'Ein einfacher Stash lässt unversionierte Dateien liegen. Der Arbeitsordner ist dann nicht so sauber, wie er wirkt.',
      'Führe `git stash push -u` aus und hole mit `git stash pop` alles zurück.',
    ],
    commandPatterns: [String.raw`\bgit\s+stash(?:\s+push)?$`],
    fires: ['git stash', 'git stash && npm test'],
    passes: ['git stash -u', 'git stash pop', 'git stash list'],
  },
  {
    slug: 'git-keep-the-hooks',
    priority: 7,
    en: [
      'Fix what a git hook objects to instead of skipping it with --no-verify.',
      'The option skips all commit or push checks at once, a scan for secrets included, and the failure turns up later for everyone.',
      "Run the hook's check yourself and mend the cause. Skip a hook only if the user asks for it.",
    ],
    de: [
      'Behebe, was ein Git-Hook bemängelt, statt ihn mit --no-verify zu überspringen.',
      'Die Option überspringt alle Prüfungen beim Commit oder Push, auch die Suche nach Geheimnissen, und der Fehler trifft später alle.',
      'Führe die Prüfung des Hooks selbst aus und behebe die Ursache. Überspringe einen Hook nur, wenn der Nutzer es verlangt.',
    ],
    commandPatterns: [String.raw`\bgit\s+(?:commit|push)\b.*\s--no-verify(?!\S)`],
    fires: ['git commit --no-verify -m wip', 'git push --no-verify'],
    passes: ['git commit -m "Explain why --no-verify is banned"', 'git commit -m wip'],
  },
  {
    slug: 'git-without-a-terminal',
    priority: 5,
    en: [
      'Do not start interactive git commands where nobody can answer them.',
      'Choosing hunks or editing a rebase plan needs a person at a terminal. Without one the command hangs or does nothing.',
      'Stage whole files, or a patch with `git apply --cached`. Script a rebase with `GIT_SEQUENCE_EDITOR=: git rebase -i --autosquash BASE`.',
    ],
    de: [
      'Starte keine interaktiven Git-Befehle, wo niemand antworten kann.',
      'Hunks auswählen oder einen Rebase-Plan bearbeiten braucht einen Menschen am Terminal. Sonst hängt der Befehl oder tut nichts.',
      'Merke ganze Dateien vor, oder einen Patch mit `git apply --cached`. Einen Rebase steuerst du mit `GIT_SEQUENCE_EDITOR=: git rebase -i --autosquash BASE`.',
    ],
    commandPatterns: [
      String.raw`\bgit\s+add\s+(?:-[pi]|--patch|--interactive)(?!\S)`,
      String.raw`\bgit\s+rebase\s+(?:-i|--interactive)\b(?!.*--autosquash)`,
    ],
    fires: ['git add -p', 'git rebase -i HEAD~3'],
    passes: ['git add src/index.ts', 'GIT_SEQUENCE_EDITOR=: git rebase -i --autosquash main'],
  },
]
