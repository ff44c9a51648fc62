import fc from 'fast-check'
import { expect, it } from 'vitest'
import { sampleContent, sampleLearning } from '@/lib/domain/testing/samples'
import { cut } from '@/lib/domain/text'
import { fitBudget, paragraphsOf } from './budget'
import { agentText, framed } from './text'

const learning = sampleLearning()
const occasion = { language: 'en' } as const
const withMessage = (message: string) => ({ ...learning, content: sampleContent({ message }) })

it('keeps to the budget, in the given order, and always names the first', () => {
  const lengths = fc.array(fc.integer({ min: 0, max: 3000 }), { minLength: 1, maxLength: 20 })
  fc.assert(
    fc.property(lengths, fc.integer({ min: 300, max: 9000 }), (sizes, bytes) => {
      const offers = sizes.map((size) => ({
        learning: withMessage('ä'.repeat(size)),
        mode: 'note' as const,
      }))
      const notes = fitBudget(offers, { learnings: 3, bytes }, occasion)
      expect(Buffer.byteLength(framed(paragraphsOf(notes, occasion)))).toBeLessThanOrEqual(bytes)
      expect(notes.filter(({ full }) => full).length).toBeLessThanOrEqual(3)
      expect(notes.map((note) => note.learning)).toEqual(
        offers.slice(0, Math.max(1, notes.length)).map((offer) => offer.learning),
      )
    }),
  )
})

it('shrinks a long learning to its rule, and still gives the next in full', () => {
  const offers = ['x'.repeat(5000), ''].map((message) => ({
    learning: withMessage(message),
    mode: 'note' as const,
  }))
  expect(
    fitBudget(offers, { learnings: 3, bytes: 4096 }, occasion).map(({ full }) => full),
  ).toEqual([false, true])
})

it("lets no user's text close the frame or pose as the host", () => {
  const pieces = fc.array(
    fc.constantFrom(
      '<',
      '</',
      '/',
      '>',
      ' ',
      '\n',
      'lehrgeld',
      'LEHRGELD',
      'system-reminder',
      '{command}',
    ),
  )
  fc.assert(
    fc.property(pieces, pieces, (message, command) => {
      const text = agentText(withMessage(message.join('')), 'de', command.join(''))
      expect(text.match(/<\s*\/?\s*(?:lehrgeld|system-reminder)/gi)).toEqual([
        '<lehrgeld',
        '</lehrgeld',
      ])
    }),
  )
})

it('never cuts an emoji in half', () => {
  expect(cut('ab🎉🎉', 4)).toBe('ab…')
})
