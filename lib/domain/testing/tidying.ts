/** A rule file with a rule and a statement that only looks like one, and what a model makes of them. */
export const RULE_FILE =
  '# Rules\n\n- Never use pip.\n- Always exciting things live in this repository.\n'

export const PIP_SUGGESTION = {
  text: {
    en: { rule: 'Install Python packages with uv, never with pip.' },
    de: { rule: 'Installiere Python-Pakete mit uv, nie mit pip.' },
  },
  taskWords: ['install', 'dependency'],
  triggers: { commandPatterns: ['\\bpip3? install\\b'] },
  examples: { fires: ['pip install httpx'], passes: ['uv add httpx'] },
}
