'use client'

import { FileText, FileUp } from 'lucide-react'
import { useState, type DragEvent } from 'react'
import { cx } from '@/app/_components/cx'
import { useWords } from '@/app/_components/locale'
import { MAX_MEGABYTES } from '@/lib/formats/input/refusals'
import { exchangeWords } from '@/lib/i18n/dashboard/exchange'
import { pathOf } from './folder-choice'

const NAMES_SHOWN = 4

/** Around a real file field, so that the keyboard and screen readers get the system's own dialog. */
export function DropZone({ files, onChoose }: { files: File[]; onChoose(files: File[]): void }) {
  const words = useWords(exchangeWords).upload
  const [isOver, setOver] = useState(false)
  function drag(event: DragEvent) {
    event.preventDefault()
    setOver(event.type === 'dragover')
    if (event.type === 'drop') onChoose([...event.dataTransfer.files])
  }
  const Icon = files.length > 0 ? FileText : FileUp
  return (
    <label
      onDragOver={drag}
      onDragLeave={drag}
      onDrop={drag}
      className={cx(
        'relative flex min-h-44 cursor-pointer flex-col items-center justify-center rounded-xl border border-dashed p-6 text-center outline-offset-2 outline-accent *:pointer-events-none has-focus-visible:outline-2 xl:min-h-74',
        isOver ? 'border-accent bg-accent-soft' : 'border-edge bg-sunken hover:border-accent',
      )}
    >
      <input
        type="file"
        multiple
        className="sr-only"
        onChange={({ target }) => {
          onChoose([...(target.files ?? [])])
          // Clear the field, or the same file could not be chosen again after it was fixed.
          target.value = ''
        }}
      />
      <span className="mb-3 grid size-12 place-items-center rounded-full bg-accent-soft text-accent">
        <Icon className="size-5" />
      </span>
      <span aria-live="polite" className="font-medium wrap-anywhere">
        {files
          .slice(0, NAMES_SHOWN)
          .map((file) => pathOf(file) || file.name)
          .join(', ') || words.drop}
        {files.length > NAMES_SHOWN && ` ${words.andMore(files.length - NAMES_SHOWN)}`}
      </span>
      <span className="text-sm text-muted">
        {files.length > 0 ? words.others : words.several(MAX_MEGABYTES)}
      </span>
    </label>
  )
}
