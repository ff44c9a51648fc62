import { ShieldCheck } from 'lucide-react'
import { publicOrigin } from '@/app/_auth/request'
import { Card, Section } from '@/app/_components/card'
import { CopyLine } from '@/app/_components/copy-line'
import { getWords } from '@/app/_page/preferences'
import { deviceWords } from '@/lib/i18n/dashboard/devices'
import { ALLOW_ADDRESS } from '@/lib/protocol/client-package'
import { CLIENT_PACKAGE_PATH } from '@/lib/server/runtime/client-package'

export async function ConnectSteps() {
  const words = (await getWords(deviceWords)).connect
  const origin = await publicOrigin()
  const steps = [
    [words.install, `npm install -g ${ALLOW_ADDRESS} ${origin}${CLIENT_PACKAGE_PATH}`],
    [words.setup, 'lehrgeld setup'],
    [words.login, `lehrgeld login ${origin}`],
    [words.link, 'lehrgeld link'],
  ] as const
  return (
    <Section title={words.title} text={words.text}>
      <Card>
        <ol className="space-y-4 p-4 md:space-y-2.5">
          {steps.map(([step, command], index) => (
            <li
              key={command}
              className="grid items-center gap-x-6 gap-y-2 md:grid-cols-[1fr_minmax(0,2fr)]"
            >
              <p className="flex items-center gap-3 text-sm font-medium">
                <span
                  aria-hidden
                  className="grid size-6 shrink-0 place-items-center rounded-full bg-accent-soft text-xs text-accent"
                >
                  {index + 1}
                </span>
                {step}
              </p>
              <CopyLine text={command} />
            </li>
          ))}
        </ol>
        <p className="flex gap-3 border-t py-3 pr-4 pl-5 text-sm text-muted">
          <ShieldCheck className="mt-0.5 mr-1 text-accent" />
          {words.privacy}
        </p>
      </Card>
    </Section>
  )
}
