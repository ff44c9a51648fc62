'use client'

import { KeyRound } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { CopyLine } from '@/app/_components/copy-line'
import { Dialog, DialogButton } from '@/app/_components/dialog'
import { useWords } from '@/app/_components/locale'
import { serviceWords } from '@/lib/i18n/dashboard/services'
import { createToken } from './actions'

/** Asks for a service's name and access, then shows its token once. */
export function TokenButton({ children }: { children: ReactNode }) {
  const words = useWords(serviceWords)
  const [made, setMade] = useState<{ url: string; token: string } | null>(null)
  return (
    <>
      <DialogButton
        icon={<KeyRound />}
        label={words.create}
        look={{ variant: 'primary' }}
        title={words.create}
        submit={words.create}
        action={createToken}
        onDone={setMade}
      >
        {children}
      </DialogButton>
      {made && (
        <Dialog {...words.shownOnce} onClose={() => setMade(null)}>
          <div className="space-y-2">
            <p className="font-mono text-sm">LEHRGELD_URL</p>
            <CopyLine text={made.url} />
            <p className="pt-2 font-mono text-sm">LEHRGELD_TOKEN</p>
            <CopyLine text={made.token} />
          </div>
        </Dialog>
      )}
    </>
  )
}
