import { format } from 'prettier'
import { expect, it } from 'vitest'
import { HISTORY_KEPT } from '@/hooks-client/store/sessions/calls'
import { RECEIPT_DAYS } from '@/lib/protocol/sync-terms'
import { privacyWords } from './privacy'

function markdown({ title, text, inShort, columns, places, notes }) {
  const list = ({ title, points }) =>
    `## ${title}\n\n${points.map((point) => `- ${point}`).join('\n')}`
  const line = (cells) => `| ${cells.join(' | ')} |`
  const table = ({ title, rows }) =>
    `## ${title}\n\n${[columns, columns.map(() => '---'), ...rows].map(line).join('\n')}`
  const source = '<!-- `npm run docs` writes this page from lib/i18n/dashboard/privacy.ts. -->'
  const blocks = [
    source,
    `# ${title}`,
    text,
    list(inShort),
    ...places.map(table),
    ...notes.map(list),
  ]
  return format(blocks.join('\n\n'), { parser: 'markdown' })
}

it.each([
  ['en', 'privacy.md'],
  ['de', 'datenschutz.md'],
])('says the same in the dashboard and in the manual (%s)', async (language, file) => {
  await expect(await markdown(privacyWords[language])).toMatchFileSnapshot(`../../../docs/${file}`)
})

it('names the periods that the code keeps to', async () => {
  const page = await markdown(privacyWords.en)
  expect(page).toContain(
    `${HISTORY_KEPT.days} days; the newest ${HISTORY_KEPT.calls.toLocaleString('en')}`,
  )
  expect(page).toContain(`${RECEIPT_DAYS} days; a laptop's last`)
})
