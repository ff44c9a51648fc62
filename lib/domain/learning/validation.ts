import { canBlock, hasTriggers, type Content } from '@/lib/domain/content/content'
import { stringsIn } from '@/lib/domain/content/fields'
import { styleProblems, translationProblems, type Problem } from '@/lib/domain/content/style'
import { inBothLanguages, Refusal, type Sentence } from '@/lib/domain/refusal'
import { cannotMatch, checkExamples, isProse, patternProblem } from '@/lib/domain/triggers/check'
import { redactedTrigger, withoutSecrets } from './trigger-secrets'

// Control, zero-width, direction and tag characters. A joiner between two emoji is no hiding place.
const HIDDEN =
  /(?![\t\n\r])\p{Cc}|(?!\u200d)\p{Cf}|[\u{E0100}-\u{E01EF}\u115f\u1160\u3164\uffa0]|(?<![\p{Extended_Pictographic}\p{Emoji_Modifier}]\ufe0f?)\u200d|\u200d(?!\p{Extended_Pictographic})/u

const OUTSIDE_THE_REPOSITORY =
  /^(?:~[\\/]|[a-z]:[\\/]|\/(?:home|Users)\/)|(?:^|[\\/])\.\.(?:[\\/]|$)/i

/** All problems of new content. For an edit (`before`), only the problems that it adds. */
export function problemsOf(content: Content, before?: Content): Problem[] {
  const all = (of: Content): Problem[] => [
    ...styleProblems(of),
    ...translationProblems(of),
    ...safetyProblems(of),
    ...triggerProblems(of),
  ]
  const key = ({ field, value }: Problem): string => `${field}:${value}`
  const old = new Set(before ? all(before).map(key) : [])
  return all(content).filter((problem) => !old.has(key(problem)))
}

/** Problems that are refused everywhere, even in an import: hidden characters and unusable patterns. */
export function safetyProblems(content: Content): Problem[] {
  const hidden = stringsIn(content, '').flatMap(([field, value]) => {
    const found = HIDDEN.exec(value)?.[0].codePointAt(0)
    if (found === undefined) return []
    const code = `U+${found.toString(16).toUpperCase().padStart(4, '0')}`
    const sentence = {
      en: `The text holds a hidden or direction-changing character (${code}). Remove it.`,
      de: `Der Text enthält ein unsichtbares oder richtungsänderndes Zeichen (${code}). Entferne es.`,
    }
    return [{ field, value, sentence }]
  })
  const broken = (['commandPatterns', 'contentPatterns'] as const).flatMap((list) =>
    content.triggers[list].flatMap((value) => {
      const cause = patternProblem(value)
      if (!cause) return []
      const sentence = {
        en: `The pattern "${value}" is not a valid regular expression: ${cause}`,
        de: `Das Muster „${value}“ ist kein gültiger regulärer Ausdruck: ${cause}`,
      }
      return [{ field: `triggers.${list}`, value, sentence }]
    }),
  )
  const outside = (content.appliesTo ?? [])
    .filter((glob) => OUTSIDE_THE_REPOSITORY.test(glob))
    .map((value) => ({
      field: 'appliesTo',
      value,
      sentence: {
        en: `"${value}" lies outside the repository. Write it from the repository's root, as in apps/web/**.`,
        de: `„${value}“ liegt außerhalb des Repositorys. Schreibe den Pfad ab dessen Wurzel, etwa apps/web/**.`,
      },
    }))
  return [...hidden, ...secretProblems(content), ...broken, ...outside]
}

/** The same before and after redaction. */
export function secretProblems(content: Content): Problem[] {
  return stringsIn(withoutSecrets(content.triggers), 'triggers').flatMap(([field, value]) => {
    const text = redactedTrigger(value)
    if (text === null) return []
    const sentence = {
      en: `The trigger "${text}" holds a secret or personal data, which is never stored. Leave that part out, or put a wildcard in its place.`,
      de: `Der Auslöser „${text}“ enthält ein Geheimnis oder persönliche Daten, die nie gespeichert werden. Lass diesen Teil weg oder ersetze ihn durch einen Platzhalter.`,
    }
    return [{ field, value, sentence }]
  })
}

function triggerProblems(content: Content): Problem[] {
  const each = (field: string, values: string[], say: (value: string) => Sentence): Problem[] =>
    values.map((value) => ({ field, value, sentence: say(value) }))
  const { missed, wronglyFired } = hasTriggers(content)
    ? checkExamples(content)
    : { missed: [], wronglyFired: [] }
  return [
    ...each(
      'triggers.commandPatterns',
      content.triggers.commandPatterns.filter(isProse),
      (value) => ({
        en: `The trigger "${value}" is prose. Give the command as it is typed, or a regular expression.`,
        de: `Der Auslöser „${value}“ ist Fließtext. Gib den Befehl so an, wie er getippt wird, oder einen regulären Ausdruck.`,
      }),
    ),
    ...(['commandPatterns', 'contentPatterns'] as const).flatMap((list) =>
      each(`triggers.${list}`, content.triggers[list].filter(cannotMatch), (value) => ({
        en: `The pattern "${value}" can never match: in a regular expression, $ is the end of the line. Write \\$ for a dollar sign.`,
        de: `Das Muster „${value}“ kann nie greifen: In einem regulären Ausdruck ist $ das Zeilenende. Schreibe \\$ für ein Dollarzeichen.`,
      })),
    ),
    ...each('triggers', canBlock(content) && !hasTriggers(content) ? [''] : [], () => ({
      en: 'A guard or a hold needs a trigger, or it could never stop anything. Add one, or make it a hint.',
      de: 'Eine Sperre oder ein Halt braucht einen Auslöser, sonst greift sie nie. Gib einen an, oder mache einen Hinweis daraus.',
    })),
    ...each('examples.fires', missed, (value) => ({
      en: `The triggers must fire on "${value}", but do not.`,
      de: `Die Auslöser müssen bei „${value}“ greifen, tun es aber nicht.`,
    })),
    ...each('examples.passes', wronglyFired, (value) => ({
      en: `The triggers must not fire on "${value}", but do.`,
      de: `Die Auslöser dürfen bei „${value}“ nicht greifen, tun es aber.`,
    })),
  ]
}

export function refuseProblems(problems: Problem[]): void {
  if (problems.length === 0) return
  const lines = (language: keyof Sentence): string =>
    problems.map(({ field, sentence }) => `${field}: ${sentence[language]}`).join('\n')
  throw new Refusal('invalid', inBothLanguages(lines))
}
