// What an admin's export says beside the learnings, so that the team can move to another server.
import * as z from 'zod'
import { nameSchema } from '@/lib/domain/learning/schema'

export const teamSchema = z.object({
  /** The hash tells a person again on the other server, so the file needs no address. */
  people: z.array(z.object({ id: nameSchema, emailHash: nameSchema })),
  projects: z.array(
    z.object({
      name: nameSchema,
      aliases: z.array(nameSchema),
      restricted: z.boolean(),
      people: z.array(z.object({ personId: nameSchema, namedAs: z.enum(['member', 'reviewer']) })),
    }),
  ),
})

export type ExportedTeam = z.infer<typeof teamSchema>
