import * as z from 'zod'
import { replaceFile } from '@/hooks-client/machine/files'
import { homeFile } from '@/hooks-client/machine/home'
import type { AgentCall } from '@/hooks-client/mcp/dialogs/agent-call'
import { askYesOrNo } from '@/hooks-client/mcp/dialogs/questions'
import { commandLine, unansweredReply } from '@/hooks-client/mcp/dialogs/without-dialog'
import { metersOf, warningsOf } from '@/hooks-client/skills/describe'
import { limitWarnings } from '@/hooks-client/skills/limits'
import { diffLines, listSkills, showSkill, skillJson } from '@/hooks-client/skills/overview'
import { applyProposal, dismissProposal, proposeText } from '@/hooks-client/skills/refine'
import { linkedLearnings, type OpenSkill } from '@/hooks-client/skills/refresh'
import { textFor } from '@/lib/domain/content/content'
import { breachesNow, refuseBreaches } from '@/lib/domain/refinement/check'
import { wordsIn } from '@/lib/domain/refinement/distance'
import { propose } from '@/lib/domain/refinement/propose'
import { Refusal } from '@/lib/domain/refusal'
import { dialogWords } from '@/lib/i18n/agent/dialogs'
import { replyWords } from '@/lib/i18n/agent/replies'
import { suggestWords } from '@/lib/i18n/skills/suggest'
import { defineTool } from './tool'

const EVIDENCE_SHOWN = 20

const editsInput = z.array(
  z.object({
    old: z.string().describe('Text that occurs exactly once; empty to append'),
    new: z.string(),
  }),
)

export const skillEvidence = defineTool({
  name: 'skill_evidence',
  description:
    "The user's corrections of skills, the limits on changing them, and any open proposal. Without a name: every skill that has corrections.",
  readOnly: true,
  input: z.object({ name: z.string().optional() }),
  run(call, { name }) {
    const skills = name
      ? [showSkill(call, name)]
      : listSkills(call).filter((each) => 'problem' in each || each.skill.corrections.length > 0)
    return JSON.stringify({
      skills: skills.map((each) => ('problem' in each ? each : forAgent(call, each))),
      warnings: limitWarnings(call).map((warning) => warning[call.language]),
    })
  },
})

export const suggestRefinement = defineTool({
  name: 'suggest_refinement',
  description:
    'Propose a small change to a skill, or without edits present its open proposal. Lehrgeld measures it against the limits, and the user sees it and decides in a dialog. Write only what the corrections taught, in your own words: no general advice, no quotes of the user. Never edit the file instead.',
  input: z.object({ name: z.string(), edits: editsInput.optional() }),
  async run(call, { name, edits = [] }) {
    const words = suggestWords[call.language]
    const found = showSkill(call, name)
    const content = edits.length > 0 ? edited(found.skill.text ?? '', edits) : null
    if (found.isShared)
      return content === null ? words.reviewerDecides : offer(call, found, content)
    const open = content === null ? found : proposeText(call, name, content, 'agent')
    const { proposal } = open.skill
    refuseBreaches(breachesNow(open.skill, proposal, open.rules))
    if (!proposal) return words.noDraft
    const reply = await call.dialog({
      message: `${words.applyIt(open.file.name)}\n\n${preview(call, open)}`,
      choice: { title: dialogWords[call.language].decision, options: words.choices },
    })
    if (reply.unanswered)
      return unansweredReply(call, reply.unanswered, commandLine('skills', 'apply', name, '--yes'))
    if (reply.choice === 'apply') applyProposal(call, name, proposal)
    if (reply.choice === 'dismiss') dismissProposal(call, name, proposal)
    return words.outcomes[reply.choice ?? 'later']
  },
})

/** A draft goes to the team only once the user has seen it. */
async function offer(call: AgentCall, open: OpenSkill, content: string): Promise<string> {
  const words = suggestWords[call.language]
  const { name } = open.file
  const draft = { content, drafter: 'agent', author: null } as const
  const skill = propose(open.skill, draft, open.rules, call.store.clock)
  const question = `${words.sendIt(name)}\n\n${preview(call, { ...open, skill })}`
  const { choice, unanswered } = await askYesOrNo(call, question)
  if (unanswered) {
    const file = homeFile('drafts', `${encodeURIComponent(name)}.md`)
    replaceFile(file, content)
    return unansweredReply(call, unanswered, commandLine('skills', 'propose', name, '--file', file))
  }
  if (choice !== 'yes') return replyWords[call.language].refused
  const now = showSkill(call, name)
  refuseBreaches(breachesNow(now.skill, skill.proposal, now.rules))
  proposeText(call, name, content, 'agent')
  return words.sent
}

function preview({ language }: AgentCall, open: OpenSkill): string {
  return [
    ...metersOf(open, language).map((meter) => meter.join(': ')),
    ...warningsOf(open, language),
    '',
    ...(open.skill.proposal ? diffLines(open.skill.proposal) : []),
  ].join('\n')
}

function forAgent(call: AgentCall, open: OpenSkill) {
  const { skill, rules } = open
  const { proposal, evidence, versions, ...facts } = skillJson(open, call.language)
  const words = wordsIn(skill.text ?? '').length
  return {
    ...facts,
    evidence: evidence.slice(-EVIDENCE_SHOWN).map(({ id, sessionId, ...rest }) => rest),
    learnings: linkedLearnings(call.store, skill).map((it) => textFor(it.content, call.language)),
    wordsThatMayChange: Math.floor((words * rules.limits.max_change_percent) / 100),
    blockedBy: breachesNow(skill, skill.proposal, rules).map((it) => it.sentence[call.language]),
    proposal: skill.proposal && {
      changePercent: skill.proposal.changePercent,
      diff: diffLines(skill.proposal).join('\n'),
    },
  }
}

function edited(text: string, edits: z.infer<typeof editsInput>): string {
  return edits.reduce((done, edit) => {
    if (!edit.old) return `${done.trimEnd()}\n${edit.new.trimEnd()}\n`
    const parts = done.split(edit.old)
    if (parts.length === 2) return parts.join(edit.new)
    const start = edit.old.slice(0, 60)
    throw new Refusal('invalid', {
      en: `"${start}" occurs ${parts.length - 1} times in the skill, and must occur once.`,
      de: `„${start}“ kommt im Skill ${parts.length - 1}-mal vor und muss genau einmal vorkommen.`,
    })
  }, text)
}
