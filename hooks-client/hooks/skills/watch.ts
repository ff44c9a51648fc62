// Tracks which skill is active, and how the user reacts to its work. The host does not report a
// skill's end, so the user's next action decides it.
import { resolve } from 'node:path'
import type { Hook } from '@/hooks-client/hooks/context/hook'
import type { Call, HookEvent, Outcome } from '@/hooks-client/hosts/event'
import { PLUGIN } from '@/hooks-client/plugin/names'
import { noteAgentFile, noteAgentFilesAgain, takeReworked } from '@/hooks-client/skills/agent-files'
import { countUse, recordCorrection, type GivenCorrection } from '@/hooks-client/skills/evidence'
import { findSkillFile, isHostFile, unlessRefused } from '@/hooks-client/skills/files'
import { limitWarnings, rulesFor } from '@/hooks-client/skills/limits'
import { readSession, type ActiveSkill } from '@/hooks-client/store/sessions/session'
import { forgetAgentFile, forgetAgentFiles } from '@/hooks-client/store/skills/agent-files'
import {
  ACTIVE_MS,
  asksForRedo,
  staysWithSkill,
  typeOfWords,
} from '@/lib/domain/refinement/evidence'
import { AGENT_PREFIX, skillNamePattern } from '@/lib/domain/refinement/name'
import { skillNoticeWords } from '@/lib/i18n/skills/notices'
import { requestDraft } from './draft-request'

const OWN_COMMAND = new RegExp(`^(?:${PLUGIN}[:-]|suggest$)`)

export function watchSkills(hook: Hook, event: HookEvent): void {
  if (event.kind === 'beforeTool') onSkillCall(hook, event.call)
  else if (event.kind === 'afterTool') for (const each of event.outcomes) onOutcome(hook, each)
  else if (event.kind === 'prompt') onUserPrompt(hook, event.prompt)
  else if (event.kind === 'turnEnd' || event.kind === 'interrupt') catchUpWithCommands(hook)
  else noteReworkedFiles(hook)
}

/** Before and after a call that starts a skill or an agent; the second time changes nothing. */
function onSkillCall(hook: Hook, { id, skill = '' }: Call): void {
  const active = hook.session.skill
  if (active?.callId === id && active.name === skill) return
  // An agent that a skill calls on does that skill's work.
  if (skill.startsWith(AGENT_PREFIX) && active && !active.name.startsWith(AGENT_PREFIX)) return
  start(hook, skill, id)
}

function onOutcome(hook: Hook, { call, result }: Outcome): void {
  if (call.command !== undefined) return change(hook, { ranCommands: true })
  if (result !== 'worked') return
  if (call.skill) return onSkillCall(hook, call)
  if (call.kind !== 'write' || !call.path) return
  const { sessionId, cwd } = hook.place
  const [skill, path] = [hook.session.skill?.name, resolve(cwd, call.path)]
  const inProject = hook.projectPath(path)
  const isWork = inProject !== undefined && !isHostFile(inProject)
  // What another agent writes into a watched file is not the user's doing.
  hook.write(() =>
    skill && isWork
      ? noteAgentFile(hook, { path, sessionId, skill })
      : forgetAgentFile(hook.store, path),
  )
}

function catchUpWithCommands(hook: Hook): void {
  if (!hook.session.skill?.ranCommands) return
  hook.write(() => noteAgentFilesAgain(hook, hook.place.sessionId))
  change(hook, { ranCommands: false })
}

/** Says whether the user reworked this session's files. */
function noteReworkedFiles(hook: Hook, note?: string): boolean {
  catchUpWithCommands(hook)
  let isOwn = false
  hook.write(() => {
    for (const { skill, path, sessionId, type } of takeReworked(hook, hook.place.sessionId)) {
      const own = sessionId === hook.place.sessionId
      isOwn ||= own
      count(hook, skill, { sessionId, type, file: hook.projectPath(path), ...(own && { note }) })
    }
  })
  return isOwn
}

/** The prompt's handler has judged it by now, and stored it in its redacted form. */
function onUserPrompt(hook: Hook, prompt: string): void {
  const before = hook.session
  const after = readSession(hook.store, before)
  const { skill, id: sessionId } = before
  const command = /^\s*\/([^\s/]+)(?:\s|$)/.exec(prompt)?.[1]
  // The host's own messages are not counted as prompts.
  if (!command && after.prompts === before.prompts) return
  const said = after.previousPrompt ?? ''
  const corrects = !command && (after.correcting || asksForRedo(said))
  // Changing a file and saying so is one correction, and so is saying the same thing twice.
  const isCounted =
    noteReworkedFiles(hook, corrects ? said : undefined) ||
    (skill?.wasCorrected && said === before.previousPrompt)
  if (command) return start(hook, command, '')
  if (!skill) return
  const isFresh = Date.parse(after.seenAt) - Date.parse(before.seenAt) < ACTIVE_MS
  const isPraise = after.successes > before.successes
  if (isFresh && corrects) {
    const correction = { sessionId, type: typeOfWords(said), note: said }
    if (!isCounted) hook.write(() => count(hook, skill.name, correction))
    change(hook, { replies: 0, wasCorrected: true })
  } else if (isFresh && !isPraise && staysWithSkill(said, skill.replies)) {
    change(hook, { replies: skill.replies + 1 })
  } else setActive(hook, null)
}

/** A skill that is not in a skills folder, such as a plugin's, only ends the one before. */
function start(hook: Hook, name: string, callId: string): void {
  if (OWN_COMMAND.test(name)) return
  hook.bestEffort(() => {
    const file = skillNamePattern().test(name)
      ? unlessRefused(() => findSkillFile(hook, name))
      : null
    const isWatched = file && rulesFor(hook, file.project).limits.enable_learning
    if (isWatched) countUse(hook, file)
    setActive(
      hook,
      isWatched ? { name, callId, replies: 0, wasCorrected: false, ranCommands: false } : null,
    )
  })
}

function setActive(hook: Hook, skill: ActiveSkill | null): void {
  hook.changeSession((session) => {
    if (session.skill) forgetAgentFiles(hook.store, session.id)
    session.skill = skill
  })
}

function change(hook: Hook, fields: Partial<ActiveSkill>): void {
  hook.changeSession((session) => void (session.skill &&= { ...session.skill, ...fields }))
}

function count(hook: Hook, name: string, correction: GivenCorrection): void {
  const open = unlessRefused(() => recordCorrection(hook, name, correction))
  if (!open) return
  hook.changeSession((session) => void (session.correctedSkill = name))
  const words = skillNoticeWords[hook.language]
  const { corrections, proposal } = open.skill
  const needed = open.rules.limits.min_corrections
  const next = open.isShared ? words.goesToTeam : proposal ? words.drafted : words.enough
  const line = words.counted(name, corrections.length, needed)
  hook.notices.push(corrections.length < needed ? line : `${line} ${next}`)
  // Only a correction in words comes with a prompt, which the agent is about to answer.
  if (correction.note) requestDraft(hook, open)
  for (const warning of limitWarnings(hook)) hook.tellOnce(warning.en, warning[hook.language])
}
