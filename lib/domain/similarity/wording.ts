/** The words that give a rule its shape, folded, in German and English. */

import { listedWords } from '@/lib/domain/words/lists'
import shapes from '@/lib/domain/words/rule-shapes.json' with { type: 'json' }

export const NEGATES = new Set(listedWords(shapes.negates))

/** They rule a thing out as firmly as a negation. */
export const FORBIDS =
  /^(?:avoid(?:s|ed|ing)?|forbid(?:s|den)?|prohibit(?:s|ed)?|ban(?:s|ned)?|disallow(?:s|ed)?|discouraged|refrain|stop|unnecessary|(?:ver)?meiden?|vermieden|verbieten?|verboten|untersag(?:t|en)|verzichten?|verzichtet|tabu|unzulaessig|unerwuenscht|unterlassen?|unnoetig)$/

/** They do away with a thing: the opposite of keeping it, but not of everything else done to it. */
export const REMOVES =
  /^(?:remov(?:e[sd]?|ing)|delet(?:e[sd]?|ing)|drop(?:s|ped)?|strip(?:s|ped)?|omit(?:s|ted)?|skip(?:s|ped)?|disabl(?:e[sd]?|ing)|deactivated?|exclud(?:e[sd]?|ing)|ignor(?:e[sd]?|ing)|hid(?:e|es|den)|reject(?:s|ed)?|den(?:y|ied)|blocked|suppress(?:ed)?|discard(?:ed)?|prevent|off|entfern(?:en?|t)|loeschen?|geloescht|weg(?:ge)?lassen|auslassen|ueberspringen?|uebersprungen|deaktivier(?:en?|t)|(?:ab|aus)(?:ge)?schalte[nt]|ausschliessen|ausgeschlossen|ignorier(?:en?|t)|aus(?:ge)?blende[nt]|verbergen?|versteck(?:en?|t)|ablehnen|abgelehnt|blockier(?:en?|t)|sperren|gesperrt|unterdrueck(?:en?|t)|verwerfen|verhindern?)$/

/** The opposite of the last two. */
export const ADMITS =
  /^(?:keep(?:s|ing)?|kept|retain(?:ed)?|preserved?|allow(?:s|ed)?|permit(?:s|ted)?|enabl(?:e[sd]?|ing)|activated?|show[sn]?|display(?:s|ed)?|accept(?:s|ed|able)?|fine|welcome|(?:bei)?behalten?|aufbewahren|aufheben|erlaub(?:en?|t)|zulassen|zulaessig|gestattet|aktivier(?:en?|t)|(?:ein|an)(?:ge)?schalte[nt]|(?:an)?zeigen?|angezeigt|ein(?:ge)?blende[nt]|akzeptier(?:en?|t)|annehmen|erwuenscht)$/

/** They ask for a thing to be there, and so are the opposite of removing it too. */
export const DEMANDS =
  /^(?:includ(?:e[sd]?|ing)|require[sd]?|add(?:s|ed)?|mandatory|compulsory|hinzufuegen|erforderlich|pflicht|pflichtfeld|verpflichtend|obligatorisch)$/

/** They carry no subject: "use", "make sure", "approach". */
export const FILLER =
  /^(?:us(?:e[sd]?|ing)|writ(?:e|es|ing|ten)|mak(?:e|es|ing)|made|put|set|sets|giv(?:e|es|en)|take|follows?|prefer(?:red|s)?|ensure|provide[sd]?|contains?|appl(?:y|ies)|call(?:s|ed)?|run(?:s|ning)?|execute[sd]?|stays?|remains?|belongs?|lives?|place[sd]?|leave|carry|comes?|stick|try|approach|format|style|directly|consistently|exclusively|everywhere|anywhere|verwende[nt]?|(?:be|ge)?nutz(?:en?|t)|nimm|nehmen|schreib(?:en?|t)?|geschrieben|mach(?:en?|t)?|(?:ein|ge)?setz(?:en?|t)?|bekomm(?:en|t)|erhalten|erhaelt|enthalten|enthaelt|halten?|bleib(?:en|t)|lieg(?:en|t)|(?:ab)?legen?|erfolg(?:en|t)|(?:aus|durch)(?:ge)?fuehr(?:en?|t)|fuehre|laufen|laeuft|einbinden|eingebunden|angeben|angegeben|versehen|verfass(?:en?|t)|fass|formulier(?:en?|t)|bevorzug(?:en?|t)|lieber|benoetig(?:en|t)|grundsaetzlich|generell|unbedingt|direkt|jeweils|betraegt|gilt|gelten|am|im|an)$/

/** What follows is a condition; a negation in it says nothing about the rule itself. */
export const CONDITION = new Set(listedWords(shapes.condition))

/** What a word such as "before" makes of the word after it. */
export const ROLES = new Map(
  Object.entries({
    before: 'before vor bevor vorm ehe then dann danach',
    after: 'after nach nachdem',
    from: 'from von vom aus',
    to: 'to into zu zum zur ins',
  }).flatMap(([role, markers]) => markers.split(' ').map((marker) => [marker, role] as const)),
)

/** After these comes the answer to "where" or "how", and a rule has room for one answer only. */
export const INTRODUCES_CHOICE = new Set(listedWords(shapes.introducesChoice))

