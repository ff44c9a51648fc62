/** By id, which no other page's name (such as "new") can equal. */
export function learningPath({ id }: { id: string }): string {
  return `/learnings/${id}`
}

export function proposalPath({ id }: { id: string }): string {
  return `/inbox?id=${id}`
}

export const projectPath = ({ id }: { id: string }): string => `/projects/${id}`
