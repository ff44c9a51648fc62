import { ChevronDown } from 'lucide-react'
import { Section } from '@/app/_components/card'
import { DialogButton } from '@/app/_components/dialog'
import { Option, Options, TextField } from '@/app/_components/field'
import { Notice } from '@/app/_components/notice'
import { RelativeTime } from '@/app/_components/relative-time'
import { Cell, Row, Table } from '@/app/_components/table'
import { getWords, titleFrom } from '@/app/_page/preferences'
import { orRefusal, viewer } from '@/app/_page/viewer'
import { RefusedPage } from '@/app/_shell/refused-page'
import { AdminPage } from '@/app/(team)/admin/admin-page'
import { RevokeButton } from '@/app/(team)/devices/revoke-button'
import { isRefusal } from '@/lib/domain/refusal'
import { SERVICE_ACCESS, type ServiceAccess } from '@/lib/domain/team/tokens'
import { commonWords } from '@/lib/i18n/dashboard/common'
import { serviceWords } from '@/lib/i18n/dashboard/services'
import { listServiceTokens, type ServiceToken } from '@/lib/server/devices/services'
import { MAX_NAME_LENGTH } from '@/lib/server/people/fields'
import { saveAccess } from './actions'
import { TokenButton } from './token-button'

export const generateMetadata = titleFrom(serviceWords, (words) => words.title)

export default async function ServicesPage() {
  const { ctx, actor } = await viewer()
  const tokens = await orRefusal(listServiceTokens(ctx, actor))
  if (isRefusal(tokens)) return <RefusedPage refusal={tokens} />
  const words = await getWords(serviceWords)
  const actions = { hidden: (await getWords(commonWords)).actions }
  const create = (
    <TokenButton>
      <TextField
        name="service"
        label={words.service}
        hint={words.serviceHint}
        maxLength={MAX_NAME_LENGTH}
        autoComplete="off"
        required
      />
      <AccessOptions chosen="read" />
    </TokenButton>
  )
  return (
    <AdminPage>
      <Section title={words.title} text={words.text} actions={create}>
        {tokens.length === 0 ? (
          <Notice>{words.none}</Notice>
        ) : (
          <Table
            label={words.title}
            columns={[words.service, words.may, words.created, words.lastSync, actions]}
          >
            {tokens.map((token) => (
              <TokenRow key={token.id} {...token} />
            ))}
          </Table>
        )}
      </Section>
    </AdminPage>
  )
}

async function TokenRow({ id, service, access, createdAt, lastSyncAt }: ServiceToken) {
  const words = await getWords(serviceWords)
  const common = await getWords(commonWords)
  return (
    <Row>
      <Cell className="font-medium wrap-anywhere">{service}</Cell>
      <Cell>
        <DialogButton
          label={
            <>
              {words.access[access].name}
              <ChevronDown className="size-3.5" />
            </>
          }
          look={{ size: 'small' }}
          title={words.accessOf(service)}
          submit={common.save}
          action={saveAccess.bind(null, id)}
          done={common.saved}
        >
          <AccessOptions chosen={access} />
        </DialogButton>
      </Cell>
      <Cell label={words.created}>
        <RelativeTime at={createdAt} />
      </Cell>
      <Cell label={words.lastSync}>
        {lastSyncAt ? <RelativeTime at={lastSyncAt} /> : words.never}
      </Cell>
      <Cell className="grow text-right">
        <RevokeButton id={id} name={service} words={words} />
      </Cell>
    </Row>
  )
}

async function AccessOptions({ chosen }: { chosen: ServiceAccess }) {
  const words = await getWords(serviceWords)
  return (
    <Options legend={words.may}>
      {SERVICE_ACCESS.map((access) => (
        <Option
          key={access}
          name="access"
          value={access}
          defaultChecked={access === chosen}
          label={words.access[access].name}
          hint={words.access[access].meaning}
        />
      ))}
    </Options>
  )
}
