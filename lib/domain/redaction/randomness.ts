// Tells values that a machine generated from words, and from names that are made of words.

const MIN_RANDOM_LENGTH = 16
/** Beside a word such as "key", a shorter value is suspect too. */
const MIN_LENGTH_NEAR_A_NAME = 10

const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i
const HEX = /^(?:0x)?[\da-f]+$/i
const DATE_FORMAT = /^[ydmhstz_-]+$/i
const ULID = /^[0-7][\dA-HJKMNP-TV-Z]{25}$/
/** Checksums, public keys and the ids of well-known APIs are random, but give no access. */
const PUBLIC =
  /^(?:sha\d{1,3}-|AAAA|(?:toolu|call|msg|req|price|prod|cus|sub|evt|pk_live|pk_test)_)/
const LEADS_TO_PUBLIC = /(?:base64,|sha\d{1,3}:|h1:|\b(?:id|nonce)["']? ?[:=] ?["']?)$/i
const NEAR_A_SECRET =
  /(?:key|token|secret|passw|kennwort|credential|zugangsdaten|vault login|schlüssel|geheim|\bauth\b)[^\n]{0,32}$/i
const NAMES_A_HASH =
  /(?:commit|sha\d*|hash|checksum|digest|fingerprint|revision|(?:cache|primary|foreign|sort|partition).key|(?<![a-z])(?:uu)?id)\b[^\n]{0,12}$/i

/** The text on both sides of a match. */
export interface Around {
  before: string
  after: string
}

/** Letters with digits, or long with mixed case: nothing that a person would say. */
export function looksGenerated(word: string): boolean {
  return (
    (/\d/.test(word) && /[a-z]/i.test(word)) || (word.length >= 16 && /[a-z][A-Z]{2}/.test(word))
  )
}

/** What people choose as a password ("Sommer2031!", "s3cr3tpass"), unlike "argon2id" or "OAuth2Client". */
export function looksChosen(word: string): boolean {
  if (word.length < 7 || !/\d/.test(word) || !/[a-z]/i.test(word) || /[./:=(]/.test(word))
    return false
  if (/^(?:sha|aes|rsa|hs|rs|es|ed|base|utf|iso|rfc|cve|x|pbkdf|argon)-?\d/i.test(word))
    return false
  return (
    /[!#%@$]|[a-z]\d{3,4}$|^[a-z]{5,}\d+[a-z]{5,}|[a-z]\d[a-z]{1,3}\d[a-z]/i.test(word) ||
    isJumbled(word)
  )
}

/**
 * The test for a secret of no known form. Commits, checksums and UUIDs look like many keys, so such
 * a value counts only beside a word that announces a secret.
 */
export function isRandomSecret(value: string, { before, after }: Around): boolean {
  if (PUBLIC.test(value) || LEADS_TO_PUBLIC.test(before)) return false
  const isInAddress = /(?::\/\/|\w\.\w+\/)[^\s?"']*$/.test(before + value.slice(0, -1))
  if (isInAddress || /^\.[a-z]{1,5}\b/.test(after)) return false
  const isAnnounced = NEAR_A_SECRET.test(before) && !NAMES_A_HASH.test(before)
  if (UUID.test(value)) return isAnnounced
  const least = isAnnounced ? MIN_LENGTH_NEAR_A_NAME : MIN_RANDOM_LENGTH
  const isRandom = (piece: string): boolean =>
    HEX.test(piece)
      ? isAnnounced && piece.length >= MIN_RANDOM_LENGTH && looksGenerated(piece)
      : piece.length >= least && !ULID.test(piece) && isJumbled(piece)
  // A key may have a prefix of words. Base64 holds separators of its own, so it is judged whole.
  if (!value.includes('/') && value.split(/[_-]/).some(isRandom)) return true
  const isBase64 = isAnnounced && value.length >= 32 && /^[a-z\d]{4,}[/+][a-z\d/+]+=*$/i.test(value)
  return value.length >= 24 && isMixed(value) && !isPath(value) && (isBase64 || isJumbled(value))
}

/** A generated password with symbols. Code and percent-encoded text have symbols too. */
export function isRandomPassword(value: string): boolean {
  return isMixed(value) && !/%[\dA-F]{2}|^\$[A-Z_]{3}|\w@\d/.test(value) && isJumbled(value)
}

function isMixed(value: string): boolean {
  return /[a-z]/.test(value) && /[A-Z]/.test(value) && /\d/.test(value)
}

function isPath(value: string): boolean {
  return value.includes('/') && (/[_-]/.test(value) || /(?:^|\/)[a-z]{3,}\//.test(value))
}

/** Random text changes between upper case, lower case and digits often, and holds few syllables. */
function isJumbled(value: string): boolean {
  if (DATE_FORMAT.test(value)) return false
  const runs = value.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g) ?? []
  const length = runs.join('').length
  const inWords = runs.filter(isWordLike).join('').length
  return runs.length >= Math.max(5, length / 4) && inWords < length * 0.5
}

function isWordLike(run: string): boolean {
  if (/^\d/.test(run)) return run.length >= 6
  const vowels = run.match(/[aeiouy]/gi)?.length ?? 0
  return (
    run.length >= 3 && vowels * 5 >= run.length && !/q[^u]|[jvz][^aeiouy]|[^aeiouy]{5}/i.test(run)
  )
}
