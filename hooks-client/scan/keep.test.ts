import { expect, it } from 'vitest'
import { dismissLead } from '@/hooks-client/store/sessions/leads'
import { makeLaptop } from '@/hooks-client/testing/laptop'
import { keepLeads } from './keep'

it('offers the next lead once one of the first fifty is dismissed', () => {
  const laptop = makeLaptop()
  const groups = Array.from({ length: 52 }, (_, n) => ({
    subjects: [{ key: `lead ${n}`, kind: 'correction', task: null }],
    times: 1,
    at: '',
  }))
  const scan = () => keepLeads(laptop, groups, ({ subjects }) => subjects[0].key)
  const [first] = scan().leads
  dismissLead(laptop.store, first.id)
  const { added, leads } = scan()
  expect([added, leads.length, leads.at(-1).text]).toEqual([1, 50, 'lead 50'])
})
