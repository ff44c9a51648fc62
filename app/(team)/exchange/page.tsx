import { Card, Section } from '@/app/_components/card'
import { Link } from '@/app/_components/link'
import { Notice } from '@/app/_components/notice'
import { Page } from '@/app/_components/page'
import { getWords, titleFrom } from '@/app/_page/preferences'
import { viewer } from '@/app/_page/viewer'
import { exchangeWords } from '@/lib/i18n/dashboard/exchange'
import { findOpenImport } from '@/lib/server/import-export/imports'
import { listProjects } from '@/lib/server/projects/list'
import { ExportForm } from './export-form'
import { UploadForm } from './upload-form'

export const generateMetadata = titleFrom(exchangeWords, (words) => words.title)

export default async function ExchangePage() {
  const { ctx, actor } = await viewer()
  const { title, text, upload, download } = await getWords(exchangeWords)
  const projects = (await listProjects(ctx, actor)).map(({ name }) => name)
  const open = await findOpenImport(ctx, actor)
  return (
    <Page title={title} text={text}>
      {open && (
        <Notice tone="warn">
          {upload.open}{' '}
          <Link href={`/exchange/${open}`} className="font-medium underline underline-offset-2">
            {upload.resume}
          </Link>
        </Notice>
      )}
      <div className="grid grid-cols-1 gap-x-6 gap-y-7 *:flex *:flex-col xl:grid-cols-2">
        <Section title={upload.title} text={upload.text}>
          <Card className="grow p-4">
            <UploadForm projects={projects} />
          </Card>
        </Section>
        <Section title={download.title} text={download.text}>
          <Card className="grow p-4">
            <ExportForm projects={projects} />
          </Card>
        </Section>
      </div>
    </Page>
  )
}
