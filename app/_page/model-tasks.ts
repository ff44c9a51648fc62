import { draftSkillByModel } from '@/lib/server/skills/drafts'
import { translateLearning, translateText } from '@/lib/server/translation/translate'

/** What a page can ask of the model with `useModel`. Each checks its input and the caller's rights. */
export const MODEL_TASKS = {
  'draft-skill': draftSkillByModel,
  'translate-text': translateText,
  'translate-learning': translateLearning,
}

export type ModelTask = keyof typeof MODEL_TASKS
export type TaskInput<Task extends ModelTask> = Parameters<(typeof MODEL_TASKS)[Task]>[2]
export type TaskResult<Task extends ModelTask> = Awaited<ReturnType<(typeof MODEL_TASKS)[Task]>>
