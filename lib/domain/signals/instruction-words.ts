// The word lists by which rules and lessons are recognised, ready for matching.
import lists from '@/lib/domain/words/instructions.json' with { type: 'json' }
import { phrases } from './sentences'

// Orders
/** What an agent does while it works, as an order names it. */
export const WORK_VERBS = phrases(lists.workVerbs)
/** Further verbs that open an order; alone, they say nothing about the way of working. */
export const OTHER_VERBS = phrases(lists.otherVerbs)
/** Words that open a clause and are not the verb of an order. */
export const NOT_VERBS = phrases(lists.notVerbs)
export const USES = phrases(lists.uses)
export const USES_ONLY = phrases(lists.usesOnly)
export const MUST = phrases(lists.must)
/** Stronger than "should", with which people also say what they expected to see. */
export const HAS_TO = phrases(lists.hasTo)
/** What the user is forced to do is a complaint. */
export const I_MUST = phrases(lists.iMust)
export const WANTS = phrases(lists.wants)
export const WE_SHOULD = phrases(lists.weShould)
export const SHOULD = phrases(lists.should)
export const YOU_MUST = phrases(lists.youMust)
export const YOU_OR_WE = phrases(lists.youOrWe)
export const FORBIDS = phrases(lists.forbids)
export const NO = phrases(lists.no)
export const NOT = phrases(lists.not)
export const INSTEAD = phrases(lists.instead)

// What is spoken of
/** The things of the craft, as against the product's screens and behaviour. */
export const WORK_THINGS = phrases(lists.workThings)
export const TOOLS = phrases(lists.tools)
/** What teams commonly forbid outright. */
export const SHORTCUTS = phrases(lists.shortcuts)
export const IN_LANGUAGE = phrases(lists.inLanguage)
/** What the agent writes for people, apart from the product's own text. */
export const WRITING = phrases(lists.writing)
export const LOOKS = phrases(lists.looks)

// When it holds
export const ALWAYS = phrases(lists.always)
/** The same words where they mean something else. */
export const NOT_ALWAYS = phrases(lists.notAlways)
export const EVERY = phrases(lists.every)
export const FROM_NOW_ON = phrases(lists.fromNowOn)
/** The wish that a mistake does not come back. */
export const PREVENTS = phrases(lists.prevents)
/** An occasion that comes again. */
export const WHENEVER = phrases(lists.whenever)
export const WHEN = phrases(lists.when)
export const DONE = phrases(lists.done)
export const AGAIN = phrases(lists.again)
/** Meant for this turn, as "don't write code" is while a plan is discussed. */
export const ONLY_NOW = phrases(lists.onlyNow)
export const MAYBE = phrases(lists.maybe)

// Conventions and preferences
export const OUR_WAY = phrases(lists.ourWay)
/** How the user's own machine is set up. */
export const MY_SETUP = phrases(lists.mySetup)
export const HERE = phrases(lists.here)
export const BELONGS = phrases(lists.belongs)
export const BELONGS_IN = phrases(lists.belongsIn)
export const PREFERS = phrases(lists.prefers)
export const PRINCIPLES = phrases(lists.principles)
/** What the agent may decide alone. */
export const ON_YOUR_OWN = phrases(lists.onYourOwn)

// Keeping a rule
export const REMEMBER = phrases(lists.remember)
export const REMINDS = phrases(lists.reminds)
export const RULE_FILES = phrases(lists.ruleFiles)
export const A_RULE = phrases(lists.aRule)
/** Rules of these kinds are part of the product. */
export const OTHER_RULES = phrases(lists.otherRules)
export const RECORDS = phrases(lists.records)
export const SAYS = phrases(lists.says)
export const ASKS_WHAT = phrases(lists.asksWhat)

// What a correction teaches
export const EXISTS = phrases(lists.exists)
export const WHOSE_JOB = phrases(lists.whoseJob)
export const REPROACHES = phrases(lists.reproaches)
export const BECAUSE = phrases(lists.because)
export const CONSTRAINS = phrases(lists.constrains)
