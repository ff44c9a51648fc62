import type { Language } from '@/lib/domain/content/content'

const READ_AT_MOST = 2000

// Words that both languages have (in, an, so, was, will, also, war, man) are left out.
const GERMAN_WORDS = `der die das den dem des ein eine einen einem einer eines und oder aber nicht
nie niemals immer kein keine keinen keiner mit ohne für fuer von vom vor nach bei beim zu zum zur im
ins auf aus über ueber unter durch gegen statt anstatt sondern nur auch noch schon erst zuerst dann
wenn weil dass ob wie wo wer warum ist sind wird werden wurde hat hab habe haben hast kann kannst
soll sollte sollen muss müssen darf ich du wir ihr sie es mir mich dir uns sich mein dein unser
jede jeden jeder jedem alle alles nichts hier jetzt bitte danke nein ja doch mal mach als um stets
nutzen verwenden benutzen setzen schreiben lassen halten laden lesen testen committen pushen
vermeiden speichern nutze verwende nimm geht passt falsch fehler datei dateien weiter gut neue neuen`
const ENGLISH_WORDS = `the a and or but not never always no with without for of from to on at by
into before after instead than rather only still first then when if because that this these those it
its is are be been were has have had do does don doesn didn isn can should must would i you we they
my your our their each every all any how what why where which who please thanks yes use run keep
avoid prefer make add write check put set wrong works files over as out up new`

const GERMAN_SHAPE =
  /[äöüß]|sch(?!em|ed|ool)|(?:ung|ungen|keit|heit|lich|liche[nmrs]?|ieren|iert|eln|zen|gen|ssen)$/
const ENGLISH_SHAPE = /^(?:th|wh)|(?:ing|ed|ly|ies|ness|ous|ould)$/

let common: Map<string, Language> | undefined

function commonWords(): Map<string, Language> {
  return (common ??= new Map([
    ...GERMAN_WORDS.split(/\s+/).map((word) => [word, 'de'] as const),
    ...ENGLISH_WORDS.split(/\s+/).map((word) => [word, 'en'] as const),
  ]))
}

/** German or English, by common words and word shapes; null where the text does not tell. */
export function detectLanguage(text: string): Language | null {
  const prose = text
    .slice(0, READ_AT_MOST)
    .normalize('NFC')
    .toLowerCase()
    .replace(/`[^`]*`/g, ' ')
    .split(/\s+/)
    .filter((piece) => !/^-|[/\\_=]|\w\.\w/.test(piece))
    .join(' ')
  const votes = { de: 0, en: 0 }
  for (const word of prose.match(/[a-zäöüß]+/g) ?? []) {
    const known = commonWords().get(word)
    if (known) votes[known] += 2
    else if (GERMAN_SHAPE.test(word)) votes.de += 1
    // German developers borrow English terms all the time, so their shape says little.
    else if (ENGLISH_SHAPE.test(word)) votes.en += 0.5
  }
  if (votes.de === votes.en) return null
  return votes.de > votes.en ? 'de' : 'en'
}
