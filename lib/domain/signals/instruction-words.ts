import { phrases } from './sentences'

// Each list has English first, then German.

// Orders

/** What an agent does while it works, as an order names it. */
export const WORK_VERBS = phrases(`
  use, run, commit, push, merge, rebase, amend, squash, deploy, install, import, test, lint,
  format, ask, tell, explain, answer, reply, respond, write, edit, touch, modify, mock, hardcode,
  hard code, guess, assume, skip, ignore, check, verify, read, follow, prefer, avoid, put, keep,
  name, document, using, running, committing, pushing, asking, telling, editing, guessing,
  assuming, apologi*, nutze, nutz, nutzen, benutze*, verwende*, nimm, nehmen, committe*, pushe*,
  mergen, deploye, deployen, installiere*, teste*, frag, frage, fragen, fragst, nachfragen,
  antworte*, schreib*, anfassen, fass, mocke, mocken, raten, pruefe*, lies, lesen, fuehre,
  ausfuehren, vermeid*, dokumentiere*, sprich, halte*`)

/** Further verbs that open an order; alone, they say nothing about the way of working. */
export const OTHER_VERBS = phrases(`
  add, make, create, do, update, remove, delete, change, start, restart, stop, build, call, give,
  include, leave, let, set, show, try, work, ensure, be, wait, look, go, open, apply, fix, move,
  mach*, erstell*, leg*, lass*, aender*, loesch*, starte*, bau*, gib, sag*, achte*, arbeite*,
  schau*`)

/** Words that open a clause and are not the verb of an order. */
export const NOT_VERBS = phrases(`
  i, it, its, this, that, thats, there, theres, is, are, was, were, has, have, does, did, in, on,
  at, of, for, to, from, with, by, as, if, when, whenever, before, after, because, since, now,
  not, all, only, or, like, why, what, how, where, ich, es, das, ist, sind, war, hat, wird,
  werden, kommt, auf, an, bei, mit, von, fuer, wenn, weil, dass, ob, wie, nur, nicht, jetzt, oder,
  immer`)

export const USES = phrases(`use, reuse, nutz*, benutz*, verwend*, nimm`)

export const USES_ONLY = phrases(`only use, use only, nutze nur, benutze nur, verwende nur`)

export const MUST = phrases(`
  should, shouldnt, must, mustnt, need to, needs to, have to, has to, supposed to, make sure,
  ensure, want you to, soll*, muss*, muessen, darf*, duerfen, bitte`)

/** Stronger than "should", with which people also say what they expected to see. */
export const HAS_TO = phrases(`
  must, mustnt, has to be, have to be, need to be, muss, muessen, darf, duerfen`)

/** What the user is forced to do is a complaint. */
export const I_MUST = phrases(`i must, i have to, ich muss, muss ich, muss man, man muss`)

export const WANTS = phrases(`
  i want, we want, id like, i would like, i expect, ich will, ich moechte, will ich, moechte ich,
  wir wollen, wollen wir`)

export const WE_SHOULD = phrases(`
  we should, we must, we need to, you should, you must, you need to, wir sollten, sollten wir,
  wir muessen, muessen wir, du sollst, du solltest, du musst`)

export const SHOULD = phrases(`should, shouldnt, must, soll*`)

export const YOU_MUST = phrases(`
  you should, you must, you need to, you have to, i want you to, make sure you, make sure to,
  be sure to, du sollst, du solltest, du musst, musst du, sollst du, achte darauf`)

export const YOU_OR_WE = phrases(`you, youre, we, lets, du, wir`)

export const FORBIDS = phrases(`
  dont, do not, quit, avoid, no more, no need to, you shouldnt, you should not, you must not,
  you dont need to, you dont have to, you are not allowed to, youre not allowed to, we shouldnt,
  we should not, we must not, lets not, lets avoid, try not to, we dont want, we dont need,
  i dont want you to, i dont want, i do not want, hoer auf, vermeid*, du sollst nicht,
  du sollst kein*, du darfst nicht, du darfst kein*, du brauchst nicht, du musst nicht,
  ich will kein*, ich moechte kein*, wir wollen kein*`)

