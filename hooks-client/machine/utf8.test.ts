import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { exportText } from '@/hooks-client/import-export/export'
import { addLearning } from '@/hooks-client/learnings/add'
import { approveLearning } from '@/hooks-client/learnings/decide'
import { knowledgeBaseFile, refreshKnowledgeBases } from '@/hooks-client/learnings/knowledge-base'
import { editJsonFile } from '@/hooks-client/plugin/json-file'
import { makeLaptop, scratchFolder } from '@/hooks-client/testing/laptop'
import { PNPM_TEXT, sampleContent } from '@/lib/domain/testing/samples'

describe.each([
  ['Windows-1252', (text) => Buffer.from(text, 'latin1')],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['UTF-16 without a mark', (text) => Buffer.from(text.replace('öß', 'oss'), 'utf16le')],
  ['UTF-8 with a stray byte', (text) => Buffer.concat([Buffer.from(text), Buffer.of(0xe4)])],
])('a file in %s', (_, encode) => {
  function saved(path, text) {
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, encode(text))
    return path
  }

  it('is not exported into, and not edited as settings', () => {
    const file = (name) => saved(join(scratchFolder(), name), '{"note":"Größe","learnings":[]}')
    for (const [format, name] of [
      ['agents', 'AGENTS.md'],
      ['team', 'team.json'],
    ])
      expect(() =>
        exportText(makeLaptop(), {
          format,
          path: file(name),
          filter: {},
          language: 'en',
          sharedBy: () => null,
        }),
      ).toThrow(/not UTF-8/)
    expect(() => editJsonFile(file('settings.json'), (json) => (json.added = true))).toThrow(
      /not UTF-8/,
    )
  })

  it('gets an approved learning only once it is saved as UTF-8', () => {
    const laptop = makeLaptop()
    const path = saved(knowledgeBaseFile(laptop.checkout.root), '# Größe\n')
    approveLearning(laptop, addLearning(laptop, { content: sampleContent() }, 'cli').learning.id)
    expect(String(refreshKnowledgeBases(laptop.store))).toMatch(/not UTF-8/)
    expect(readFileSync(path)).toEqual(encode('# Größe\n'))
    writeFileSync(path, '# Größe\n')
    expect(refreshKnowledgeBases(laptop.store)).toEqual([])
    expect(readFileSync(path, 'utf8')).toContain(PNPM_TEXT.de.correction)
  })
})
