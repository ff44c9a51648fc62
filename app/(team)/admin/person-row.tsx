import { ChevronDown } from 'lucide-react'
import { ActionButton } from '@/app/_components/action-button'
import { Avatar } from '@/app/_components/avatar'
import { Badge } from '@/app/_components/badge'
import { DialogButton } from '@/app/_components/dialog'
import { Checkbox } from '@/app/_components/field'
import { RelativeTime } from '@/app/_components/relative-time'
import { Cell, Row } from '@/app/_components/table'
import { getWords } from '@/app/_page/preferences'
import { adminWords } from '@/lib/i18n/dashboard/admin'
import { commonWords } from '@/lib/i18n/dashboard/common'
import { roleWords } from '@/lib/i18n/dashboard/roles'
import type { TeamMember } from '@/lib/server/people/people'
import { deactivate, issueReset, reactivate, saveRole } from './actions'
import { LinkButton } from './link-button'
import { RoleOptions } from './role-options'

const QUIET = { variant: 'quiet', size: 'small' } as const

export async function PersonRow({ person, isViewer }: { person: TeamMember; isViewer: boolean }) {
  const words = (await getWords(adminWords)).people
  const common = await getWords(commonWords)
  const { id, name, role, active, lastSignInAt } = person
  return (
    <Row>
      <Cell>
        <div className="flex items-center gap-3">
          <Avatar name={name} />
          <div className="min-w-0 wrap-anywhere">
            <p className="font-medium">
              {name} {isViewer && <Badge>{words.you}</Badge>}
            </p>
            <p className="text-muted">{person.email}</p>
          </div>
        </div>
      </Cell>
      <Cell>
        {active ? (
          <DialogButton
            label={
              <>
                {(await getWords(roleWords))[role].name}
                <ChevronDown className="size-3.5" />
              </>
            }
            look={{ size: 'small' }}
            title={words.roleOf(name)}
            submit={common.save}
            action={saveRole.bind(null, id)}
            done={common.saved}
          >
            <RoleOptions chosen={role} />
          </DialogButton>
        ) : (
          <Badge tone="warn">{words.deactivated}</Badge>
        )}
      </Cell>
      <Cell label={words.devices} className="tabular-nums">
        {person.devices}
      </Cell>
      <Cell label={words.lastSignIn}>
        {lastSignInAt ? <RelativeTime at={lastSignInAt} /> : words.never}
      </Cell>
      <Cell className="max-md:w-full">
        <div className="flex flex-wrap gap-1 max-md:-ml-2 md:justify-end">
          {active ? (
            <>
              <LinkButton
                label={words.reset}
                look={QUIET}
                title={words.resetFor(name)}
                text={words.resetText}
                action={issueReset.bind(null, id)}
              >
                <Checkbox name="signOut" {...words.signOut} />
              </LinkButton>
              <DialogButton
                label={words.deactivate}
                look={QUIET}
                title={words.deactivateWho(name)}
                text={words.deactivateText}
                submit={words.deactivate}
                action={deactivate.bind(null, id)}
                done={words.isDeactivated(name)}
                danger
              />
            </>
          ) : (
            <ActionButton {...QUIET} action={reactivate.bind(null, id)} done={words.isActive(name)}>
              {words.reactivate}
            </ActionButton>
          )}
        </div>
      </Cell>
    </Row>
  )
}
