// Claude Code keeps its transcripts in one folder for each working directory.
import { basename, join } from 'node:path'
import type { Transcripts } from '@/hooks-client/hosts/host'
import { logsIn, openingLine, pathsIn } from '@/hooks-client/hosts/transcript-files'
import { momentsIn } from './moments'
import { claudeFolder } from './wire'

export const transcripts: Transcripts = {
  folder: () => join(claudeFolder(), 'projects'),
  async *sessions() {
    for (const folder of pathsIn(this.folder())) {
      // The folder's name cannot tell shop/admin from shop-admin, so it is only the last resort.
      const hasItsName = (root: string) => asFolderName(root) === asFolderName(basename(folder))
      for (const path of logsIn(folder)) {
        const id = basename(path, '.jsonl')
        const cwd = (await openingLine(path, (line) => line.cwd))?.cwd ?? hasItsName
        yield { id, cwd, files: [path, ...logsIn(join(folder, id, 'subagents'))] }
      }
    }
  },
  reader: () => momentsIn,
  idOf: (line) => line.uuid,
}

function asFolderName(path: string): string {
  return path.replace(/[^a-zA-Z0-9]/g, '-')
}
