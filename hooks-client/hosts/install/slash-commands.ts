// Lehrgeld's slash commands, for hosts that do not load Claude Code's plugin.
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { PLUGIN } from '@/hooks-client/plugin/names'
import { ownFile, type Entry } from './entries'

export interface SlashCommand {
  name: string
  description: string
  /** `$ARGUMENTS` stands for what the user types after the command. */
  prompt: string
}

export function slashCommands(): SlashCommand[] {
  // The build puts the prompts beside the bundles.
  const folder = join(__dirname, 'prompts', 'skills')
  return (existsSync(folder) ? readdirSync(folder) : []).map((name) => {
    const text = readFileSync(join(folder, name, 'SKILL.md'), 'utf8')
    const [, frontMatter = '', prompt = ''] = /^---\r?\n([^]*?)\n---\s+([^]*)/.exec(text) ?? []
    return { name, description: /^description: (.*)/m.exec(frontMatter)?.[1] ?? name, prompt }
  })
}

export function skillFolder(userFolder: string, { name }: SlashCommand): string {
  return join(userFolder, 'skills', `${PLUGIN}-${name}`)
}

/** The command as a skill, which the user calls as `lehrgeld-NAME` after the host's `sign`. */
export function asSkill(userFolder: string, command: SlashCommand, sign = '/'): Entry {
  const prompt = command.prompt
    .replace(/"?\$ARGUMENTS"?/g, "(see the user's message, after this skill's name)")
    .replaceAll(`/${PLUGIN}:`, () => `${sign}${PLUGIN}-`)
  const frontMatter = [
    `name: ${PLUGIN}-${command.name}`,
    `description: ${command.description}`,
    'disable-model-invocation: true',
  ]
  const file = join(skillFolder(userFolder, command), 'SKILL.md')
  return ownFile(file, ['---', ...frontMatter, '---', '', prompt].join('\n'))
}
