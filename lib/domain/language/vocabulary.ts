import backend from '@/lib/domain/words/vocabulary/backend.json' with { type: 'json' }
import business from '@/lib/domain/words/vocabulary/business.json' with { type: 'json' }
import common from '@/lib/domain/words/vocabulary/common.json' with { type: 'json' }
import everyday from '@/lib/domain/words/vocabulary/everyday.json' with { type: 'json' }
import frontend from '@/lib/domain/words/vocabulary/frontend.json' with { type: 'json' }
import general from '@/lib/domain/words/vocabulary/general.json' with { type: 'json' }
import operations from '@/lib/domain/words/vocabulary/operations.json' with { type: 'json' }
import programming from '@/lib/domain/words/vocabulary/programming.json' with { type: 'json' }
import versionControl from '@/lib/domain/words/vocabulary/version-control.json' with { type: 'json' }

/** Where a word is at home: in tasks of every kind, in a field of work, or outside work. */
export type Sphere = 'general' | 'work' | 'everyday'

/** Everyday words show that "branch", "key" or "container" is not meant in our sense. */
export const VOCABULARY: Record<Sphere, string[]> = {
  general,
  work: [common, versionControl, programming, frontend, backend, operations, business].flat(),
  everyday,
}
