// Words that name a moment of the work or a kind of file, and the triggers for each.

export interface Occasion {
  /** Tried on the rule's folded text. */
  inRule?: RegExp
  /** Tried on its folded headings, where its own words name no occasion. */
  inHeading?: RegExp
  commands?: string[]
  paths?: string[]
}

const COMMIT = 'git commit\\b'
const OPEN_PULL_REQUEST = '(?:gh pr|glab mr) create\\b'
export const RUN_SCRIPT = '(?:npm|pnpm|yarn|bun|make)(?: run)?'
export const ADD_PACKAGE =
  '(?:(?:npm|pnpm|yarn|bun|pip3?|uv|poetry|cargo|bundle) (?:add|install|i)|go get|composer require)'

/** Of several that fit, the first wins. */
export const MOMENTS: Occasion[] = [
  { inRule: /force[- ]?push/, commands: ['git push\\b.* (?:--force|-f)\\b'] },
  { inRule: /\bamend/, commands: ['git commit\\b.* --amend\\b'] },
  {
    inRule:
      /\b(?:push|commit)\w* (?:\w+ )?(?:to|on|into) (?:the )?`?(?:main|master)\b|\bauf `?(?:main|master)`? (?:push|commit)/,
    commands: ['git push\\b.*[ :](?:main|master)(?!\\S)'],
  },
  {
    inRule:
      /\b(?:before|prior to) (?:\w+ ){0,2}commit|\bcommit[- ](?:messages?|subjects?|nachricht)|conventional commit|co-authored|\b(?:never|not|don't|only|when) (?:\w+ )?commit(?:ting)?\b|\bvor (?:\w+ )?commit|\bcommitten\b/,
    inHeading: /\bcommit/,
    commands: [COMMIT],
  },
  {
    inRule: /\b(?:before|never|not|don't) (?:you )?push(?:ing)?\b|\bvor (?:\w+ )?push|\bpushen\b/,
    commands: ['git push\\b'],
  },
  {
    inRule: /\b(?:create|open|file|creating|opening|filing) (?:an |new )?issues?\b(?! or)/,
    commands: ['gh issue create\\b'],
  },
  {
    inRule:
      /\b(?:before|create|open|creating|opening|preparing|submitting|vor) (?:\w+ ){0,2}(?:prs?|pull requests?)\b|\b(?:pr|pull request)[- ](?:titles?|titel|descriptions?|body|beschreibung)/,
    inHeading: /\b(?:prs?|pull requests?)\b/,
    commands: [OPEN_PULL_REQUEST],
  },
  {
    inRule: /\bbranch[- ]?nam|\bname (?:\w+ )?branch/,
    commands: ['git (?:checkout -b|switch -c)\\b'],
  },
  {
    inRule:
      /\b(?:add|introduc|install)\w* (?:\w+ ){0,2}(?:dependenc(?!y on)|packages|librar)|\bnew dependenc|\bneuen? (?:abhaengigkeit|bibliothek|paket)/,
    inHeading: /\bdependenc|\babhaengigkeit/,
    commands: [`${ADD_PACKAGE} (?:-\\S+ )*[\\w@]`],
    paths: ['package.json', 'pyproject.toml', 'Cargo.toml', 'go.mod', 'Gemfile', 'composer.json'],
  },
  {
    inRule: /\b(?:entire|whole|full) (?:test )?suite|\b(?:ganze|gesamte|komplette) test-?suite/,
    commands: [
      `(?:${RUN_SCRIPT} test|pytest|vitest(?: run)?|cargo (?:test|nextest run)|go test \\./\\.\\.\\.)(?: -\\S+)*$`,
    ],
  },
  {
    inRule: /\b(?:never|not|don't) (?:start|run) (?:the |a )?dev(?:elopment)? server/,
    commands: [`${RUN_SCRIPT} (?:dev|start)\\b`],
  },
  {
    inRule: /\b(?:run|apply|running) (?:\w+ )?migrations?\b/,
    commands: ['(?!git|grep|rg|cat|ls)\\S+ (?:\\S+ ){0,2}(?:db:)?migrate\\b'],
  },
]

/** The first that fits wins here too. */
export const KINDS_OF_FILE: Occasion[] = [
  {
    inRule: /\bgenerated (?:files?|code)|\bgenerierte/,
    paths: ['**/generated/**', '*.generated.*', '*.gen.*'],
  },
  { inRule: /\block ?files?\b/, paths: ['*.lock', '*-lock.*'] },
  { inHeading: /\bchangelog/, paths: ['CHANGELOG*'] },
  { inHeading: /\breadme/, paths: ['README*'] },
  {
    inRule: /\bdocker(?:file| image)/,
    inHeading: /\bdocker/,
    paths: ['Dockerfile*', '*compose*.{yml,yaml}'],
  },
  { inRule: /\bgithub (?:actions|workflows?)\b/, paths: ['.github/workflows/**'] },
  {
    inRule: /\b(?:a|new|existing|database|neue|bestehende) migration/,
    inHeading: /\bmigration(?:s|en)\b/,
    paths: ['**/{migrations,migrate}/**', '*.sql'],
  },
  {
    inRule:
      /\b(?:in|new|write|writing|unit|integration|neue|in den) tests?\b|^tests? (?:should|must|files)|\bmock(?:s|en)?\b|\bassertions\b/,
    inHeading: /\btest/,
    paths: ['**/{test,tests,__tests__,spec,e2e}/**', '*{.,_}{test,spec}.*', 'test_*'],
  },
  { inHeading: /\b(?:docs|documentation|doku\w*)\b/, paths: ['**/docs/**/*.{md,mdx,rst}'] },
]

const EXTENSIONS = {
  typescript: 'ts,tsx',
  javascript: 'js,jsx,mjs',
  react: 'tsx,jsx',
  vue: 'vue',
  python: 'py',
  rust: 'rs',
  go: 'go',
  ruby: 'rb',
  php: 'php',
  java: 'java',
  kotlin: 'kt',
  swift: 'swift',
  css: 'css,scss',
  sql: 'sql',
}

export const LANGUAGES: Occasion[] = Object.entries(EXTENSIONS).map(([name, extensions]) => ({
  inRule: new RegExp(
    `\\b${name}[- ](?:source |doc )?(?:files?|code|dateien|comments)\\b|^(?:in|for) ${name}\\b|^${name}:`,
  ),
  inHeading: new RegExp(`\\b${name}\\b`),
  paths: extensions.split(',').map((extension) => `*.${extension}`),
}))
