import { missingPathLines } from '@/hooks-client/effect/trial-lines'
import { editLearning, restoreRevision } from '@/hooks-client/learnings/edit'
import { parsePatch } from '@/lib/domain/learning/input'
import { toLearningJson } from '@/lib/domain/learning/json'
import type { Learning } from '@/lib/domain/learning/learning'
import { addWords } from '@/lib/i18n/cli/add'
import { noteRedactions } from './add'
import { addCommand, asCount, parseJsonArgument, type Commands } from './command'

interface EditOptions {
  id?: string
  patch?: string
  revision?: number
}

export const editCommands: Commands = (program, cli) => {
  const words = addWords[cli.language]
  const report = (learning: Learning): void => {
    noteRedactions(cli, learning)
    for (const line of missingPathLines(cli, learning)) cli.note(line)
    cli.print(toLearningJson(learning), () =>
      learning.audience === 'team'
        ? words.editProposed(learning.slug)
        : words.edited(learning.slug),
    )
  }

  const edit = addCommand(program, cli, {
    usage: 'edit [id]',
    summary: words.edit,
    examples: [
      `edit use-pnpm --patch '{"type":"guard","priority":8}'`,
      `edit use-pnpm --patch '{"text":{"de":{"rule":"Hier immer pnpm statt npm verwenden."}}}'`,
      'edit use-pnpm --revision 1',
    ],
    decides: true,
  })
    .option('--id <id>', words.id)
    .option('--patch <object>', words.patch)
    .option('--revision <number>', words.revision, asCount(cli))
    .action((given: string | undefined, { id, patch, revision }: EditOptions): void => {
      const name = given ?? id
      if (name && patch !== undefined && revision === undefined) {
        report(editLearning(cli, name, parsePatch(parseJsonArgument(patch))))
      } else if (name && revision !== undefined && patch === undefined) {
        report(restoreRevision(cli, name, revision))
      } else edit.error(words.editUsage)
    })
}
