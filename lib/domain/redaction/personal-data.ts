// Tells personal data from text that only has its shape.
import { isAmong } from '@/lib/domain/words/lists'
import WORDS from '@/lib/domain/words/redaction.json' with { type: 'json' }
import type { Around } from './randomness'

const isServiceAccount = isAmong(WORDS.serviceAccounts)
const isSharedHome = isAmong(WORDS.sharedHomes)
const isPage = isAmong(WORDS.pages)

const ROUTE_BEFORE =
  /\b(?:routen?|url|endpoint|endpunkt|href|get|post|put|patch|delete|page|seite|link|redirect\w*|navigat\w+|navigier\w+|router\.\w+)(?: (?:to|is|ist|auf|nach|zu))?[\s:=("'`]{1,4}$/i
const ROUTE_AFTER = /^[\w/-]*["'`]?[ -](?:route|page|seite|endpoint)\b/i

export function isPersonalAddress(address: string, _: string, { before }: Around): boolean {
  const isNobody = isServiceAccount(address.toLowerCase().replace(/@.*/, ''))
  const isFileOrVersion =
    /@\d+(?:x\.|\.\d)|\.(?:png|jpe?g|svg|webp|[jt]sx?|json|service|timer|patch)$/i.test(address)
  const isMachine = /(?:@openssh|\.gserviceaccount)\.com$/.test(address)
  return !isNobody && !isFileOrVersion && !isMachine && !isLoginArgument(before)
}

/** Whether only options, their values and paths stand between a program such as ssh and here. */
function isLoginArgument(before: string): boolean {
  const call = /(?:^|[^\w.-])(?:(?:auto)?ssh|ssh-copy-id|scp|sftp|rsync|mosh) ([^\n]*)$/.exec(
    before,
  )
  const words = call?.[1]?.split(' ').filter(Boolean)
  return (
    words?.every((word, at) => /^-|\w[@.]\w|\//.test(word) || words[at - 1]?.startsWith('-')) ??
    false
  )
}

/** `/home/anna` names a person, but `/home/dashboard` is a web page. */
export function isPersonsFolder(name: string, leadIn: string, { before, after }: Around): boolean {
  if (isSharedHome(name.toLowerCase()) || isServiceAccount(name.toLowerCase())) return false
  const leadsToAFile = /^[\w/-]*\.\w/.test(after)
  if (!/^\/(?:home|Users)\/$/.test(leadIn)) return true
  if (/^\d+$/.test(name) || isPage(name.toLowerCase().replace(/\..*/, ''))) return false
  return leadsToAFile || !(ROUTE_BEFORE.test(before) || ROUTE_AFTER.test(after))
}

/** By its check digits; a German one also by its length, since a mistyped one is just as private. */
export function isIban(written: string): boolean {
  const iban = written.replaceAll(' ', '').toUpperCase()
  if (/^DE\d{20}$/.test(iban) || /^[A-Z]{2}\d\d(?: \d{4}){3}/.test(written)) return true
  let rest = 0
  for (const character of iban.slice(4) + iban.slice(0, 4)) {
    const value = parseInt(character, 36)
    rest = (rest * (value > 9 ? 100 : 10) + value) % 97
  }
  return iban.length >= 15 && rest === 1
}

export function isCardNumber(written: string): boolean {
  const digits = [...written.replace(/\D/g, '')].map(Number)
  const sum = digits.reduce(
    (total, digit, at) => total + (at % 2 ? digit : ((digit * 2) % 10) + Math.floor(digit / 5)),
    0,
  )
  return sum % 10 === 0
}

/** `label` is a word such as "Tel." before it, or empty. */
export function isPhoneNumber(number: string, label: string): boolean {
  const digits = number.replace(/\D/g, '')
  if (label) return true
  if (number.startsWith('+')) return digits.length >= 9
  if (/^(?:\(\d{3}\) ?|[2-9]\d\d[-.])\d{3}[-.]\d{4}$/.test(number)) return true
  if (/^(?:01[5-7]\d{8,9}|004[139]\d{9,11})$/.test(number)) return true
  // An area code, a gap and a longer block; dates, times and file modes have another rhythm.
  const isModeList = /^0[0-7]{3}(?:[ /]+0[0-7]{3})+$/.test(number)
  return (
    digits.length >= 9 &&
    !isModeList &&
    /^\(?0\d{2,4}[ )/-]+(?:\d{3}|\d\d \d\d \d\d|\d{1,3} \d{3})/.test(number)
  )
}
