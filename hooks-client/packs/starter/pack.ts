// The pack that comes with Lehrgeld.
import type { ImportEntry } from '@/lib/formats/reading'
import { BROWSER } from './browser'
import { starterContent } from './entry'
import { GIT } from './git'
import { NODE } from './node'
import { PYTHON } from './python'
import { SHELL } from './shell'

/** Its name in the setting `packs`. */
export const STARTER = 'starter'

/** Starts high, since an entry decays while it waits, perhaps for years, to fire. */
const POINTS = 90

export function starterPack(): ImportEntry[] {
  const subjects = { Python: PYTHON, Node: NODE, Git: GIT, Browser: BROWSER, Shell: SHELL }
  return Object.entries(subjects).flatMap(([topic, entries]) =>
    entries.map((entry) => ({
      content: starterContent(topic, entry),
      slug: entry.slug,
      points: POINTS,
      // Opting in approves the hints, so that they do not fill the audit. Holds still need a yes
      // each.
      verdict: entry.hold ? 'pending' : 'approved',
    })),
  )
}
