import { HOUR_MS, MINUTE_MS } from '@/lib/domain/time'
import { removeExpired } from '@/lib/server/access/sessions'
import { resumeImports } from '@/lib/server/import-export/resume'
import { reindexOutdated, runUpkeep } from '@/lib/server/learnings/upkeep'
import { forgetMailFailures } from '@/lib/server/notifications/mail/admin'
import { sendDigests } from '@/lib/server/notifications/mail/digest'
import { ANNOUNCE_EVERY_MS, announceProposals } from '@/lib/server/notifications/webhook/announce'
import { forgetUnusedProjects, mergeSplitProjects } from '@/lib/server/projects/tidy'
import { reviewIdleLearnings } from '@/lib/server/proposals/from-evidence'
import { forgetDecidedReplays } from '@/lib/server/proposals/replays'
import { draftWhatIsDue } from '@/lib/server/skills/own-drafts'
import type { Job } from './job-leases'
import { forgetOldSyncs } from './prune-sync'
import { BACKUP_CHECK_MS, backUpIfDue } from './scheduled-backups'
import { emptyWriteLog } from './write-log'

/** Everything that the server does by itself. */
export const jobsOn = (machine: string): Job[] => [
  { name: 'remove-expired', everyMs: HOUR_MS, run: removeExpired },
  { name: 'forget-old-syncs', everyMs: HOUR_MS, run: forgetOldSyncs },
  { name: 'empty-write-log', everyMs: HOUR_MS, run: emptyWriteLog },
  { name: 'upkeep', everyMs: HOUR_MS, run: runUpkeep },
  { name: 'review-idle', everyMs: HOUR_MS, run: reviewIdleLearnings },
  { name: 'forget-replays', everyMs: HOUR_MS, run: forgetDecidedReplays },
  { name: 'draft-skills', everyMs: HOUR_MS, run: draftWhatIsDue },
  { name: 'merge-split-projects', everyMs: HOUR_MS, run: (ctx) => mergeSplitProjects(ctx) },
  { name: 'forget-unused-projects', everyMs: HOUR_MS, run: forgetUnusedProjects },
  // Each machine keeps its own backups, so each has its own lease.
  { name: `backup:${machine}`, everyMs: BACKUP_CHECK_MS, run: (ctx) => backUpIfDue(ctx) },
  { name: 'reindex', everyMs: MINUTE_MS, run: reindexOutdated },
  { name: 'tend-imports', everyMs: MINUTE_MS, run: resumeImports },
  { name: 'send-digests', everyMs: 10 * MINUTE_MS, run: sendDigests },
  { name: 'forget-mail-failures', everyMs: HOUR_MS, run: forgetMailFailures },
]

/** It has a timer of its own, so that no long job delays an announcement. */
export const WEBHOOK_JOB: Job = {
  name: 'webhook',
  everyMs: ANNOUNCE_EVERY_MS,
  run: announceProposals,
}
