// Gemini keeps a folder of chats for each project. A message is written again each time it grows.
import { basename, join } from 'node:path'
import type { Moment, Transcripts } from '@/hooks-client/hosts/host'
import { fields, list, name, text, type Payload } from '@/hooks-client/hosts/payload'
import { firstLine, logsIn, momentsOf, pathsIn } from '@/hooks-client/hosts/transcript-files'
import { readIfThere } from '@/hooks-client/machine/files'
import { geminiWire, outcomeOf, readCall, withoutHookText } from './wire'

export const transcripts: Transcripts = {
  folder: () => join(geminiWire.userFolder(), 'tmp'),
  async *sessions() {
    const projects = fields(
      fields(readIfThere(join(geminiWire.userFolder(), 'projects.json'))).projects,
    )
    for (const folder of pathsIn(this.folder())) {
      const cwd = Object.keys(projects).find((path) => projects[path] === basename(folder))
      if (!cwd) continue
      for (const path of logsIn(join(folder, 'chats'))) {
        const id =
          name((await firstLine(path, (line) => line.sessionId))?.sessionId) || basename(path)
        yield { id, cwd, files: [path, ...logsIn(join(folder, 'chats', basename(id)))] }
      }
    }
  },
  reader() {
    const seen = new Set<unknown>()
    const isNew = (id: unknown): boolean => !seen.has(id) && Boolean(seen.add(id))
    let isSubagent = false
    return (line) => {
      isSubagent ||= line.kind === 'subagent'
      const said = textOf(line.displayContent ?? line.content)
      if (line.type === 'user')
        return said && !isSubagent && isNew(line.id) ? [{ kind: 'prompt', text: said }] : []
      if (line.type !== 'gemini') return []
      const ended = list(line.toolCalls)
        .map(fields)
        .filter(({ id, result }) => result && isNew(id))
      const replies: Moment[] = said && isNew(line.id) ? [{ kind: 'reply', text: said }] : []
      return [...replies, ...ended.flatMap(momentsOfCall)]
    }
  },
  idOf: (line) => line.type === 'user' && line.id,
}

/** Leaves out what Gemini and the hooks have added to a message. */
function textOf(content: unknown): string {
  const parts = Array.isArray(content) ? content.map((part) => fields(part).text) : [content]
  return parts
    .map((part) => withoutHookText(text(part)))
    .filter((part) => part && !part.startsWith('<session_context>'))
    .join('\n')
}

function momentsOfCall({ id, name: tool, args, status, result }: Payload): Moment[] {
  if (status === 'cancelled') return [{ kind: 'interrupt' }]
  const { output, error } = fields(fields(fields(list(result)[0]).functionResponse).response)
  // A call that a hook denied never ran.
  if (text(error).startsWith('Tool execution blocked')) return []
  const own = text(output).split('\n\n<hook_context>', 1)[0]!
  return momentsOf(outcomeOf(readCall(tool, fields(args), name(id)), own, text(error)))
}