export const NARROWS = new Set(listedWords(shapes.narrows))
export const WIDENS = new Set(listedWords(shapes.widens))

export const ARTICLES = new Set(listedWords(shapes.articles))

const MORE =
  'more|longer|larger|bigger|greater|higher|older|deeper|mehr|laenger|groesser|hoeher|aelter|tiefer'
const LESS = 'less|fewer|shorter|smaller|lower|weniger|kuerzer|kleiner|niedriger'
const NO = String.raw`\b(?:not|no|never|nicht|nie|niemals|kein\w{0,2})\b`

/** Turns of phrase, each brought to the one form that the reader of a rule knows. */
export const REWRITES: [RegExp, string][] = [
  [/n['’]t\b|(?<=\bdo)nt\b|(?<=\bcan)not\b/g, ' not'],
  [/['’]s\b|\bwon(?= not)/g, ''],
  [
    /(?<=\w.{8})\b(?:because|since|so that|otherwise|weil|damit|sonst|denn)\b.*|, (?:da|as|so|um) .*| so (?=the|it|they|we|you|no).*/g,
    '',
  ],
  [
    /\b(?:not|never) forget\b|\bvergiss (?:nicht|nie)\b|\b(?:nicht|nie) vergessen\b|\bnot only\b|\bnicht nur\b/g,
    '',
  ],
  [
    /\bnot used\b|\bnicht (?:mehr )?(?:benutzt|genutzt|verwendet)(?:e[mnr]?\b|(?= werden| wird))/g,
    'unused',
  ],
  [/\b(?:incl\w*|inkl\w*|with|mit)\.? (?:vat|tax|mwst|mehrwertsteuer|umsatzsteuer)\b/g, 'brutto'],
  [
    /\b(?:excl\w*|exkl\w*|without|ohne|zzgl|zuzueglich)\.? (?:vat|tax|mwst|mehrwertsteuer|umsatzsteuer)\b/g,
    'netto',
  ],
  [/\b(brutto|netto)(?=\w)/g, '$1 '],
  [
    new RegExp(
      `${NO}([^,;]*?)\\b(?:(?:${MORE}) (?:than|als)|exceeds?|(?:over|ueber|above)(?= \\d))`,
      'g',
    ),
    '$1 maximum',
  ],
  [
    new RegExp(`${NO}([^,;]*?)\\b(?:(?:${LESS}) (?:than|als)|(?:under|unter|below)(?= \\d))`, 'g'),
    '$1 minimum',
  ],
  [new RegExp(`${NO}([^,;]*?)\\bueberschreiten`, 'g'), '$1 maximum'],
  [
    new RegExp(
      `\\b(?:at most|hoechstens|spaetestens|(?:${LESS}) (?:than|als)|or (?:${LESS})|(?:up to|bis zu|under|unter|below|within)(?= \\d))`,
      'g',
    ),
    'maximum',
  ],
  [
    new RegExp(
      `\\b(?:at least|mindestens|wenigstens|(?:${MORE}) (?:than|als)|or (?:${MORE}))`,
      'g',
    ),
    'minimum',
  ],
  [
    /\b(?:limit(?:ed)?|cap(?:ped)?|begrenz(?:en?|t)|beschraenk(?:en?|t))\b(?=.*\d)|\b(?:begrenz|beschraenk)(?:en|t)\b(?<=\d.*)/g,
    'maximum',
  ],
  [/\breplace (.+?) (?:with|by) /g, 'not $1, '],
  [/\b(\w+) durch (.+) ersetzen\b/g, ', nicht $1, $2'],
  [
    / (?:over|to) (?<=\b(?:prefer|favou?r|choose)\b.* \w+ )| als (?<=\b(?:lieber|eher)\b.* als )| (?:gegenueber|vor) (?:(?<=\bbevorzug.* \w+ )|(?=.*bevorzug))/g,
    ' instead of ',
  ],
  [/\b(?:rather than|instead of|in place of|anstatt|anstelle(?: von)?|statt)\b/g, ' insteadof '],
  [/\b(?:and|und|but|aber) (?=not\b|never\b|nicht\b|nie\b)|\b(?:sondern|but|aber)\b/g, ', '],
  [
    /\b(?:leave|left) out\b|\b(?:aus|weg|ab)(?=[.!]?$)(?<=\b(?:ist|sind|bleib\w+|schalte|lass|lasse|blende)\b.*\b\w+)/g,
    'omit',
  ],
  [/\b(?:keep|stays?|kept)\b(.*)\b(?:out of|away from)\b/g, 'never $1 in'],
  [/\b(?:optional|freiwillig)(?=[.!]?$| for | fuer )/g, 'not'],
  [/\bhard[- ]cod/g, 'hardcod'],
  [/\btimes? out\b/g, 'expire'],
  [/^block\b/g, 'reject'],
  [/\bprs\b/g, 'pr'],
  [
    /\bnach links\b|\blinks(?= aus| an| platz|[.!]?$)(?<=\b(?:oben|unten|steht|stehen|immer) links)|\blinks(?= ausricht| platzier| ausgericht)/g,
    'left',
  ],
  [/\bklein (?=(?:ge)?schr)/g, 'klein'],
]
