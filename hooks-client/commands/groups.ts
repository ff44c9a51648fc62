import { addCommands } from './add'
import { adminCommands } from './admin'
import { auditCommands } from './audit'
import { checkCommands } from './check'
import { combineCommands } from './combine'
import type { Group } from './command'
import { completionCommands } from './completion'
import { connectCommands } from './connect'
import { decideCommands } from './decide'
import { doctorCommands } from './doctor'
import { editCommands } from './edit'
import { explainCommands } from './explain'
import { exportCommands } from './export'
import { importCommands } from './import'
import { listCommands } from './list'
import { loginCommands } from './login'
import { packCommands } from './packs'
import { proposalCommands } from './proposals'
import { scanCommands } from './scan'
import { serveCommands } from './serve'
import { sessionsCommands } from './sessions'
import { settingsCommands } from './settings'
import { showCommands } from './show'
import { skillCommands } from './skills'
import { statsCommands } from './stats'
import { statusCommands } from './status'
import { syncCommands } from './sync'
import { teamFileCommands } from './team-file'
import { tidyCommands } from './tidy'
import { upgradeCommands } from './upgrade'

/** Every command, in the order and under the titles of `--help`. */
export const COMMAND_GROUPS: Group[] = [
  {
    title: 'hosts',
    commands: [connectCommands, doctorCommands, explainCommands, checkCommands, sessionsCommands],
  },
  {
    title: 'learnings',
    commands: [addCommands, scanCommands, listCommands, showCommands, editCommands, statsCommands],
  },
  {
    title: 'deciding',
    commands: [auditCommands, decideCommands, proposalCommands, combineCommands, tidyCommands],
  },
  {
    title: 'files',
    commands: [importCommands, exportCommands, teamFileCommands, packCommands, skillCommands],
  },
  { title: 'team', commands: [loginCommands, syncCommands, statusCommands, upgradeCommands] },
  { title: 'server', commands: [serveCommands, adminCommands] },
  { title: 'settings', commands: [settingsCommands, completionCommands] },
]
