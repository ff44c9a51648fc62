import { Check, Globe } from 'lucide-react'
import { Badge } from '@/app/_components/badge'
import { Card } from '@/app/_components/card'
import { Rule } from '@/app/_learning/rule'
import { getWords } from '@/app/_page/preferences'
import { shortName } from '@/lib/domain/project'
import { commonWords } from '@/lib/i18n/dashboard/common'
import { projectWords } from '@/lib/i18n/dashboard/projects'
import type { RecurringRule } from '@/lib/server/projects/views'
import { CompareButton } from './compare-button'

const MAX_COLUMNS = 6
/** Narrower screens name a rule's projects beneath it instead. */
const PROJECT_CELL = 'px-2 text-center max-xl:hidden'

interface Props {
  rules: RecurringRule[]
  projects: string[]
  isReviewer: boolean
}

export async function Grid({ rules, projects, isReviewer }: Props) {
  const words = (await getWords(projectWords)).grid
  const columns = projects.slice(0, MAX_COLUMNS)
  const hasOthers = projects.length > columns.length
  return (
    <Card>
      <table aria-label={words.title} className="w-full text-left text-sm">
        <thead className="border-b text-xs text-muted max-xl:sr-only">
          <tr className="*:py-2.5 *:font-medium">
            <th scope="col" className="w-full px-4">
              {words.rule}
            </th>
            {columns.map((project) => (
              <th key={project} scope="col" title={project} className={PROJECT_CELL}>
                <span className="block w-20 truncate">{shortName(project)}</span>
              </th>
            ))}
            {hasOthers && (
              <th scope="col" className={PROJECT_CELL}>
                {words.elsewhere}
              </th>
            )}
            <th scope="col">
              <span className="sr-only">{(await getWords(commonWords)).actions}</span>
            </th>
          </tr>
        </thead>
        <tbody className="divide-y">
          {rules.map((rule) => (
            <RuleRow key={rule.id} {...{ rule, columns, hasOthers, isReviewer }} />
          ))}
        </tbody>
      </table>
    </Card>
  )
}

interface RowProps {
  rule: RecurringRule
  columns: string[]
  hasOthers: boolean
  isReviewer: boolean
}

async function RuleRow({ rule, columns, hasOthers, isReviewer }: RowProps) {
  const words = (await getWords(projectWords)).grid
  const shown = rule.global ?? rule.copies[0]
  const having = [...new Set(rule.copies.flatMap(({ project }) => project ?? []))]
  const elsewhere = having.filter((project) => !columns.includes(project)).length
  return (
    <tr className="max-sm:block">
      <th scope="row" className="w-full px-4 py-3 font-medium max-sm:block">
        <span className="line-clamp-3 text-base wrap-anywhere">
          {shown && <Rule content={shown.content} />}
        </span>
        <span className="mt-1 flex flex-wrap items-center gap-x-2 gap-y-1 text-xs font-normal text-muted">
          {rule.global && (
            <Badge tone="accent">
              <Globe />
              {words.global}
            </Badge>
          )}
          <span className="line-clamp-2 wrap-anywhere">
            {words.inProjects(having.length)}
            <span className="xl:hidden">: {having.map(shortName).join(', ')}</span>
          </span>
        </span>
      </th>
      {columns.map((project) => {
        const state = having.includes(project) ? 'has' : rule.global ? 'covered' : 'lacks'
        return (
          <td
            key={project}
            title={`${shortName(project)} ${words[state]}`}
            className={PROJECT_CELL}
          >
            <Mark state={state} />
            <span className="sr-only">{words[state]}</span>
          </td>
        )
      })}
      {hasOthers && <td className={PROJECT_CELL}>{elsewhere > 0 && `+${elsewhere}`}</td>}
      <td className="px-4 max-sm:block max-sm:pb-3">
        <CompareButton rule={rule} isReviewer={isReviewer} />
      </td>
    </tr>
  )
}

function Mark({ state }: { state: 'has' | 'covered' | 'lacks' }) {
  const look = {
    has: 'bg-accent text-on-accent',
    covered: 'bg-accent-soft text-accent',
    lacks: 'border-line-strong border border-dashed',
  }
  return (
    <span className={`mx-auto grid size-7 place-items-center rounded-lg ${look[state]}`}>
      {state === 'has' && <Check />}
      {state === 'covered' && <Globe />}
    </span>
  )
}
