import { CircleCheck, Hourglass, Link2Off, ShieldBan } from 'lucide-react'
import { Button, ButtonLink } from '@/app/_components/button'
import { Card, Facts } from '@/app/_components/card'
import { EmptyState } from '@/app/_components/empty-state'
import { TextField } from '@/app/_components/field'
import { Form, FormEnd, Submit } from '@/app/_components/form'
import { KeepFresh } from '@/app/_components/keep-fresh'
import { Notice } from '@/app/_components/notice'
import { Prose } from '@/app/_components/prose'
import { RelativeTime } from '@/app/_components/relative-time'
import { oneOf } from '@/app/_page/choices'
import { paramOf, type PageProps } from '@/app/_page/fields'
import { getLocale, titleFrom } from '@/app/_page/preferences'
import { orRefusal, viewer } from '@/app/_page/viewer'
import { isRefusal } from '@/lib/domain/refusal'
import { deviceWords } from '@/lib/i18n/dashboard/devices'
import { describeDeviceRequest, deviceLoginState } from '@/lib/server/devices/device-flow'
import { answerDevice } from '../actions'
import { Panel } from '../panel'

const ICONS = { denied: ShieldBan, waiting: Hourglass, connected: CircleCheck, over: Link2Off }

export const generateMetadata = titleFrom(deviceWords, (words) => words.confirm.title)

export default async function DevicePage({ searchParams }: PageProps) {
  const params = await searchParams
  const { ctx, actor } = await viewer()
  const locale = await getLocale()
  const words = deviceWords[locale].confirm
  const answer = oneOf(['confirmed', 'denied'], paramOf(params, 'answer'))
  const code = paramOf(params, 'code') ?? ''
  if (answer) {
    const state = answer === 'denied' ? answer : await deviceLoginState(ctx, actor, { code })
    return (
      <EmptyState icon={ICONS[state]} heading="h1" {...words[state]}>
        <ButtonLink href="/devices">{words.toDevices}</ButtonLink>
        {state === 'waiting' && <KeepFresh />}
      </EmptyState>
    )
  }
  const request = code ? await orRefusal(describeDeviceRequest(ctx, actor, { code })) : null
  if (!request || isRefusal(request)) {
    return (
      <Panel title={words.title} text={words.enterCode}>
        <form className="grid gap-4">
          <TextField
            label={words.code}
            name="code"
            defaultValue={code}
            problem={request?.sentence[locale]}
            autoComplete="off"
            autoCapitalize="characters"
            autoFocus
            required
          />
          <Button type="submit" variant="primary" size="large">
            {words.lookUp}
          </Button>
        </form>
      </Panel>
    )
  }
  return (
    <Panel title={words.title} text={words.compare}>
      <Card className="divide-y *:p-4">
        <p className="text-center font-mono text-2xl font-semibold tracking-widest">
          {request.code}
        </p>
        <div>
          <Facts
            facts={[
              [words.device, request.name],
              [words.account, actor.person.email],
              [words.address, request.address],
              [words.asked, <RelativeTime key="at" at={request.createdAt} />],
            ]}
          />
        </div>
      </Card>
      <Notice tone="warn">
        <Prose text={words.caution} />
      </Notice>
      <Form action={answerDevice}>
        <input type="hidden" name="code" value={request.code} />
        <FormEnd className="grid grid-cols-2 gap-2">
          <Submit name="answer" value="deny" variant="secondary" size="large">
            {words.deny}
          </Submit>
          <Submit name="answer" value="confirm" size="large">
            {words.connect}
          </Submit>
        </FormEnd>
      </Form>
    </Panel>
  )
}
