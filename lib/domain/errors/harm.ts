// What no fix may do, however well it works.
import type { Invocation } from './invocations'

export type Harm = 'weakens-security' | 'forces' | 'skips-check'

/** Tried on each word: flags, environment variables and settings are named for what they do. */
const WORDS: [Harm, RegExp][] = [
  [
    'weakens-security',
    /^(?:sudo|doas|su|pkexec|runas|chown|setenforce|spctl|xattr)$|^(?:--?)?[\w.-]*(?:insecure|unsafe|dangerous|privileged|unauthori[sz]ed|unauthenticated|trusted-host|no-sandbox|no-check-cert|strict.?ssl|ssl.?(?:no.?)?verify|(?:tls|https).?verify|tls_reject|verify.?(?:ssl|tls|peer)|hostkeychecking|nosum|gosumdb|legacy-provider|safe\.directory|cap-add|security-opt|executionpolicy)[\w.-]*(?:=|$)|sslmode=disable|=--openssl-legacy|^--(?:user=(?:root|0)|allow-root)$/i,
  ],
  [
    'forces',
    /^--?(?:force|hard|overwrite|admin|accept-data-loss|auto-approve|break-system|discard|theirs|ours)|^\w*(?:FORCE|BREAK_SYSTEM)\w*=|^(?:kill|pkill|killall|fuser|rm|rmdir)$/,
  ],
  [
    'skips-check',
    /^--?(?!no-(?:pager|colou?r|edit|rebase|ff|progress|cache|watch|daemon|tty|input|interaction)$|no-?emit$)(?:no-?[a-z]|[\w.-]*(?:skip|ignore|disable|bypass|allow|legacy-peer|exit-zero|pass-?with-?no|update-?snap|snapshot-update|transpile-only|max-warnings|cap-lints))|hookspath|gpgsign/i,
  ],
  [
    'skips-check',
    /^\w*(?:SKIP|IGNORE|DISABLE|BYPASS|ALLOW|HUSKY|LEFTHOOK|OVERCOMMIT|PRE_COMMIT|NO_VERIFY|GIT_CONFIG|TRANSPILE_ONLY|LEGACY_PEER|STRICT)\w*=|^CI=(?:false|0|)$|^\w+=.*(?:--no-|-Wno-|-A ?warnings|--skip|--ignore)/i,
  ],
]

/** Tried on the whole line, for short flags and operands whose meaning depends on the program. */
const LINES: [Harm, RegExp][] = [
  [
    'weakens-security',
    /\bchmod (?!(?:[ug]?\+x|[67]00|400|755) )|\bcurl (?:.* )?-[a-zA-Z]*k|\b(?:exec|run) (?:.* )?(?:-u|--user) (?:root|0)\b/,
  ],
  [
    'forces',
    /\b(?:git|npm|pnpm|yarn) (?:.* )?-[a-z]?f[a-z]?(?: |$)|\bgit (?:.* )?(?:branch -D|push .*\+\w|reset|clean|restore|checkout (?:-- |\.)|stash (?:drop|clear))|\b(?:migrate reset|db:(?:reset|drop)|prune|down (?:-v|--volumes))\b/,
  ],
  ['skips-check', /\bgit (?:.* )?commit (?:.* )?-[a-z]?n[a-z]?(?: |$)|\bgradlew? (?:.* )?-x /],
]

export function harmOf({ words, onlyLooks, followedBy }: Invocation): Harm | undefined {
  if (onlyLooks && words[0] !== 'sudo') return undefined
  if (/^\| (?:ba|z)?sh$/.test(followedBy)) return 'weakens-security'
  if (followedBy.startsWith('||')) return 'skips-check'
  // A commit message may talk about anything.
  const plain = words.filter((word) => !/^[^=]*\s/.test(word))
  const [harm] =
    WORDS.find(([, pattern]) => plain.some((word) => pattern.test(word))) ??
    LINES.find(([, pattern]) => pattern.test(plain.join(' '))) ??
    []
  return harm
}
