import { Monitor, Moon, Sun } from 'lucide-react'
import type { ComponentProps } from 'react'
import { ButtonForm } from '@/app/_components/action-button'
import { Segment, Segments } from '@/app/_components/segments'
import { THEMES } from '@/app/_page/choices'
import { getLocale, getTheme, getWords } from '@/app/_page/preferences'
import { shellWords } from '@/lib/i18n/dashboard/shell'
import { LOCALES } from '@/lib/i18n/words'
import { choosePreference } from './actions'

const OWN_NAMES = { de: 'Deutsch', en: 'English' }
const THEME_ICONS = { system: Monitor, light: Sun, dark: Moon }

export async function LanguageSwitch({ spelledOut = false }) {
  const current = await getLocale()
  return (
    <Switch label={shellWords[current].language}>
      {LOCALES.map((locale) => (
        <Segment
          key={locale}
          name="locale"
          value={locale}
          lang={locale}
          aria-label={spelledOut ? undefined : `${OWN_NAMES[locale]} (${locale.toUpperCase()})`}
          aria-pressed={locale === current}
        >
          {spelledOut ? OWN_NAMES[locale] : locale.toUpperCase()}
        </Segment>
      ))}
    </Switch>
  )
}

export async function ThemeSwitch({ spelledOut = false }) {
  const words = await getWords(shellWords)
  const current = await getTheme()
  return (
    <Switch label={words.theme}>
      {THEMES.map((theme) => {
        const Icon = THEME_ICONS[theme]
        return (
          <Segment
            key={theme}
            name="theme"
            value={theme}
            title={words.themes[theme]}
            aria-pressed={theme === current}
          >
            <Icon className="size-3.5" />
            <span className={spelledOut ? undefined : 'sr-only'}>{words.themes[theme]}</span>
          </Segment>
        )
      })}
    </Switch>
  )
}

function Switch(props: ComponentProps<typeof Segments>) {
  return (
    <ButtonForm action={choosePreference}>
      <Segments {...props} />
    </ButtonForm>
  )
}
