import js from '@eslint/js'
import reactHooks from 'eslint-plugin-react-hooks'
import tseslint from 'typescript-eslint'
import { folderOrder } from './scripts/folder-order.mjs'

const TESTS = ['**/*.test.{ts,tsx}', '**/*.test-d.ts', '**/testing/**']
const LAYERS = {
  'lib/domain': [],
  'lib/i18n': [],
  'lib/protocol': ['lib/domain'],
  'lib/network': ['lib/domain'],
  'lib/formats': ['lib/domain', 'lib/i18n'],
  'lib/server': ['lib/domain', 'lib/protocol', 'lib/network', 'lib/formats', 'lib/i18n'],
  app: ['lib/domain', 'lib/protocol', 'lib/formats', 'lib/i18n', 'lib/server'],
  'hooks-client': ['lib/domain', 'lib/protocol', 'lib/network', 'lib/formats', 'lib/i18n'],
}
const TOOLING = ['scripts', 'bench', 'e2e']

/** The import rules of docs/architecture.md for one layer. */
function importRules(layer, allowed) {
  const closed = [...Object.keys(LAYERS), ...TOOLING].filter(
    (other) => other !== layer && !allowed.includes(other),
  )
  const patterns = [
    {
      regex: `^@/(${closed.join('|')})(/|$)`,
      message: `${layer} may import ${allowed.join(', ') || 'nothing of ours'}.`,
    },
    { regex: '^\\.\\./\\.\\./', message: 'Import from further away with "@/".' },
    {
      regex: '^\\.\\./(lib|app|hooks-client|domain|protocol|network|formats|i18n|server)(/|$)',
      message: 'Import another layer with "@/".',
    },
  ]
  if (layer !== 'lib/server') {
    patterns.push({
      regex: '^(@prisma/|@libsql/client|@/lib/server/db/generated)',
      message: 'Only lib/server uses Prisma.',
    })
  }
  if (layer === 'lib/domain') {
    patterns.push({
      regex: '^(libsql|(node:)?(fs|os|net|http|https|child_process)(/|$))',
      message: 'The domain is pure.',
    })
  }
  return {
    files: [`${layer}/**/*.{ts,tsx}`],
    ignores: TESTS,
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  }
}

export default tseslint.config(
  {
    ignores: [
      '.next',
      '.cache',
      'dist',
      'test-results',
      'playwright-report',
      'next-env.d.ts',
      'lib/server/db/generated',
    ],
  },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    rules: {
      'no-undef': 'off',
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
    },
  },
  { files: ['app/**/*.{ts,tsx}'], ...reactHooks.configs.flat.recommended },
  ...Object.entries(LAYERS).map(([layer, allowed]) => importRules(layer, allowed)),
  {
    files: ['{lib,hooks-client}/**/*.ts'],
    ignores: TESTS,
    plugins: { lehrgeld: { rules: { 'folder-order': folderOrder } } },
    rules: { 'lehrgeld/folder-order': 'error' },
  },
  {
    files: ['hooks-client/**/*.ts'],
    ignores: [...TESTS, 'hooks-client/store/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: String.raw`:matches(Literal[value=/^(SELECT|INSERT|UPDATE|DELETE|PRAGMA|WHERE|INDEXED) /], TemplateElement[value.raw=/^\s*(SELECT|INSERT|UPDATE|DELETE|PRAGMA|WHERE|INDEXED) /])`,
          message: 'SQL belongs in hooks-client/store.',
        },
      ],
    },
  },
  {
    files: ['lib/domain/**/*.ts'],
    ignores: TESTS,
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            "NewExpression[callee.name='Date'][arguments.length=0], MemberExpression[object.name='Date'][property.name='now'], MemberExpression[object.name='Math'][property.name='random']",
          message: 'In the domain, time and randomness are parameters.',
        },
      ],
    },
  },
)
