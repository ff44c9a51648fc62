// Checks the whole path from the coding agent to the team, and says what is wrong and what to do.
import { DEFAULT_WIRE } from '@/hooks-client/hosts/all/wires'
import { environmentLogin } from '@/hooks-client/machine/environment-login'
import { recentFaults } from '@/hooks-client/machine/fault-log'
import { inspectSettings, settingsFile } from '@/hooks-client/machine/settings'
import { findCheckout } from '@/hooks-client/store/projects/identify'
import { damagedLearnings } from '@/hooks-client/store/repair/salvage'
import { hookActivity } from '@/hooks-client/store/sessions/activity'
import type { Store } from '@/hooks-client/store/store'
import { isLinked, isLoggedIn } from '@/hooks-client/store/sync/links'
import { readSyncState } from '@/hooks-client/store/sync/state'
import { loginSource } from '@/hooks-client/sync/background'
import { teamFileProblems } from '@/hooks-client/team-file/state'
import { localTime } from '@/hooks-client/terminal/time'
import type { Language } from '@/lib/domain/content/content'
import { guardsOffWords } from '@/lib/i18n/agent/guards-off'
import { doctorWords } from '@/lib/i18n/cli/doctor'
import { connectionWords } from '@/lib/i18n/sync/connection'
import type { Finding } from './finding'
import { checkHosts } from './host-checks'
import { sessionWithoutHooks } from './skipped-hooks'
import { checkDisk, checkStore } from './store-checks'

const FAULTS_READ = 200
const CAUSES_NAMED = 5

export async function examine(language: Language, host?: string): Promise<Finding[]> {
  const disk = checkDisk(language)
  const { finding, store } = checkStore(language)
  return [
    ...checkSettings(language),
    disk,
    finding,
    ...(store ? [checkLearnings(store, language)] : []),
    ...checkHosts(language, host),
    ...(store ? [await checkHooks(store, language), checkSync(store, language)] : []),
    ...(store ? checkTeamFile(store, language) : []),
    ...checkFaults(language),
  ]
}

function checkSettings(language: Language): Finding[] {
  const { settings, problems } = inspectSettings()
  const findings = problems.map(({ sentence }): Finding => ({
    check: 'settings',
    level: 'problem',
    text: sentence[language],
  }))
  if (settings.paused)
    findings.push({ check: 'settings', level: 'warning', text: doctorWords[language].paused })
  return findings.length ? findings : [{ check: 'settings', level: 'ok', text: settingsFile() }]
}

function checkLearnings({ db }: Store, language: Language): Finding {
  const words = doctorWords[language]
  const damaged = damagedLearnings(db)
  if (damaged.length === 0) return { check: 'learnings', level: 'ok', text: words.allReadable }
  return { check: 'learnings', level: 'problem', text: words.damaged(damaged.join(', ')) }
}

async function checkHooks(store: Store, language: Language): Promise<Finding> {
  const words = doctorWords[language]
  const { lastRun, corrections } = hookActivity(store)
  if (!lastRun) return { check: 'hooks', level: 'warning', text: words.neverRan }
  const check = await DEFAULT_WIRE.sessionCheck?.()
  const skipped =
    check && sessionWithoutHooks({ store, checkout: findCheckout(store, process.cwd()) }, check)
  if (skipped)
    return {
      check: 'hooks',
      level: 'warning',
      text: words.skipped(localTime(skipped.seenAt, language)),
    }
  return {
    check: 'hooks',
    level: 'ok',
    text: words.lastRan(localTime(lastRun, language), corrections),
  }
}

function checkSync(store: Store, language: Language): Finding {
  const { db } = store
  const words = doctorWords[language]
  const { account, failure, lastSync } = readSyncState(db)
  const source = loginSource(store)
  if (source === 'stored' && environmentLogin()?.token)
    return { check: 'sync', level: 'warning', text: connectionWords[language].variablesIgnored }
  // Such a machine has none of the team's guards.
  if (source === 'environment' && failure && !lastSync)
    return { check: 'sync', level: 'problem', text: failure.cause[language] }
  if (!account || !isLoggedIn(db)) return { check: 'sync', level: 'ok', text: words.noTeam }
  if (failure) return { check: 'sync', level: 'warning', text: failure.cause[language] }
  const { name } = findCheckout(store, process.cwd()).project
  if (source === 'environment' && !isLinked(db, name))
    return { check: 'sync', level: 'warning', text: guardsOffWords[language].notLinked(name) }
  return {
    check: 'sync',
    level: 'ok',
    text: words.synced(account.url, lastSync && localTime(lastSync, language)),
  }
}

function checkTeamFile(store: Store, language: Language): Finding[] {
  const problems = teamFileProblems({ store, checkout: findCheckout(store, process.cwd()) })
  return problems.map((problem) => ({
    check: 'teamFile',
    level: 'warning',
    text: problem[language],
  }))
}

/** Each cause once, however often it came. */
function checkFaults(language: Language): Finding[] {
  const words = doctorWords[language]
  const faults = recentFaults(FAULTS_READ)
  const latest = faults.filter(
    (fault, at) => faults.findIndex(({ cause }) => cause === fault.cause) === at,
  )
  if (latest.length === 0) return [{ check: 'faults', level: 'ok', text: words.noFaults }]
  return latest.slice(0, CAUSES_NAMED).map(({ at, during, cause }) => {
    const times = faults.filter((fault) => fault.cause === cause).length
    return {
      check: 'faults',
      level: 'warning',
      text: words.fault(cause, during, localTime(at, language), times),
    }
  })
}
