import { phrases } from './sentences'

// Each list has English first, then German.

/** What an agent does while it works, as an order names it. */
export const WORK_VERBS = phrases(`
  use, run, commit, push, merge, rebase, amend, squash, deploy, install, import, test, lint, format,
  ask, tell, explain, answer, reply, respond, write, edit, touch, modify, mock, hardcode, hard code,
  guess, assume, skip, ignore, check, verify, read, follow, prefer, avoid, put, keep, name, document,
  nutz*, benutz*, verwend*, nimm, nehmen, committe*, pushe*, merge*, deploye*, installier*, teste*,
  frag*, nachfragen, antworte*, schreib*, anfassen, fass, mocke*, raten, pruef*, lies, lesen, fuehr*,
  ausfuehren, vermeid*, dokumentier*, sprich, halte*`)

/** Further verbs that open an order; alone, they say nothing about the way of working. */
export const OTHER_VERBS = phrases(`
  add, make, create, do, update, remove, delete, change, start, restart, stop, build, call, give,
  include, leave, let, set, show, try, work, ensure, be, wait, look, go, open, apply, fix, move,
  mach*, erstell*, leg*, lass*, aender*, loesch*, starte*, bau*, gib, sag*, achte*, arbeite*, schau*`)

/** The things of the craft, as against the product's screens and behaviour. */
export const WORK_THINGS = phrases(`
  commit*, push*, branch*, main, master, git, pr, prs, pull request*, worktree*, test*, tdd, lint*,
  build*, deploy*, migration*, dependenc*, package*, import*, comment*, docs, documentation, readme,
  changelog, code, codebase, repo*, types, naming, mock*, fallback*, workaround*, hack*, hardcod*,
  hard cod*, emoji*, em dash*, secret*, logger, logging, script*, director*, folder*, env, venv,
  backward*, npm, pnpm, yarn, bun, pip, uv, docker, sudo, english, german, camelcase, snake case,
  kommentar*, doku*, abhaengigkeit*, paket*, skript*, verzeichnis*, ordner*, englisch*, deutsch*`)

export const ALWAYS = phrases(`
  always, never, ever, at all times, in all cases, by default, in general, generally, as a rule,
  immer, nie, niemals, stets, grundsaetzlich, generell, prinzipiell, ausschliesslich, auf keinen fall`)

/** The same words where they mean something else. */
export const NOT_ALWAYS = phrases(`
  never mind, not always, dont always, as always, immer noch, noch immer, immer wieder, nicht immer,
  immer nur, noch nie, wie immer, auch immer`)

export const EVERY = phrases(`all, every, each, any, alle, jede*`)

export const FROM_NOW_ON = phrases(`
  from now on, from here on, going forward, moving forward, in future, in the future, for future,
  for the future, all future, future sessions, next time, henceforth, until further notice,
  ab jetzt, ab sofort, ab heute, von nun an, von jetzt an, in zukunft, fuer die zukunft, kuenftig*,
  zukuenftig*, naechstes mal, naechste mal, naechsten mal, bis auf weiteres`)

export const ONLY_NOW = phrases(`
  for now, yet, right now, this time, for the moment, today, this one, for this,
  erstmal, erst mal, vorerst, diesmal, noch nicht*, noch kein*, heute`)

export const MAYBE = phrases(`
  might, may, maybe, could, would, will, well, ill, perhaps, vielleicht, eventuell, evtl, koennte*`)

export const MUST = phrases(`
  should, shouldnt, must, mustnt, need to, needs to, have to, has to, supposed to, make sure, ensure,
  want you to, soll*, muss*, muessen, darf*, duerfen, bitte`)

export const BELONGS = phrases(`
  belong*, go in, go into, goes in, goes into, go under, live in, lives in, gehoer*`)

