/** By id, which no other page's name (such as "new") can equal. */
export function learningPath({ id }: { id: string }): string {
  return `/learnings/${id}`
}

export { proposalPath } from '@/lib/server/proposals/views'

export const projectPath = ({ id }: { id: string }): string => `/projects/${id}`
