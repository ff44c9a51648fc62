import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'
import { TONES, type Tone } from './badge'
import { cx } from './cx'

const ICONS = { neutral: Info, accent: CircleCheck, warn: TriangleAlert, danger: CircleAlert }

interface Props {
  tone?: Tone
  /** For a notice that appears in answer to what someone did. */
  role?: 'alert' | 'status'
  children: ReactNode
}

export function Notice({ tone = 'neutral', role, children }: Props) {
  const Icon = ICONS[tone]
  return (
    <div
      role={role}
      className={cx(
        'flex gap-2.5 rounded-lg px-3 py-2.5 text-sm',
        tone === 'neutral' ? 'border bg-sunken text-muted' : TONES[tone],
      )}
    >
      <Icon className="mt-0.5" />
      <div className="min-w-0 grow break-words whitespace-pre-line">{children}</div>
    </div>
  )
}