export const NO = phrases(`no, kein*`)

export const NOT = phrases(`not, nicht`)

export const INSTEAD = phrases(`
  instead, rather than, statt, anstatt, stattdessen, anstelle, sondern`)

// What is spoken of

/** The things of the craft, as against the product's screens and behaviour. */
export const WORK_THINGS = phrases(`
  commit*, push*, branch*, main, master, git, pr, prs, pull request*, worktree*, test*, tdd,
  lint*, build*, deploy*, migration*, schema, dependenc*, package*, import*, comment*, docs,
  documentation, readme, changelog, generated, code, codebase, repo, repos, repository, types,
  naming, function*, variable*, secret*, logger, logging, script*, director*, folder*, env,
  config, dev server, seed*, fixture*, database, db, sql, files, librar*, framework*,
  module*, helper*, endpoints, components, classes, exceptions, error handling, credential*,
  production, prod, terminal, commands, markdown, summar*, datenbank*, dateien, bibliothek*,
  modul*, komponenten, befehle, zusammenfassung*, english, german, camelcase, snake case, kommentar*, doku, dokumentation,
  abhaengigkeit*, paket*, funktion, funktionen, skript*, verzeichnis*, ordner*, englisch*,
  deutsch*`)

export const TOOLS = phrases(`
  npm, npx, pnpm, yarn, bun, pip, uv, poetry, conda, venv, python3, docker, podman, sudo, gh, cli,
  mcp, powershell, bash, wsl, makefile, jest, vitest, pytest, playwright, tailwind, typescript,
  windows, macos, mac, linux, ubuntu, zsh, fish, brew, homebrew, nvm, deno, cargo, gradle, maven,
  ruff, eslint, prettier, biome, mypy, shadcn, prisma`)

/** What teams commonly forbid outright. */
export const SHORTCUTS = phrases(`
  mock*, stub*, fake, dummy, placeholder*, fallback*, workaround*, hack*, hardcod*, hard cod*,
  emoji*, em dash*, backward*, legacy, magic number*, inline style*, co author*, shortcut*,
  platzhalter*, hartcod*`)

export const IN_LANGUAGE = phrases(`
  in english, in german, british english, american english, auf englisch, auf deutsch,
  in englisch*, in deutsch*`)

/** What the agent writes for people, apart from the product's own text. */
export const WRITING = phrases(`
  answer*, repl*, respon*, speak, talk, comment*, docs, documentation, commit*, code, antwort*,
  sprich, rede, kommentar*, doku, dokumentation`)

export const LOOKS = phrases(`
  button*, icon*, color*, colour*, font*, px, padding, margin, width, height, screen, page, modal,
  dialog, menu, tab, tabs, click*, display*, shown, visible, ui, layout, user, users, animation*,
  header, footer, sidebar, blue, green, red, left, right side, top, bottom, size, zeig*, links,
  rechts, oben, unten, farbe*, schrift*, breite, hoehe, seite, ansicht, klick*, angezeigt,
  anzeig*, sichtbar, nutzer, benutzer, anwender`)

// When it holds

export const ALWAYS = phrases(`
  always, never, ever, at all times, in all cases, by default, in general, generally, as a rule,
  consistently, under no circumstances, at all costs, standardmaessig, keinesfalls,
  immer, nie, niemals, stets, grundsaetzlich, generell, prinzipiell, ausschliesslich,
  auf keinen fall`)

/** The same words where they mean something else. */
export const NOT_ALWAYS = phrases(`
  never mind, not always, dont always, as always, immer noch, noch immer, immer wieder,
  nicht immer, immer nur, immer wenn, noch nie, wie immer, auch immer`)

export const EVERY = phrases(`all, every, each, any, alle, jede*`)

export const FROM_NOW_ON = phrases(`
  from now on, from here on, going forward, moving forward, in future, in the future,
  for the future, for future reference, all future, any future, future session*, future agent*,
  future chat*, future purposes, future use, future work, future changes, from this point,
  as we go, next time, henceforth, until further notice, ab jetzt, ab sofort, ab heute,
  von nun an, von jetzt an, in zukunft, fuer die zukunft, kuenftig*, zukuenftig*, naechstes mal,
  naechste mal, naechsten mal, bis auf weiteres`)

