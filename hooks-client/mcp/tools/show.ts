import * as z from 'zod'
import { findLearning } from '@/hooks-client/store/learnings/find'
import { toLearningJson } from '@/lib/domain/learning/json'
import { defineTool } from './tool'

export const showLearning = defineTool({
  name: 'show_learning',
  description: 'One learning with both languages, its triggers and its effect, as JSON.',
  readOnly: true,
  input: z.object({ id: z.string().describe('Its slug or id') }),
  run: ({ store }, { id }) => JSON.stringify(toLearningJson(findLearning(store, id))),
})
