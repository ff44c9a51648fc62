// A team's database of any size, with made-up learnings in both languages.
import type { Tally } from '@/lib/domain/confidence/tally'
import {
  CATEGORIES,
  contentOf,
  type Content,
  type Language,
  type LearningText,
} from '@/lib/domain/content/content'
import type { LearningWithHistory } from '@/lib/domain/learning/changes'
import { createLearning } from '@/lib/domain/learning/create'
import { DAY_MS } from '@/lib/domain/time'
import { clockOf, fromNow, inTransaction } from '@/lib/server/db/context'
import { addLearnings } from '@/lib/server/learnings/change'
import { approvedByAuthor } from '@/lib/server/learnings/sanitize'
import { countDaily } from '@/lib/server/storage/daily-counts'
import { testTeam } from '@/lib/server/testing/team'

export const PROJECTS = 200
const BATCH = 500
/** Every tenth waits in the inbox, so the queue grows with the team's learnings. */
const WAITING_EVERY = 10
/** Each learning is used on one of these days, so the overview has more to add up as they grow. */
const DAYS_OF_USE = 84

const WORDS: Record<Language, string[]> = {
  en: 'migration database test branch cache build server token image query index config route schema package deploy lockfile container queue invoice customer timeout password form button upload export backup release log'.split(
    ' ',
  ),
  de: 'Migration Datenbank Test Zweig Cache Build Server Token Bild Abfrage Index Konfiguration Route Schema Paket Auslieferung Lockdatei Container Warteschlange Rechnung Kunde Zeitlimit Passwort Formular Knopf Upload Export Sicherung Version Protokoll'.split(
    ' ',
  ),
}

export const projectName = (index: number): string =>
  `example.com/bench/project-${index % PROJECTS}`

const teams = new Map<number, ReturnType<typeof makeTeam>>()

/** Making one up takes minutes, so the benchmarks of a run share it, and leave it open. */
export function teamDatabase(size: number): ReturnType<typeof makeTeam> {
  const team = teams.get(size) ?? makeTeam(size)
  teams.set(size, team)
  return team
}

async function makeTeam(size: number) {
  const team = await testTeam()
  // A real server would otherwise spend the run decaying learnings that look months old.
  team.ctx.advance(Date.now() - team.ctx.now().getTime())
  const clock = clockOf(team.ctx)
  const { id: authorId, name: author } = team.member.person
  const random = seededRandom()

  function incoming(index: number): LearningWithHistory {
    const content = madeUpContent(random)
    const draft = { content, project: projectName(index), source: 'cli', author, authorId }
    const { learning, ...history } = approvedByAuthor(createLearning(draft, clock), clock)
    return {
      ...history,
      learning: {
        ...learning,
        tally: used(learning.tally, index),
        audience: random(WAITING_EVERY) ? 'team' : 'author',
      },
    }
  }

  for (let from = 0; from < size; from += BATCH) {
    const batch = Array.from({ length: Math.min(BATCH, size - from) }, (_, at) =>
      incoming(from + at),
    )
    await inTransaction(team.ctx, async (ctx) => {
      const uses = (await addLearnings(ctx, batch)).map((learning) => ({
        learning,
        at: fromNow(ctx, -random(DAYS_OF_USE) * DAY_MS).toISOString(),
        counts: { shown: 1, followed: 1 },
      }))
      await countDaily(ctx, uses)
    })
  }
  return team
}

type Random = (below: number) => number

function seededRandom(): Random {
  let seed = 1
  return (below) => (seed = (seed * 48_271) % 2_147_483_647) % below
}

/** The texts of a team's learnings, without a database. */
export function teamContents(size: number): Content[] {
  const random = seededRandom()
  return Array.from({ length: size }, () => madeUpContent(random))
}

function madeUpContent(random: Random): Content {
  // As in real text, a few words are everywhere and most are rare.
  const skewed = (below: number): number => random(random(below) + 1)
  const picks = Array.from({ length: 6 }, () => skewed(WORDS.en.length))
  const names = [0, 1, 2].map(() => `mod${skewed(20_000).toString(36)}`)
  return contentOf({
    language: 'de',
    text: {
      de: textOf('de', picks, names),
      ...(random(8) > 0 && { en: textOf('en', picks, names) }),
    },
    topic: `Topic ${skewed(40)}`,
    category: CATEGORIES[skewed(CATEGORIES.length)],
    tags: [`tool:${skewed(60)}`],
    priority: 1 + random(10),
  })
}

/** A mix in which every ranking grows with the team's learnings. */
function used(tally: Tally, index: number): Tally {
  const [followed, repeated] = index % 3 ? [index % 17, index % 7] : [0, 0]
  const shown = followed + repeated + (index % 41)
  return {
    ...tally,
    applied: shown,
    tokens: 70 * shown,
    effect: { ...tally.effect, shown, followed, repeated },
  }
}

function textOf(language: Language, picks: number[], [x, y, z]: string[]): LearningText {
  const [a, b, c, d, e, f] = picks.map((pick) => WORDS[language][pick])
  return language === 'en'
    ? {
        rule: `Check the ${a} of ${x} before the ${b} of ${y} changes.`,
        mistake: `The ${c} in ${z} broke because the ${d} still used the old ${a}.`,
        correction: `Update the ${e} first, then run ${x} against the ${f}.`,
      }
    : {
        rule: `${a} von ${x} prüfen, bevor sich ${b} von ${y} ändert.`,
        mistake: `${c} in ${z} ging kaputt, weil ${d} noch auf ${a} zeigte.`,
        correction: `Zuerst ${e} aktualisieren, dann ${x} gegen ${f} ausführen.`,
      }
}