/** The wish that a mistake does not come back. */
export const PREVENTS = phrases(`
  doesnt happen again, does not happen again, wont happen again, never happens again,
  from happening again, same mistake, this mistake again, so you dont forget, so you remember,
  so you know next, like this in the future, this in the future, nicht wieder passiert,
  nicht mehr passiert, nicht nochmal passiert, nicht wieder vorkommt, gleichen fehler nicht,
  damit du es nicht vergisst`)

/** An occasion that comes again. */
export const WHENEVER = phrases(`
  whenever, every time, everytime, each time, any time, anytime, after each, after every,
  before each, before every, jedes mal, jedesmal, immer wenn, nach jede*, vor jede*, bei jede*`)

export const WHEN = phrases(`
  when you, when writing, when adding, when creating, when making, when working, when running,
  when committing, when changing, when editing, when testing, when implementing, when fixing,
  when possible, where possible, as much as possible, if you are unsure, if youre unsure,
  if youre not sure, when in doubt, if in doubt, im zweifel, wenn moeglich, before running,
  before writing, before editing, before merging, before you, before commit*, before push*, before making,
  after you, after making, after changing, if you need, if you change, if you add, if you make,
  wenn du, bevor du, nachdem du, vor dem commit, vor dem push`)

export const DONE = phrases(`done, finish*, ready, fertig`)

export const AGAIN = phrases(`again, anymore, any more, nochmal, wieder, mehr`)

/** Meant for this turn, as "don't write code" is while a plan is discussed. */
export const ONLY_NOW = phrases(`
  for now, yet, right now, this time, for the moment, today, this one, for this, dont write code,
  not write code, write any code, any changes, change anything, implement anything, keinen code,
  nichts aendern, erstmal, erst mal, vorerst, diesmal, noch nicht*, noch kein*, heute`)

export const MAYBE = phrases(`
  might, may, maybe, could, would, will, well, ill, perhaps, vielleicht, eventuell, evtl, koennte*`)

// Conventions and preferences

export const OUR_WAY = phrases(`
  we use, we only use, we dont use, we do not use, we are using, were using, we prefer, we follow,
  we keep, we write, we always, we never, we usually, we dont do, we normally, we generally,
  we avoid, we dont want to use, we do not want to use, we dont allow, we dont support, we dont commit, we no longer use, we switched to,
  our workflow is, our style, project uses, repo uses,
  codebase uses, our convention*, the convention is, by convention, our standard*, our policy,
  wir nutzen, wir benutzen, wir verwenden, wir arbeiten mit, wir schreiben, nutzen wir,
  benutzen wir, verwenden wir, projekt nutzt, projekt verwendet, unsere konvention*, bei uns gilt`)

/** How the user's own machine is set up. */
export const MY_SETUP = phrases(`
  im on, i am on, were on, we are on, im using, i am using, i use, i only use, i dont use,
  ich nutze, ich benutze, ich verwende, ich arbeite mit, ich arbeite unter, ich bin auf`)

export const HERE = phrases(`
  in this project, in this repo*, in this codebase, in our codebase, in our project*, in our team,
  in diesem projekt, in dem projekt, in unserem projekt, in diesem repo*, bei uns`)

export const BELONGS = phrases(`
  belong*, go in, go into, goes in, goes into, go under, live in, live next to, live under,
  lives in, gehoer*`)

export const BELONGS_IN = phrases(`belongs in*, belong in*, gehoert in*, gehoeren in*`)

export const PREFERS = phrases(`
  want to avoid, like to avoid, prefer not to, i dont love, i usually, i normally, mir ist lieber,
  mir ist wichtig,
  i prefer, id prefer, i would prefer, id rather, i would rather, i always want, i never want,
  i like to, i dont like, i do not like, i hate, not a fan of, my preference*, its better to,
  ich bevorzuge, ich mag kein*, ich will immer, ich moechte immer, ich will nie*, ich moechte nie*`)

