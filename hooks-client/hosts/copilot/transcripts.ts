// Copilot keeps one folder for each session, with its subagents' events in the same file.
import { basename, join } from 'node:path'
import type { Call } from '@/hooks-client/hosts/event'
import type { Transcripts } from '@/hooks-client/hosts/host'
import { fields, name, text } from '@/hooks-client/hosts/payload'
import { momentsOf, openingLine, pathsIn } from '@/hooks-client/hosts/transcript-files'
import { asTyped, copilotWire, outcomeOf, readCall } from './wire'

export const transcripts: Transcripts = {
  folder: () => join(copilotWire.userFolder(), 'session-state'),
  async *sessions() {
    for (const folder of pathsIn(this.folder())) {
      const path = join(folder, 'events.jsonl')
      const opening = await openingLine(path, (line) => fields(fields(line.data).context).cwd)
      if (opening) yield { id: basename(folder), cwd: opening.cwd, files: [path] }
    }
  },
  reader() {
    const running = new Map<unknown, Call>()
    return (line) => {
      const data = fields(line.data)
      switch (line.type) {
        case 'user.message':
          // A subagent's task, or a skill's text, comes as such a message too.
          return line.agentId || (data.source ?? 'user') !== 'user'
            ? []
            : [{ kind: 'prompt', text: asTyped(data.content) }]
        case 'assistant.message':
          return [{ kind: 'reply', text: text(data.content) }]
        case 'abort':
          return [{ kind: 'interrupt' }]
        case 'tool.execution_start':
          running.set(
            data.toolCallId,
            readCall(data.toolName, data.arguments, name(data.toolCallId)),
          )
          return []
        case 'tool.execution_complete': {
          const call = running.get(data.toolCallId)
          running.delete(data.toolCallId)
          // A call without success was denied or never started.
          if (!call || data.success === false) return []
          const { detailedContent, content } = fields(data.result)
          return momentsOf(outcomeOf(call, text(detailedContent ?? content)))
        }
        default:
          return []
      }
    }
  },
  idOf: (line) => line.id,
}
