// Decides whether the value that stands at a name such as DB_PASSWORD is a secret.
import { isAmong } from '@/lib/domain/words/lists'
import WORDS from '@/lib/domain/words/redaction.json' with { type: 'json' }
import { looksChosen, looksGenerated, type Around } from './randomness'

const isStage = isAmong(WORDS.stages)
const isProperty = isAmong(WORDS.properties)
const isQualifier = isAmong(WORDS.qualifiers)

const SECRET_WORD = String.raw`(?:pass(?:word|wort|wd|phrase|code)|kennwort|(?<![a-z])(?:pwd|pass|pw)(?![a-z])|(?:require|store|key|db)pass|secret|token|credentials?|(?:api|access|secret|private|auth|account|signing|encryption|master|license|app|service|role|subscription)[_ -]?key(?:[_-]?base)?|api-schlüssel|_auth)`
/** The word, and what follows it in the same name, as in DB_PASSWORD_PROD. */
export const SECRET_NAME = String.raw`${SECRET_WORD}[\w-]{0,40}`
const NAME_PARTS = new RegExp(String.raw`(${SECRET_WORD})([\w-]*)`, 'i')

/** `$VAR`, `<token>`, `***`, `process.env.KEY`, `getToken()`: the place of a secret, not one itself. */
const STANDS_FOR_A_VALUE =
  /^(?:\$(?!\d\w?\$)|[<{[(=>/~…\\-]|[a-z]{1,12}\.[a-z]{1,12}\.[a-z]|%\w+%|%[(s]|[*x.]+\W*$|(?:your|dein)[_-][a-z_-]+$|[a-z_][\w.]*[([<]|(?:process|os|import|env|secrets|config|settings|self|this|req|request|user|vars?)\.)/i
const KEYWORD =
  /^(?:true|false|null|none|nil|undefined|string|str|required|optional|include|omit|same-origin|yes|off)\W*$/i
const CONSTANT_NAME = /^[A-Z]+(?:_[A-Z]+)+\W*$/

/** Whether a value in a place that only a secret takes is real, and no placeholder or code. */
export function isRealValue(value: string): boolean {
  if (value.length < 3 || KEYWORD.test(value) || CONSTANT_NAME.test(value)) return false
  return !STANDS_FOR_A_VALUE.test(value.slice(0, 200)) || /^[/-][\w+/=-]{30,}$/.test(value)
}

/** Whether what follows `password=` or `token: ` is a real value, rather than code or a sentence. */
export function isGivenValue(value: string, leadIn: string): boolean {
  if (!isRealValue(value)) return false
  if (/["']$/.test(leadIn) && !/\s/.test(value)) return true
  if (/(?:^|\S)=["']?$/.test(leadIn))
    return !/^(?:password|token|secret|api_?key)\W*$/i.test(value) || /^[A-Z_]+=/.test(leadIn)
  if (/["']$/.test(leadIn)) return /pass/i.test(leadIn) && leadIn.includes('=')
  // `POSTGRES_PASSWORD: postgres` is configuration, "Password: never log it" a sentence.
  if (/^[A-Z_\d]+: *$/.test(leadIn)) return true
  return value.length >= 6 && (looksGenerated(value) || /^\d+$|\w[!#%@^*]+\w/.test(value))
}

/**
 * Whether the name at the start of `leadIn` can hold this value as a secret. TOKEN_URL and max_token
 * only say something about one. With an ending that we do not know, the value decides.
 */
export function namesASecret(value: string, leadIn: string, { before }: Around): boolean {
  const [, word = '', ending = ''] = NAME_PARTS.exec(leadIn) ?? []
  const isPassword = /pass|pw|kennwort/i.test(word)
  const isCount = /^\d{1,9}\W*$/.test(value) && !/["']$/.test(leadIn)
  if (isCount && !(isPassword && value.length >= 4)) return false
  if (isQualifier(wordsOf(/[\w-]*$/.exec(before)?.[0] ?? '').at(-1) ?? '')) return false
  const endings = wordsOf(ending)
  if (endings.some(isProperty)) return false
  if (endings.every(isStage) || looksChosen(value)) return true
  // "tokenizer" is another word, while DB_PASSWORD_REPORTING is still a password.
  return !/^[a-z]/.test(ending) && value.length >= 8 && (isPassword || looksGenerated(value))
}

function wordsOf(name: string): string[] {
  return name.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g)?.map((word) => word.toLowerCase()) ?? []
}
