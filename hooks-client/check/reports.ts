// A check's findings for people, for GitHub Actions and as SARIF.
import { oneLine, printable } from '@/hooks-client/terminal/text'
import { textFor, type Language } from '@/lib/domain/content/content'
import type { Learning } from '@/lib/domain/learning/learning'
import { cut } from '@/lib/domain/text'
import { checkWords } from '@/lib/i18n/cli/check'
import { version } from '@/package.json'
import type { Finding } from './check'

/** GitHub's limit for a rule's description. */
const MAX_DESCRIPTION_LENGTH = 1024

function levelOf({ blocking, excuse }: Finding): 'error' | 'warning' | 'note' {
  return blocking ? 'error' : excuse ? 'note' : 'warning'
}

function adviceOf({ content }: Learning, language: Language): string {
  const { rule, correction } = textFor(content, language)
  return [...new Set([rule, content.message ?? correction])].filter(Boolean).join('\n')
}

/** It never quotes the line, which may hold the very secret that a guard looks for. */
function messageOf({ learning, excuse, timedOut }: Finding, language: Language): string {
  const words = checkWords[language]
  if (timedOut) return words.timedOut
  return excuse ? words.excused(excuse) : adviceOf(learning, language)
}

export function asText(findings: Finding[], language: Language): string {
  return findings
    .map((finding) => {
      const { path, line, learning } = finding
      const level = checkWords[language].levels[levelOf(finding)]
      return oneLine(`${path}:${line}: ${level} [${learning.slug}] ${messageOf(finding, language)}`)
    })
    .join('\n')
}

/** A workflow command. The runner decodes `%`, CR and LF everywhere, and `:` and `,` in a property. */
export function annotation(
  level: string,
  properties: Record<string, string | number>,
  message: string,
): string {
  const listed = Object.entries(properties).map(
    ([name, value]) => `${name}=${String(value).replace(/[%\r\n:,]/g, encodeURIComponent)}`,
  )
  return `::${level} ${listed.join(',')}::${printable(message).replace(/[%\n]/g, encodeURIComponent)}`
}

export function asAnnotations(findings: Finding[], language: Language): string {
  return findings
    .map((finding) => {
      const level = levelOf(finding)
      const place = {
        file: finding.path,
        line: finding.line,
        title: `Lehrgeld: ${finding.learning.slug}`,
      }
      return annotation(level === 'note' ? 'notice' : level, place, messageOf(finding, language))
    })
    .join('\n')
}

export function asSarif(findings: Finding[], language: Language): object {
  const learnings = new Map(findings.map(({ learning }) => [learning.slug, learning]))
  const rules = [...learnings].map(([id, learning]) => {
    const advice = adviceOf(learning, language)
    const { rule } = textFor(learning.content, language)
    return {
      id,
      shortDescription: { text: cut(rule, MAX_DESCRIPTION_LENGTH) },
      fullDescription: { text: cut(advice, MAX_DESCRIPTION_LENGTH) },
      help: { text: advice },
    }
  })
  const results = findings.map((finding) => {
    const uri = finding.path.split('/').map(encodeURIComponent).join('/')
    const physicalLocation = { artifactLocation: { uri }, region: { startLine: finding.line } }
    return {
      ruleId: finding.learning.slug,
      level: levelOf(finding),
      // In a result's message, `[text](target)` would be a link.
      message: { text: messageOf(finding, language).replace(/\[([^[\]]*)\](?=\()/g, '\\[$1\\]') },
      locations: [{ physicalLocation }],
      suppressions: finding.excuse ? [{ kind: 'inSource', justification: finding.excuse }] : [],
    }
  })
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [{ tool: { driver: { name: 'Lehrgeld', semanticVersion: version, rules } }, results }],
  }
}
