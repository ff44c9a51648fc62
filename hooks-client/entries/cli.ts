import { COMMAND_GROUPS } from '@/hooks-client/commands/groups'
import { runProgram } from '@/hooks-client/commands/program'

// For the hooks, which load this bundle only when the team file has work for them.
export { exportTeamFile } from '@/hooks-client/team-file/export'
export { importTeamFile } from '@/hooks-client/team-file/import'

export const main = (): Promise<void> => runProgram(COMMAND_GROUPS)
