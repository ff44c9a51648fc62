// Codex keeps one file for each session or subagent, in a folder for each day.
import { basename, join } from 'node:path'
import { callOf, commandOutcome, edit, shell } from '@/hooks-client/hosts/calls'
import type { Moment, Transcripts } from '@/hooks-client/hosts/host'
import { fields, list, name, text, type Payload } from '@/hooks-client/hosts/payload'
import { logsIn, momentsOf, openingLine, pathsIn } from '@/hooks-client/hosts/transcript-files'
import { codexWire } from './wire'

export const transcripts: Transcripts = {
  folder: () => join(codexWire.userFolder(), 'sessions'),
  async *sessions() {
    const days = pathsIn(this.folder()).flatMap(pathsIn).flatMap(pathsIn)
    for (const path of [...days, join(codexWire.userFolder(), 'archived_sessions')].flatMap(
      logsIn,
    )) {
      const opening = await openingLine(path, (line) => fields(line.payload).cwd)
      const meta = fields(opening?.line.payload)
      // Hooks report a subagent's work under its parent's id.
      const id = name(meta.session_id ?? meta.id) || basename(path)
      if (opening) yield { id, cwd: opening.cwd, files: [path] }
    }
  },
  reader() {
    let isSubagent = false
    return (line) => {
      const payload = fields(line.payload)
      if (line.type === 'session_meta') isSubagent ||= 'subagent' in fields(payload.source)
      if (line.type !== 'event_msg') return []
      if (payload.type === 'turn_aborted') return [{ kind: 'interrupt' }]
      const moments = payload.type === 'item_completed' ? momentsIn(fields(payload.item)) : []
      return moments.filter(({ kind }) => !isSubagent || kind !== 'prompt')
    }
  },
  idOf: (line) =>
    fields(fields(line.payload).item).type === 'UserMessage' &&
    fields(fields(line.payload).item).id,
}

function momentsIn(item: Payload): Moment[] {
  const said = list(item.content)
    .map((block) => text(fields(block).text))
    .join('\n')
  switch (item.type) {
    case 'UserMessage':
      return [{ kind: 'prompt', text: said }]
    case 'AgentMessage':
      return [{ kind: 'reply', text: said }]
    case 'CommandExecution': {
      if (typeof item.exit_code !== 'number') return []
      // The command is the last argument of the shell that ran it.
      const call = callOf('Bash', shell(list(item.command).at(-1)), name(item.id))
      return momentsOf(commandOutcome(call, item.exit_code, text(item.aggregated_output)))
    }
    case 'FileChange': {
      const call = callOf(
        'apply_patch',
        edit(Object.keys(fields(item.changes))[0], ''),
        name(item.id),
      )
      return momentsOf({ call, result: item.status === 'failed' ? 'failed' : 'worked', output: '' })
    }
    default:
      return []
  }
}
