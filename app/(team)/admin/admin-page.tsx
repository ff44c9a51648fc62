import type { ReactNode } from 'react'
import { Page } from '@/app/_components/page'
import { Tabs } from '@/app/_components/tabs'
import { getWords } from '@/app/_page/preferences'
import { adminWords } from '@/lib/i18n/dashboard/admin'

export async function AdminPage({ children }: { children: ReactNode }) {
  const words = await getWords(adminWords)
  const tabs = [
    { href: '/admin', label: words.tabs.people },
    { href: '/admin/services', label: words.tabs.services },
    { href: '/admin/settings', label: words.tabs.settings },
    { href: '/admin/notifications', label: words.tabs.notifications },
    { href: '/admin/limits', label: words.tabs.limits },
    { href: '/admin/audit', label: words.tabs.audit },
  ]
  return (
    <Page title={words.title} text={words.text}>
      <Tabs label={words.title} tabs={tabs} />
      {children}
    </Page>
  )
}
