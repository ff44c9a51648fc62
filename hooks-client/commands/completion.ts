import { Argument, type Command } from 'commander'
import { valuesOf } from '@/hooks-client/store/learnings/list'
import { settingsWords } from '@/lib/i18n/cli/settings'
import { addCommand, type Commands } from './command'

// Each script hands the words typed so far to the hidden command below, so it never goes stale.
const SCRIPTS = {
  bash: `_lehrgeld() {
  local offers=$(lehrgeld __complete -- "\${COMP_WORDS[@]:1:COMP_CWORD-1}")
  COMPREPLY=($(compgen -W "$offers" -- "\${COMP_WORDS[COMP_CWORD]}"))
}
complete -o default -F _lehrgeld lehrgeld`,
  zsh: `_lehrgeld() {
  compadd -- \${(f)"$(lehrgeld __complete -- "\${(@)words[2,CURRENT-1]}")"} || _files
}
(( $+functions[compdef] )) || { autoload -Uz compinit && compinit }
compdef _lehrgeld lehrgeld`,
  fish: `complete -c lehrgeld -a '(lehrgeld __complete -- (commandline -opc)[2..])'`,
}
const MAX_SLUGS = 2000

export const completionCommands: Commands = (program, cli) => {
  addCommand(program, cli, {
    usage: 'completion',
    summary: settingsWords[cli.language].completion,
    examples: [
      'completion bash >> ~/.bashrc',
      'completion zsh >> ~/.zshrc',
      'completion fish > ~/.config/fish/completions/lehrgeld.fish',
    ],
    decides: false,
  })
    .addArgument(new Argument('<shell>').choices(Object.keys(SCRIPTS)))
    .action((shell: keyof typeof SCRIPTS) =>
      cli.print({ script: SCRIPTS[shell] }, () => SCRIPTS[shell]),
    )

  program.command('__complete [words...]', { hidden: true }).action((typed: string[]) => {
    const command = typed.reduce(subcommandOrSelf, program)
    const help = command.createHelp()
    const takesLearning = command.registeredArguments.some((argument) =>
      /^ids?$/.test(argument.name()),
    )
    const slugs = takesLearning ? valuesOf(cli.store, 'slug', MAX_SLUGS) : []
    const offers = [
      ...help.visibleCommands(command).map((child) => child.name()),
      ...command.registeredArguments.flatMap((argument) => argument.argChoices ?? []),
      ...(typed.at(-1) === 'config' ? Object.keys(cli.settings) : []),
      ...slugs,
      ...help.visibleOptions(command).flatMap((option) => option.long ?? []),
    ]
    const values = command.options.find((option) => option.long === typed.at(-1))?.argChoices
    cli.print(offers, () => (values ?? offers).join('\n'))
  })
}

function subcommandOrSelf(command: Command, word: string): Command {
  return (
    command.commands.find((child) => [child.name(), ...child.aliases()].includes(word)) ?? command
  )
}
