import { Notice } from '@/app/_components/notice'
import { RelativeTime } from '@/app/_components/relative-time'
import { getWords } from '@/app/_page/preferences'
import { viewer } from '@/app/_page/viewer'
import { settingsWords } from '@/lib/i18n/dashboard/settings'
import { backupStatus } from '@/lib/server/maintenance/scheduled-backups'

export async function LastBackup() {
  const { ctx, actor } = await viewer()
  const words = (await getWords(settingsWords)).backups
  const { last, count, folder, isOverdue } = await backupStatus(ctx, actor)
  return (
    <Notice tone={isOverdue ? 'warn' : 'neutral'}>
      {isOverdue && <p className="font-medium">{words.overdue}</p>}
      {last ? (
        <>
          <p>
            {words.last} <RelativeTime at={last} />
          </p>
          <p className="wrap-anywhere">{words.kept(count, folder)}</p>
        </>
      ) : (
        <p>{words.none}</p>
      )}
    </Notice>
  )
}
