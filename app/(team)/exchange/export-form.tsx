import { Download } from 'lucide-react'
import { Button } from '@/app/_components/button'
import { Checkbox, Option, Options, SelectField } from '@/app/_components/field'
import { confidenceText } from '@/app/_learning/confidence-text'
import { getLocale } from '@/app/_page/preferences'
import { THRESHOLD, toConfidence } from '@/lib/domain/confidence/points'
import { LANGUAGES } from '@/lib/domain/content/content'
import { EXPORT_FORMATS } from '@/lib/formats/export-formats'
import { exchangeWords } from '@/lib/i18n/dashboard/exchange'
import { learningWords } from '@/lib/i18n/dashboard/learning'
import { GLOBAL } from '@/lib/server/storage/facet-names'

/** A plain form, so that the browser itself saves the file as it arrives. */
export async function ExportForm({ projects }: { projects: string[] }) {
  const locale = await getLocale()
  const words = exchangeWords[locale].download
  const { languages } = learningWords[locale]
  const levels = [THRESHOLD.trigger, THRESHOLD.high, THRESHOLD.recurring].map((points) => ({
    value: String(toConfidence(points)),
    label: words.atLeast(confidenceText(points, locale)),
  }))
  return (
    <form action="/api/exchange/export" className="group space-y-4">
      <Options legend={words.format}>
        {EXPORT_FORMATS.map((format, index) => (
          <Option
            key={format}
            name="format"
            value={format}
            defaultChecked={index === 0}
            label={words.formats[format].name}
            hint={words.formats[format].meaning}
          />
        ))}
      </Options>
      <div className="grid grid-cols-2 gap-3 sm:grid-cols-[4fr_3fr_3fr]">
        <SelectField
          name="project"
          label={words.project}
          className="max-sm:col-span-2"
          choices={[
            { value: '', label: words.everything },
            { value: GLOBAL, label: words.onlyGlobal },
            ...projects.map((name) => ({ value: name, label: name })),
          ]}
        />
        <SelectField
          name="confidence"
          label={words.confidence}
          choices={[{ value: '0', label: words.any }, ...levels]}
        />
        <SelectField
          name="language"
          label={words.language}
          defaultValue={locale}
          choices={LANGUAGES.map((value) => ({ value, label: languages[value] }))}
        />
      </div>
      <div className="flex flex-wrap items-center justify-between gap-3">
        {/* The first two choices are no single project. */}
        <div className="group-has-[[name=project]>:nth-child(-n+2):checked]:hidden">
          <Checkbox name="withGlobal" label={words.withGlobal} defaultChecked />
        </div>
        <Button type="submit" className="ml-auto">
          <Download />
          {words.submit}
        </Button>
      </div>
    </form>
  )
}
