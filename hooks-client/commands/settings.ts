import {
  DEFAULT_SETTINGS,
  inspectSettings,
  saveSetting,
  settingsFile,
} from '@/hooks-client/machine/settings'
import { facts, paragraphs } from '@/hooks-client/terminal/table'
import { paint } from '@/hooks-client/terminal/text'
import { settingsWords } from '@/lib/i18n/cli/settings'
import { addCommand, type Commands } from './command'

export const settingsCommands: Commands = (program, cli) => {
  const words = settingsWords[cli.language]

  addCommand(program, cli, {
    usage: 'config [key] [value]',
    summary: words.config,
    examples: [
      'config',
      'config language de',
      'config minConfidence 0.6',
      'config wrappers rtk,op',
    ],
    decides: ['value'],
  }).action((key?: string, value?: string) => {
    if (key && value !== undefined) saveSetting(key, readValue(key, value))
    const { settings, problems } = inspectSettings()
    for (const { sentence } of problems) cli.note(sentence[cli.language])
    const shown = Object.entries(settings).filter(([name]) => !key || name === key)
    if (shown.length === 0) program.error(words.noSuchSetting(Object.keys(settings).join(', ')))
    cli.print(Object.fromEntries(shown), () =>
      paragraphs(
        facts(shown.map(([name, each]) => [name, JSON.stringify(each)])),
        !key && paint.dim(settingsFile()),
      ),
    )
  })

  for (const [usage, paused] of [
    ['pause', true],
    ['resume', false],
  ] as const) {
    addCommand(program, cli, {
      usage,
      summary: words[usage],
      examples: [usage],
      decides: true,
    }).action(() => {
      saveSetting('paused', paused)
      cli.print({ paused }, () => (paused ? words.paused : words.resumed))
    })
  }
}

/** JSON where it is JSON; a list may also be written with commas. */
function readValue(key: string, text: string): unknown {
  const isList = Object.entries(DEFAULT_SETTINGS).some(
    ([name, usual]) => name === key && Array.isArray(usual),
  )
  if (isList && !text.startsWith('['))
    return text
      .split(',')
      .map((item) => item.trim())
      .filter(Boolean)
  try {
    return JSON.parse(text.replace(/^(\d+),(\d+)$/, '$1.$2'))
  } catch {
    return text
  }
}
