// The permission prompt for `lehrgeld` commands that decide something.
import type { Hook } from '@/hooks-client/hooks/context/hook'
import { userLanguage } from '@/hooks-client/machine/settings'
import { cut } from '@/lib/domain/text'
import { requestWords } from '@/lib/i18n/agent/requests'
import { noticeWords } from '@/lib/i18n/agent/notices'
import type { OwnCommands } from './recognise'

const MAX_COMMAND_SHOWN = 200

export async function confirmCommands(hook: Hook, own: OwnCommands): Promise<string> {
  let language = userLanguage(hook.settings)
  let details: string[] = []
  // The user is asked even if the store cannot say what about.
  try {
    language = hook.language
    // The trial call of `doctor` belongs to no session, and must not make one.
    if (hook.session.prompts > 0) hook.changeSession((session) => void (session.confirming = true))
    const { decisionDetails } = await import('./decision-details')
    const { store, checkout, place } = hook
    details = decisionDetails({ store, checkout, language, cwd: place.cwd }, own.deciding)
  } catch (error) {
    hook.faults.push(error)
  }
  const words = noticeWords[language]
  const caution = own.several && details.length > 0 ? [words.mayChangeFirst] : []
  return [words.confirmCommand(shown(own)), ...details, ...caution].join('\n\n')
}

/** What the agent is told on a host that cannot put the question to the user. */
export function refuseCommands({ settings }: Hook, own: OwnCommands): string {
  return requestWords[userLanguage(settings)].userDecides(shown(own))
}

function shown({ deciding }: OwnCommands): string {
  return deciding.map((args) => cut(['lehrgeld', ...args].join(' '), MAX_COMMAND_SHOWN)).join('; ')
}
