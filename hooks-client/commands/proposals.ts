import { actionOf } from '@/hooks-client/effect/proposal-text'
import { acceptProposal, declineProposal, findProposal } from '@/hooks-client/effect/proposals'
import { toLearningJson } from '@/lib/domain/learning/json'
import { effectWords } from '@/lib/i18n/cli/effect'
import { addCommand, type Commands } from './command'

export const proposalCommands: Commands = (program, cli) => {
  const words = effectWords[cli.language]

  addCommand(program, cli, {
    usage: 'accept <id>',
    summary: words.accept,
    examples: ['accept use-pnpm'],
    decides: true,
  }).action((name: string) => {
    const proposal = findProposal(cli, name)
    const learning = acceptProposal(cli, proposal)
    cli.print(toLearningJson(learning), () => words.accepted[actionOf(proposal)](learning.slug))
  })

  addCommand(program, cli, {
    usage: 'decline <id>',
    summary: words.decline,
    examples: ['decline use-pnpm'],
    decides: true,
  }).action((name: string) => {
    const proposal = findProposal(cli, name)
    declineProposal(cli.store, proposal)
    cli.print(toLearningJson(proposal.learning), () => words.declined(proposal.learning.slug))
  })
}
