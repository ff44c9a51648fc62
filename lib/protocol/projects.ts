// The messages about projects, from version 2 on. The server sends its list and the laptop compares,
// so the name of a project that is not linked never goes up.
import * as z from 'zod'
import { nameSchema } from '@/lib/domain/learning/schema'

export const MAX_NAMES_AT_ONCE = 10

/** Other names of a linked project, from a checkout's remotes. */
export const projectNames = z.object({
  kind: z.literal('projectNames'),
  project: nameSchema,
  names: z.array(nameSchema).max(MAX_NAMES_AT_ONCE),
})

const teamProject = z.object({ name: z.string(), aliases: z.array(z.string()) })
export type TeamProject = z.infer<typeof teamProject>

/** Every project that this person may see. `stamp` changes with the list. */
export const projectList = z.object({ stamp: z.string(), list: z.array(teamProject) })
export type ProjectList = z.infer<typeof projectList>
