import { LogOut } from 'lucide-react'
import { after } from 'next/server'
import type { ReactNode } from 'react'
import { ButtonForm } from '@/app/_components/action-button'
import { Avatar } from '@/app/_components/avatar'
import { IconButton } from '@/app/_components/button'
import { Link } from '@/app/_components/link'
import { Notice } from '@/app/_components/notice'
import { getLocale, getWords } from '@/app/_page/preferences'
import { viewer } from '@/app/_page/viewer'
import { signOut } from '@/app/_shell/actions'
import { Navigation } from '@/app/_shell/navigation'
import { Sidebar } from '@/app/_shell/sidebar'
import { SmallLink } from '@/app/_shell/small-link'
import { LanguageSwitch, ThemeSwitch } from '@/app/_shell/switches'
import { UnreadNotices } from '@/app/_shell/unread-notices'
import { roleWords } from '@/lib/i18n/dashboard/roles'
import { shellWords } from '@/lib/i18n/dashboard/shell'
import { countInbox } from '@/lib/server/inbox/list'
import { listUnreadNotices } from '@/lib/server/inbox/notices'
import { noteLanguage } from '@/lib/server/notifications/mail/reader'
import { installation } from '@/lib/server/runtime/installation'

export default async function TeamLayout({ children }: { children: ReactNode }) {
  const { ctx, actor } = await viewer()
  const { name, role } = actor.person
  const words = await getWords(shellWords)
  const roles = await getWords(roleWords)
  const language = await getLocale()
  after(() => noteLanguage(ctx, actor, { language }))
  return (
    <div className="flex min-h-dvh flex-col lg:h-dvh lg:flex-row">
      <Sidebar>
        <Navigation isAdmin={role === 'admin'} waiting={await countInbox(ctx, actor)} />
        <div className="space-y-3">
          {installation.demoAccounts.length > 0 && <Notice tone="warn">{words.demo}</Notice>}
          <div className="flex justify-between">
            <SmallLink to="guide" />
            <SmallLink to="privacy" />
          </div>
          <div className="flex justify-between">
            <LanguageSwitch />
            <ThemeSwitch />
          </div>
          <div className="flex items-center gap-1 border-t pt-3">
            <Link
              href="/account"
              className="flex min-w-0 grow items-center gap-2.5 rounded-lg p-1.5 hover:bg-hover"
            >
              <Avatar name={name} />
              <span className="min-w-0">
                <span className="sr-only">{words.screens.account}: </span>
                <span className="block truncate text-sm font-medium">{name}</span>
                <span className="block text-xs text-muted">{roles[role].name}</span>
              </span>
            </Link>
            <ButtonForm action={signOut} leaves>
              <IconButton type="submit" icon={LogOut} label={words.signOut} />
            </ButtonForm>
          </div>
        </div>
      </Sidebar>
      <main
        id="main"
        tabIndex={-1}
        className="relative min-w-0 grow bg-surface outline-none lg:my-2 lg:mr-2 lg:overflow-y-auto lg:rounded-xl lg:border lg:shadow-card"
      >
        <UnreadNotices notices={await listUnreadNotices(ctx, actor)} />
        {children}
      </main>
    </div>
  )
}