export const PRINCIPLES = phrases(`
  better not to, best not to, bad practice, anti pattern, rule of thumb, as a principle,
  single source of truth, our conventions, project conventions, naming convention*, style guide,
  not acceptable, unacceptable, not allowed to, off limits, faustregel, tabu, verboten`)

/** What the agent may decide alone. */
export const ON_YOUR_OWN = phrases(`
  without asking, without my, without me, without permission, unless i ask, unless i say,
  unless i tell, unless i explicitly, unless asked, until i say, until i tell, ask me first,
  ask me before, only when i ask, only when i say, only when i tell, only if i ask,
  wait for my, check with me, confirm with me, frag mich vorher, frag mich zuerst, nur wenn ich,
  ohne zu fragen, ohne rueckfrage, ohne meine, ungefragt`)

// Keeping a rule

export const REMEMBER = phrases(`
  remember, memorize, keep in mind, bear in mind, dont forget that, dont forget to, as a reminder,
  reminder that, new rule, for the record, take note, make a note, note for, merk dir, merke dir, denk dran, denk daran, denke daran,
  zur erinnerung, neue regel`)

export const REMINDS = phrases(`
  i told you, ive told you, i have told you, i already told you, i keep telling, how many times,
  you keep forgetting, you always forget, you forgot again, youre supposed to,
  you are supposed to, keep that in mind, keep this in mind, please remember, remember this,
  remember that for, dir doch gesagt, dir gesagt, dir schon gesagt, schon mal gesagt,
  wie oft noch, wie oft muss ich, wie oft soll ich, as i said before, like i said before, we agreed,
  wir hatten vereinbart, du vergisst, bitte merken, im hinterkopf`)

export const RULE_FILES = phrases(`
  claude md, claudemd, agents md, agent md, gemini md, claude local md, cursorrules, cursor rule*,
  mdc, copilot instructions, your memory, to memory, your instructions, your rules, project rules,
  cursor regel*, projektregel*, deine regeln, deinen regeln, gedaechtnis`)

export const A_RULE = phrases(`
  rule, rules, guideline*, convention*, learnings, lessons learned, regel, regeln, richtlinie*,
  konvention*`)

/** Rules of these kinds are part of the product. */
export const OTHER_RULES = phrases(`
  firewall, validation, css, eslint, lint, redirect, rewrite, business, alert, routing, game,
  security, access, engine, validierung*`)

export const RECORDS = phrases(`
  add, put, write, record, note, save, document, mention*, specify, update, create, remember,
  make a, make it, make this, make that, make sure, include, move, turn, capture, codify,
  schreib*, ergaenz*, notier*, speicher*, festhalten, halte, aufnehmen, nimm, trag*, eintragen,
  fueg*, hinzufuegen, erstell*, merk*`)

export const SAYS = phrases(`
  say, says, said, according to, specified, states, violat*, laut, gemaess, halte dich`)

export const ASKS_WHAT = phrases(`what, which, where, was, welche*, wo`)

// What a correction teaches

export const EXISTS = phrases(`
  there are already, we already, i thought we, are not using, were not using, ich dachte wir,
  already a, already an, already have, already has, already exist*, theres already,
  there is already, the existing, our existing, gibt es schon, gibt es bereits, haben schon,
  haben bereits, schon teil, bereits teil, vorhandene*, bestehende*`)

export const WHOSE_JOB = phrases(`
  yourself, no need to, you dont need to, i shouldnt have to, mach es selbst, mach das selbst`)

export const REPROACHES = phrases(`
  why did you, why didnt you, why are you, why would you, you forgot, you should have,
  you skipped, you edited, warum hast du, wieso hast du, du hast vergessen, du haettest`)

export const BECAUSE = phrases(`because, since, otherwise, weil, denn, sonst`)

export const CONSTRAINS = phrases(`
  expect*, require*, support*, accept*, deprecated, erwartet, braucht, benoetigt, unterstuetzt,
  akzeptiert, veraltet`)
