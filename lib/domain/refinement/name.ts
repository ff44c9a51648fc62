import { Refusal } from '@/lib/domain/refusal'

/** Agents are refined like skills, under `agent:` and their name. */
export const AGENT_PREFIX = 'agent:'

/**
 * One part of a path that cannot begin with a dot, so it never leads out of its folder. It is no
 * constant, since every hook loads this file and Unicode classes are slow to set up.
 */
export const skillNamePattern = (): RegExp => /^(?:agent:)?[\p{L}\p{N}_][\p{L}\p{N}._-]{0,99}$/u

/** Also reads `skill:NAME`, as a graduation's target is written. */
export function skillNameOf(given: unknown): string {
  const name = typeof given === 'string' ? given.replace(/^skill:/, '') : ''
  if (skillNamePattern().test(name)) return name
  const shown = String(given).slice(0, 120)
  throw new Refusal('invalid', {
    en: `"${shown}" is not a skill's name. Give the name of its folder in .claude/skills, or agent:NAME for an agent.`,
    de: `„${shown}“ ist kein Name eines Skills. Gib den Namen seines Ordners in .claude/skills an, oder agent:NAME für einen Agenten.`,
  })
}

/** What a learning that was embedded in it has graduated to, and the tag that links one to it. */
export function targetOf(name: string): string {
  return name.startsWith(AGENT_PREFIX) ? name : `skill:${name}`
}
