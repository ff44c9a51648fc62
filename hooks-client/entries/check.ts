// A bundle of its own, since `check` runs before commits and the other commands take time to load.
import { checkCommands } from '@/hooks-client/commands/check'
import { runProgram } from '@/hooks-client/commands/program'

export const main = (): Promise<void> => runProgram([{ title: 'hosts', commands: [checkCommands] }])
