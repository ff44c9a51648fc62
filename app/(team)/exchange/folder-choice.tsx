'use client'

import { FolderOpen } from 'lucide-react'
import { useState } from 'react'
import { Button } from '@/app/_components/button'
import { useWords } from '@/app/_components/locale'
import { isTeamRuleFile } from '@/lib/formats/rule-files/paths'
import { exchangeWords } from '@/lib/i18n/dashboard/exchange'

/** The file's path inside the chosen folder; empty for a file that was chosen by itself. */
export function pathOf({ webkitRelativePath }: File): string {
  return webkitRelativePath.split('/').slice(1).join('/')
}

/** Picks the rule files out of a checkout. Its other files never leave the browser. */
export function FolderChoice({ onChoose }: { onChoose(files: File[]): void }) {
  const words = useWords(exchangeWords).upload
  const [isEmpty, setEmpty] = useState(false)
  function choose() {
    const field = Object.assign(document.createElement('input'), {
      type: 'file',
      webkitdirectory: true,
    })
    field.onchange = () => {
      const found = [...(field.files ?? [])].filter((file) => isTeamRuleFile(pathOf(file)))
      setEmpty(found.length === 0)
      onChoose(found.sort((a, b) => pathOf(a).localeCompare(pathOf(b))))
    }
    field.click()
  }
  return (
    <div className="space-y-1.5">
      <Button onClick={choose}>
        <FolderOpen />
        {words.chooseFolder}
      </Button>
      <p role="status" className={isEmpty ? 'text-sm text-danger' : 'text-sm text-muted'}>
        {isEmpty ? words.noRuleFiles : words.folderHint}
      </p>
    </div>
  )
}
