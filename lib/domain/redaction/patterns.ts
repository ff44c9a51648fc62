import { COMMAND_CLUE, PASSWORD_ARGUMENT } from './commands'
import { isGivenValue, isRealValue, namesASecret, SECRET_NAME } from './named-values'
import {
  isCardNumber,
  isIban,
  isPersonalAddress,
  isPersonsFolder,
  isPhoneNumber,
} from './personal-data'
import {
  isRandomPassword,
  isRandomSecret,
  looksChosen,
  looksGenerated,
  type Around,
} from './randomness'

export const REDACTED = '[redacted]'

interface SecretPattern {
  /** A cheap test that spares most texts the compiling of `pattern`. */
  clue: RegExp
  /** A second test, which is compiled only after the first has passed. */
  closerClue?: RegExp
  /**
   * Two groups make up the whole match: the lead-in that stays, and the secret. Repetitions are
   * bounded or start at a word's edge, so that the time stays linear.
   */
  pattern: RegExp
  isSecret?: (secret: string, leadIn: string, around: Around) => boolean
}

const NAME_CLUE = /pass|pw|kennwort|secret|token|credential|key|schlüssel|_auth/i
/** A quotation mark, which is escaped in JSON that stands inside a string. */
const QUOTE = String.raw`(?:\\{0,7}["'])`
const QUOTED = String.raw`(?<=\\")[^"\n]{1,500}?(?=\\+")|(?<=")(?:[^"\\\n]|\\.){1,500}(?=")|(?<=')[^'\n]{1,500}(?=')`
/** A comma, semicolon or ampersand belongs to a bare value unless the next name follows it. */
const BARE = String.raw`(?:[^\s"'\x60,;&\\]|\\(?![\\"'nr\s])|[,;&](?![\s"'\x60,;&]|$|[\w. -]{1,40}[=:]))+`
const VALUE = `${QUOTED}|${BARE}`

const isNamedValue: SecretPattern['isSecret'] = (value, leadIn, around) =>
  isRealValue(value) && namesASecret(value, leadIn, around)

const TOKEN_SHAPES = [
  /(?:gh[pousr]|github_pat|npm|hf|gsk|r8|shp(?:at|ss|ca)|do[por]_v1|sbp|sb_secret|whsec|lin_api|ntn|sntry[su]|glsa|dckr_pat|pplx|figd|lgd)_[\w-]{20,}/,
  /(?:sk|gl(?:pat|rt|dt|ptt)|xai|pypi|GOCSPX|tskey|PMAK)-[\w-]{20,}/,
  /[sr]k_(?:live|test)_\w{10,}/,
  /(?:xox[abeoprs]|xapp)-[\w-]{10,}/,
  /(?:AKIA|ASIA)[A-Z0-9]{16}\b/,
  /AIza[\w-]{30,}/,
  /(?:ya29|hvs|SG)\.[\w.-]{30,}/,
  /AGE-SECRET-KEY-\w{40,}/,
  /eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/,
  /\d{8,10}:AA[\w-]{30,}/,
]

