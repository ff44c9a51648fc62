import '@fontsource-variable/inter'
import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { commonWords } from '@/lib/i18n/dashboard/common'
import { LocaleProvider } from './_components/locale'
import { Toasts } from './_components/toast'
import { LeaveGuard } from './_components/unsaved'
import { getLocale, getTheme } from './_page/preferences'
import './globals.css'

export const metadata: Metadata = {
  title: { default: 'Lehrgeld', template: '%s · Lehrgeld' },
  robots: { index: false },
  icons: { icon: '/icon.svg', apple: '/apple-touch-icon.png' },
  manifest: '/manifest.webmanifest',
}

export default async function RootLayout({ children }: { children: ReactNode }) {
  const locale = await getLocale()
  return (
    <html lang={locale} data-theme={await getTheme()}>
      <body>
        <a
          href="#main"
          className="fixed top-2 left-2 z-50 -translate-y-20 rounded-md bg-accent px-3 py-2 font-medium text-on-accent focus:translate-y-0"
        >
          {commonWords[locale].skipToContent}
        </a>
        <LocaleProvider locale={locale}>
          <LeaveGuard />
          <Toasts>{children}</Toasts>
        </LocaleProvider>
      </body>
    </html>
  )
}
