import { Laptop } from 'lucide-react'
import { Badge } from '@/app/_components/badge'
import { Card, Section } from '@/app/_components/card'
import { EmptyState } from '@/app/_components/empty-state'
import { Page } from '@/app/_components/page'
import { RelativeTime } from '@/app/_components/relative-time'
import { Cell, Row, Table } from '@/app/_components/table'
import { getWords, titleFrom } from '@/app/_page/preferences'
import { viewer } from '@/app/_page/viewer'
import { commonWords } from '@/lib/i18n/dashboard/common'
import { deviceWords } from '@/lib/i18n/dashboard/devices'
import { listDevices, type ListedDevice } from '@/lib/server/devices/devices'
import { ConnectSteps } from './connect-steps'
import { RevokeButton } from './revoke-button'

export const generateMetadata = titleFrom(deviceWords, (words) => words.title)

export default async function DevicesPage() {
  const { ctx, actor } = await viewer()
  const { title, text, list } = await getWords(deviceWords)
  const devices = await listDevices(ctx, actor)
  const actions = { hidden: (await getWords(commonWords)).actions }
  return (
    <Page title={title} text={text}>
      <ConnectSteps />
      <Section title={list.title} text={devices.length > 0 ? list.catchUp : undefined}>
        {devices.length === 0 ? (
          <Card>
            <EmptyState icon={Laptop} heading="h3" {...list.none} />
          </Card>
        ) : (
          <Table
            label={list.title}
            columns={[list.device, list.owner, list.hosts, list.lastSync, list.rules, actions]}
          >
            {devices.map((device) => (
              <DeviceRow key={device.id} device={device} />
            ))}
          </Table>
        )}
      </Section>
    </Page>
  )
}

async function DeviceRow({ device }: { device: ListedDevice }) {
  const words = (await getWords(deviceWords)).list
  const { id, name, person, clientVersion, hosts, lastSyncAt, isCurrent, needsUpgrade } = device
  return (
    <Row>
      <Cell>
        <span className="flex flex-wrap items-center gap-x-2">
          <Laptop className="text-muted" />
          <span className="font-medium wrap-anywhere">{name}</span>
          {device.access === 'read' && <Badge>{words.readOnly}</Badge>}
          {clientVersion && (
            <span className="text-xs wrap-anywhere text-muted">{words.version(clientVersion)}</span>
          )}
        </span>
      </Cell>
      <Cell className="wrap-anywhere">{person.name}</Cell>
      <Cell label={words.hosts}>
        {hosts?.length ? (
          <span className="inline-flex flex-wrap gap-1">
            {hosts.map(({ title, guardsOff }) => (
              <Badge key={title} tone={guardsOff ? 'warn' : undefined}>
                {guardsOff ? words.guardsOff(title) : title}
              </Badge>
            ))}
          </span>
        ) : (
          <span className="text-muted">{hosts ? words.noHosts : words.unknownHosts}</span>
        )}
      </Cell>
      <Cell label={words.lastSync}>
        {lastSyncAt ? <RelativeTime at={lastSyncAt} /> : words.never}
      </Cell>
      <Cell>
        <Badge tone={isCurrent ? 'accent' : 'warn'}>
          {isCurrent ? words.current : needsUpgrade ? words.needsUpgrade : words.behind}
        </Badge>
      </Cell>
      <Cell className="grow text-right">
        <RevokeButton id={id} name={name} words={words} />
      </Cell>
    </Row>
  )
}