export const FORBIDS = phrases(`
  dont, do not, stop, quit, avoid, no more, you shouldnt, you should not, you must not, you cant,
  you are not allowed, youre not allowed, we shouldnt, we should not, we dont want, i dont want,
  i do not want, kein*, hoer auf, vermeid*, du sollst nicht, du sollst kein*, du darfst nicht,
  du darfst kein*, ich will kein*, ich moechte kein*, wir wollen kein*`)

export const YOU_OR_WE = phrases(`you, youre, we, lets, du, wir`)

/** An occasion that comes again. */
export const WHENEVER = phrases(`
  whenever, every time, everytime, each time, any time, anytime, after each, after every,
  before each, before every, jedes mal, jedesmal, immer wenn, nach jede*, vor jede*, bei jede*`)

export const WHEN = phrases(`when, before, after, wenn, bevor, nachdem, vor dem, beim`)

export const OUR_WAY = phrases(`
  we use, we only use, we dont use, we do not use, we are using, were using, we prefer, we follow,
  we keep, we write, we always, we never, we usually, we dont do, project uses, repo uses,
  codebase uses, our convention*, the convention is, by convention, our standard*, our policy,
  wir nutzen, wir benutzen, wir verwenden, wir arbeiten mit, wir schreiben, nutzen wir,
  benutzen wir, verwenden wir, projekt nutzt, projekt verwendet, unsere konvention*, bei uns gilt`)

export const HERE = phrases(`
  in this project, in this repo*, in this codebase, in our codebase, in our project*, in our team,
  in diesem projekt, in dem projekt, in unserem projekt, in diesem repo*, bei uns`)

export const PREFERS = phrases(`
  i prefer, i always, i never want, i like to, i dont like, i hate, my preference, i want you to always,
  ich bevorzuge, ich mag kein*, ich will immer, ich moechte immer, ich will nie*, ich moechte nie*`)

export const REMINDS = phrases(`
  i told you, ive told you, i have told you, i already told you, i keep telling, how many times,
  you keep forgetting, you always forget, you forgot again, youre supposed to, you are supposed to,
  dir doch gesagt, dir gesagt, dir schon gesagt, schon mal gesagt, wie oft noch, wie oft muss ich,
  wie oft soll ich, du vergisst`)

export const REMEMBER = phrases(`
  remember, memorize, keep in mind, bear in mind, note to self, note for, rule, new rule,
  merk dir, merke, denk dran, denk daran, denke daran, regel, neue regel`)

export const RULE_FILES = phrases(`
  claude md, claudemd, agents md, agent md, gemini md, claude local md, cursorrules, cursor rule*,
  mdc, copilot instructions, your memory, to memory, your instructions, your rules, project rules,
  cursor regel*, projektregel*, deine regeln, deinen regeln, gedaechtnis`)

export const A_RULE = phrases(`
  a rule, a new rule, the rule, that rule, this rule, global rule, existing rule,
  als regel, eine regel, die regel, neue regel`)

export const RECORDS = phrases(`
  add, put, write, record, note, save, document, mention*, specify, update, make, create, remember,
  schreib*, ergaenz*, notier*, speicher*, festhalten, halte, aufnehmen, nimm, trag*, eintragen,
  fueg*, hinzufuegen, erstell*, merk*`)

export const SAYS = phrases(`
  say, says, according to, specified, follow, states, violat*, laut, steht, gemaess, halte dich`)

export const INSTEAD = phrases(
  `instead, rather than, statt, anstatt, stattdessen, anstelle, sondern`,
)

export const USES = phrases(`use, reuse, nutz*, benutz*, verwend*, nimm`)

export const LOOKS = phrases(`
  button*, icon*, color*, colour*, font*, px, padding, margin, width, height, screen, page, modal,
  dialog, menu, tab, tabs, click*, display*, shown, visible, ui, layout, user, users, animation*,
  farbe*, schrift*, breite, hoehe, seite, ansicht, klick*, angezeigt, anzeig*, sichtbar, nutzer,
  benutzer, anwender`)
