// What a reviewer's comment asks for, or states as a rule.
import { detectLanguage } from '@/lib/domain/language/detect'
import { sentencesOf } from '@/lib/domain/signals/sentences'
import { isStanding } from '@/lib/domain/signals/stated-rule'
import { instructs } from './recognise'

export interface Ask {
  text: string
  /** It is meant for more than this change. */
  isRule: boolean
}

/** Reviewers seldom give orders: "Could you add a test?", "This needs a test". */
const POLITE =
  /\b(?:(?:can|could|would|will) (?:you|we)|let['’]?s|(?:this|it|that) needs|missing|consider|instead of|(?:kannst|könntest|würdest) du|(?:können|könnten|sollten) wir|fehlt|fehlen|braucht|lieber|besser)\b/i
/** "Remove this" comes up everywhere, and teaches nothing. */
const ONLY_POINTS = /^(?:\S+ ){1,4}(?:this|that|it|these|those|them)(?: (?:one|lines?))?\W*$/i
const LABEL = /^[*[(]*(?:nit(?:pick)?|minor|suggestion|issue|optional)(?: \([\w-]+\))?[*\]):,]+ /gim
/** The page does not show these, so nobody has read them. */
const HIDDEN = /<!--[^]*?(?:-->|$)|(?![\n\t])[\p{Cc}\p{Cf}]/gu
const MENTIONS = /^(?:@[\w/-]+[,:]? )+/gm

/** Quoted lines, code and suggested changes are left out. */
export function asksIn(comment: string): Ask[] {
  const visible = comment.replace(HIDDEN, '').replace(MENTIONS, '').replace(LABEL, '')
  return sentencesOf(visible).flatMap((sentence) => {
    const { text } = sentence
    if (ONLY_POINTS.test(text)) return []
    const isRule = isStanding(sentence)
    const asks = isRule || POLITE.test(text) || instructs(text, detectLanguage(text) ?? 'en')
    return asks ? [{ text, isRule }] : []
  })
}
