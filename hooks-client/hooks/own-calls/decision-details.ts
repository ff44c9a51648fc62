// What a deciding `lehrgeld` command is about, as a dialog would show it.
import { resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { actionOf, proposalText } from '@/hooks-client/effect/proposal-text'
import { findProposal, proposedContent } from '@/hooks-client/effect/proposals'
import { trialLines } from '@/hooks-client/effect/trial-lines'
import { describe, describeWhole } from '@/hooks-client/learnings/describe'
import { patched } from '@/hooks-client/learnings/edit'
import { describeBatch, keptBatch } from '@/hooks-client/learnings/tidy'
import type { Workspace } from '@/hooks-client/learnings/workspace'
import { readSkillText, requireSkillFile } from '@/hooks-client/skills/files'
import { diffLines } from '@/hooks-client/skills/overview'
import { openSkill } from '@/hooks-client/skills/refresh'
import { findLearning } from '@/hooks-client/store/learnings/find'
import { printable } from '@/hooks-client/terminal/text'
import type { Language } from '@/lib/domain/content/content'
import { parsePatch } from '@/lib/domain/learning/input'
import type { Learning } from '@/lib/domain/learning/learning'
import { isRefusal } from '@/lib/domain/refusal'
import { parseJson } from '@/lib/formats/input/text'
import { dialogWords } from '@/lib/i18n/agent/dialogs'
import { tidyingWords } from '@/lib/i18n/agent/tidying'
import { effectWords } from '@/lib/i18n/cli/effect'
import { suggestWords } from '@/lib/i18n/skills/suggest'

const TEXT = { type: 'string' } as const
const OPTIONS = { reason: TEXT, patch: TEXT, revision: TEXT, id: TEXT, ids: TEXT, file: TEXT }

type Reader = Workspace & { language: Language; cwd: string }

/** A learning as it will be after the edits so far in the same command line, by id. */
type Edited = Map<string, Learning>

/** Paragraphs for the user, given the arguments of each command in the order in which they run. */
export function decisionDetails(reader: Reader, commands: string[][]): string[] {
  const edited: Edited = new Map()
  const paragraphs = commands.flatMap((args) => {
    try {
      return detailsOf(reader, args, edited)
    } catch (error) {
      if (isRefusal(error)) return [error.sentence[reader.language]]
      throw error
    }
  })
  return paragraphs.map(printable)
}

function detailsOf(reader: Reader, args: string[], edited: Edited): string[] {
  const words = dialogWords[reader.language]
  const { positionals, values } = parseArgs({ args, options: OPTIONS, strict: false })
  const [command, ...given] = positionals
  if (command === 'skills') return skillDetails(reader, given, values.file)
  if (command === 'tidy') {
    const batch = describeBatch(reader, keptBatch(reader, given[0] ?? ''), reader.language)
    return values.approve ? [...batch, tidyingWords[reader.language].alsoApproves] : batch
  }
  const listed = [values.id, values.ids].flatMap((list) => (list ? String(list).split(',') : []))
  const names = [...given, ...listed].map((name) => name.trim()).filter(Boolean)
  const find = (name: string): Learning => {
    const stored = findLearning(reader.store, name)
    const learning = edited.get(stored.id) ?? stored
    if (command !== 'edit' || typeof values.patch !== 'string') return learning
    const patch = parsePatch(parseJson(values.patch))
    const after = { ...learning, ...patched(reader, learning, patch) }
    edited.set(after.id, after)
    return after
  }
  return [
    ...names.flatMap((name) => learningDetails(reader, command, name, find)),
    ...(values.patch ? [`${words.changes}: ${values.patch}`] : []),
    ...(values.reason ? [`${words.reason}: ${values.reason}`] : []),
  ]
}

function learningDetails(
  reader: Reader,
  command: string | undefined,
  name: string,
  find: (name: string) => Learning,
): string[] {
  const { language } = reader
  const words = dialogWords[language]
  switch (command) {
    case 'approve': {
      const learning = find(name)
      return [words.fixedRule, describeWhole(learning, language), ...trialLines(reader, learning)]
    }
    case 'override':
    case 'reject':
    case 'edit':
    case 'archive':
    case 'restore':
    case 'mute':
    case 'unmute': {
      const learning = find(name)
      return [words.commands[command](learning.slug), describe(learning, language)]
    }
    case 'accept':
    case 'decline': {
      const proposal = findProposal(reader, name)
      const { actions, keep } = effectWords[language]
      const proposed = command === 'accept' ? proposedContent(proposal) : null
      return [
        `${command === 'accept' ? actions[actionOf(proposal)] : keep}?`,
        proposalText(reader, proposal),
        describe({ ...proposal.learning, ...(proposed && { content: proposed }) }, language),
      ]
    }
    default:
      return []
  }
}

function skillDetails(reader: Reader, [action, name]: string[], file?: string | boolean): string[] {
  if (!name) return []
  const words = suggestWords[reader.language]
  const { skill, isShared } = openSkill(reader, requireSkillFile(reader, name))
  if (action === 'propose' && file) {
    const content = readSkillText(resolve(reader.cwd, String(file)))
    const diff = diffLines({ base: skill.text ?? '', content }).join('\n')
    return isShared ? [words.sendIt(name), diff] : [diff]
  }
  if (!skill.proposal || (action !== 'apply' && action !== 'dismiss')) return []
  const question = action === 'apply' ? words.applyIt(name) : `${words.choices.dismiss}?`
  return [question, diffLines(skill.proposal).join('\n')]
}