const PATTERNS = {
  privateKey: {
    clue: /PRIVATE KEY/,
    // A key that was cut off has no last line, and ends with its last line of Base64.
    pattern:
      /()(-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,6}-----(?:(?:(?!-----)[^]){0,20000}-----END [A-Z ]{1,50}-----|(?:(?:\s|\\[nr]){0,20}[\w+/=]{16,}){0,400}))/g,
  },
  knownToken: {
    clue: /[\w.-]{16}/,
    pattern: new RegExp(
      `()(?<![\\w-])(${TOKEN_SHAPES.map((shape) => shape.source).join('|')})`,
      'g',
    ),
    isSecret: (secret) => /[\dA-Z]/.test(secret) || /[a-z]{20}/.test(secret),
  },
  webhook: {
    clue: /hook/,
    pattern:
      /(hooks\.slack\.com\/\w{1,20}\/|discord(?:app)?\.com\/api\/webhooks\/|webhook\.office\.com\/\w{1,20}\/|hooks\.zapier\.com\/hooks\/catch\/)([\w/@-]{12,})/g,
  },
  urlLogin: {
    clue: /:\/\//,
    pattern:
      /(:\/\/)([^\s:/@]{0,200}:(?:[^\s/]{1,300}|(?!\d+\/|\/)[^\s@]{1,100})|[\w-]{20,300})(?=@[\w[])/g,
    isSecret: (login) => !/^[$<{%*[]/.test(login.slice(login.indexOf(':') + 1)),
  },
  authorization: {
    clue: /bearer|authorization/i,
    pattern:
      /(\bBearer {1,3}|Authorization["']?[:=] {0,3}["']?(?:(?:Basic|Bearer|Token) {1,3})?)([\w.~+/-]{8,}=*)/gi,
    isSecret: (secret, leadIn) =>
      looksGenerated(secret) || (/: *\w+ /.test(leadIn) && isGivenValue(secret, '=')),
  },
  cookie: {
    clue: /cookie:/i,
    pattern: /(\bCookie: {0,3})([\w.-]{1,60}=[^\s$<{"'`][^\n"'`]{7,})/gi,
  },
  namedValue: {
    clue: NAME_CLUE,
    closerClue: /[:=]/,
    pattern: new RegExp(
      String.raw`(${SECRET_NAME}${QUOTE}?\]?(?:: ?str(?:ing)?(?= =))?[ \t]{0,20}(?::=|=>|[:=])[ \t]{0,20}${QUOTE}?)(${VALUE})`,
      'gi',
    ),
    isSecret: (value, leadIn, around) =>
      isGivenValue(value, leadIn) && namesASecret(value, leadIn, around),
  },
  // Kubernetes, ECS, Spring and cloud CLIs give the name in one field and the value in the next.
  nameAndValue: {
    clue: NAME_CLUE,
    closerClue: /value|--body|--secret-string/i,
    pattern: new RegExp(
      String.raw`((?:name|key|secret set)${QUOTE}?[:= ] {0,3}${QUOTE}?[\w./-]{0,60}?${SECRET_NAME}(?:[\s,"'\\]|\\n){1,80}(?:(?:Parameter)?value${QUOTE}? ?[:=] {0,3}|--(?:value|body|secret-string)[ =])${QUOTE}?)(${VALUE})`,
      'gi',
    ),
    isSecret: (value, leadIn, around) =>
      isNamedValue(value, leadIn.replace(/^secret set/i, ''), around),
  },
  element: {
    clue: /<\//,
    pattern: new RegExp(
      String.raw`(<[\w:.-]{0,40}?${SECRET_NAME}(?: [^<>]{0,200})?>\s{0,40}(?:<!\[CDATA\[)?)([^\s<>][^<>\n]{0,500}?)(?=(?:\]\]>)?\s{0,40}<\/)`,
      'gi',
    ),
    isSecret: isNamedValue,
  },
  setting: {
    clue: /\bset(?:x|env)? |ENV |requirepass|masterauth|machine /,
    pattern: new RegExp(
      String.raw`((?:\bconfig(?:ure)? set(?: --?\w{1,20})?|\bENV|\bsetx|\bsetenv|\bset -g?x) [\w./:-]{0,80}?${SECRET_NAME} ${QUOTE}?|(?:^|--)(?:requirepass|masterauth) ${QUOTE}?|\bmachine \S{1,100}\s{1,20}login \S{1,100}\s{1,20}password )(${VALUE})`,
      'gim',
    ),
    isSecret: (value, leadIn, around) =>
      isNamedValue(value, leadIn, around) && (!/^env /.test(leadIn) || looksChosen(value)),
  },
  sql: {
    clue: /identified|password/i,
    pattern:
      /((?:\bIDENTIFIED (?:WITH \w{1,40} )?BY|\b(?:WITH|ENCRYPTED|LOGIN|(?:USER|ROLE) \S{1,60}) PASSWORD(?: ?=)?|= ?PASSWORD ?\()\s{0,20}N?\\?['"])([^'"\n]{1,300}?)(?=\\?['"])/gi,
    // "Identified by 'slug'" is also a sentence.
    isSecret: (secret, leadIn, { before }) =>
      isRealValue(secret) &&
      (!/^[Ii]dentified/.test(leadIn) ||
        /(?:create|alter) user|grant /i.test(before) ||
        looksChosen(secret)),
  },
  oraclePassword: {
    clue: /IDENTIFIED BY/,
    pattern: /(\bIDENTIFIED BY )(?!PASSWORD|VALUES|RANDOM)([^\s'"`;\\]{3,100})/g,
    isSecret: (secret) => isRealValue(secret) && looksGenerated(secret),
  },
  passwordLine: {
    clue: NAME_CLUE,
    closerClue: /(?:passwor[dt]|kennwort):/i,
    // Alone at the end of its line, even a plain word is a value and no sentence.
    pattern: /((?:passwor[dt]|kennwort): {1,3})([^\s"'`]{3,200}[^\s"'`.,;)])(?=\r?\n|$)/gi,
    isSecret: (secret) => isGivenValue(secret, '='),
  },
  namedKey: {
    clue: NAME_CLUE,
    closerClue: /_KEY|(?:key|token|secret|schlüssel) (?:is|lautet)/i,
    pattern:
      /([A-Z]_KEY(?:_[A-Z]{1,12})? ?[=:] ?["']?|(?:[Kk]ey|[Tt]oken|[Ss]ecret|[Ss]chlüssel) (?:ist?|lautet):? ["'`]?)([\w+/=-]{16,})/g,
    isSecret: (secret, leadIn) =>
      looksGenerated(secret) && !/_(?:ID|ARN|NAME|PATH|FILE)\b/.test(leadIn),
  },
  option: {
    clue: NAME_CLUE,
    closerClue: /--/,
    pattern: new RegExp(
      `(--(?:[a-z]{1,20}-)?(?:password|passphrase|token|secret|api-key) ["']?)(${VALUE})`,
      'g',
    ),
    isSecret: (secret, leadIn) => isGivenValue(secret, leadIn.replace(' ', ': ')),
  },
  passwordArgument: {
    clue: COMMAND_CLUE,
    pattern: new RegExp(
      String.raw`((?:${PASSWORD_ARGUMENT})${QUOTE}?)(${QUOTED}|[^\s"'\x60]+)`,
      'g',
    ),
    isSecret: isRealValue,
  },
  // In `docker run -u node:node` the second name is a group, so without curl the value decides.
  userOption: {
    clue: /-u|--user|--auth/,
    pattern: /((?<!\S)(?:-u ?|--(?:user|auth)[ =])["']?[\w.@-]{1,80}:)([^\s"'`]+)/g,
    isSecret: (secret) => isRealValue(secret) && secret.length >= 6 && looksGenerated(secret),
  },
  pipedPassword: {
    clue: /echo|printf/,
    pattern: new RegExp(
      String.raw`(\b(?:echo(?: -n)?|printf(?: ["']?%s(?:\\n)?["']?)?) ${QUOTE}?)(${QUOTED}|[^\s"'\x60|]+)(?=${QUOTE}?[\s\\]{0,20}\|[\s\\]{0,20}(?:[^\n|]|\\\n){0,200}?(?:--password-stdin|--with-token|--passphrase-fd|sudo -k?S|passwd\b|secrets? (?:create|put|set)))`,
      'g',
    ),
    isSecret: isRealValue,
  },
  spokenPassword: {
    clue: NAME_CLUE,
    closerClue: /passwor|kennwort/i,
    pattern:
      /((?:passwor[dt]|kennwort) (?:is|ist|was|war|lautet):? ["'`]?)([^\s"'`]{5,}(?<![.,;)]))/gi,
    isSecret: (secret) => /[\d!#%@]/.test(secret) && isGivenValue(secret, ': '),
  },
  // Whatever stands between the name and the value: `setPassword("…")`, "with password …".
  afterName: {
    clue: NAME_CLUE,
    closerClue: /\d/,
    pattern: new RegExp(
      String.raw`(${SECRET_NAME}(?: (?:to|auf|provided))?(?:[\s"'\x60\\:=,(*|„“]|\\n){1,24})(?=[^\s"'\x60]{0,100}\d)([\w!#%@$*?+-]{7,100})(?![\w/=(]|\.\w)`,
      'gi',
    ),
    isSecret: (value, leadIn, around) => looksChosen(value) && isNamedValue(value, leadIn, around),
  },
  signedUrl: {
    clue: /[?&]/,
    pattern: /([?&](?:sig|signature|X-Amz-Signature|key|code)=)([\w%+/=-]{16,})/gi,
  },
  email: {
    clue: /@/,
    pattern:
      /()(?<![\w.%+À-ſ-]|:\/\/)([\w.%+À-ſ-]{1,64}@(?:[a-z\dÀ-ſ-]{1,63}\.){1,8}[a-z]{2,24})(?![\w-]|(?:\.[\w-]{1,63}){0,8}:[\w/~])/gi,
    isSecret: isPersonalAddress,
  },
  iban: {
    clue: /\b[a-z]{2}\d\d/i,
    pattern:
      /()\b([A-Z]{2}\d\d(?: ?[A-Z\d]{4}){2,7}(?: ?\d{1,3})?|[a-z]{2}\d\d(?: ?\d{4}){3,7}(?: ?\d{1,3})?)\b/g,
    isSecret: isIban,
  },
  paymentCard: {
    clue: /\d{4}[ -]\d{4}/,
    pattern: /()(?<![\w-])([3-6]\d{3}(?:[ -]\d{4}){3})(?![\w-])/g,
    isSecret: isCardNumber,
  },
  phone: {
    clue: /\d{3}|\+\d/,
    pattern:
      /(\b(?:tel(?:efon|ephone)?|phone|mobile?|handy|fax)(?:nummer| number)?\.?:? {0,2}|)(?<![\w.,/+=-])((?:\+[1-9]|\(?0[1-9]|00[1-9])(?:[ ()/-]{0,3}\d){6,14}|(?:\(\d{3}\) ?|\d{3}[-.])\d{3}[-.]\d{4})(?![\w-]|[.:]\d)/gi,
    isSecret: isPhoneNumber,
  },
  homeFolder: {
    clue: /home|users/i,
    pattern:
      /((?<![\w.@~\])}-])(?:\/var|\/mnt\/[a-z]|\/[a-z])?\/(?:home|Users)\/|\b[A-Za-z]:(?:\\{1,2}|\/)[Uu]sers(?:\\{1,2}|\/)|projects\/-(?:home|Users)-)((?<=\\)[\wÀ-ſ.-]{1,40}(?: [\wÀ-ſ.-]{1,40}){1,2}(?=\\)|(?<=-)\w+|[\wÀ-ſ][\wÀ-ſ.-]*(?<!\.))/g,
    isSecret: isPersonsFolder,
  },
  // No list of forms is complete, so these two judge a value by its looks.
  randomPassword: {
    clue: /\w[!#$%&*@^]\w/,
    pattern:
      /()(?<![^\s"'`=:(])(?=[a-z\d]{0,60}[!#$%&*@^])([a-z\d!#$%&*@^?]{12,64})(?![^\s"'`,;).])(?!\.\w)/gi,
    isSecret: isRandomPassword,
  },
  randomValue: {
    clue: /[\dA-Z]/,
    closerClue: /[\w+/-]{10}/,
    pattern: /()(?<![\w+/-])(?=[a-z_/-]{0,200}[\dA-Z])([\w+/-]{10,}(?:={1,2}(?![\w"'$]))?)/g,
    isSecret: (value, _, around) => isRandomSecret(value, around),
  },
} satisfies Record<string, SecretPattern>

export type SecretKind = keyof typeof PATTERNS

/** In the order in which they are applied. testing/samples.ts must hold a sample of each. */
export const SECRET_PATTERNS: Record<SecretKind, SecretPattern> = PATTERNS
