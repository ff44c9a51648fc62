import { examine } from '@/hooks-client/doctor/examine'
import type { Finding } from '@/hooks-client/doctor/finding'
import { repair } from '@/hooks-client/doctor/repair'
import { facts, paragraphs } from '@/hooks-client/terminal/table'
import { paint } from '@/hooks-client/terminal/text'
import { doctorWords } from '@/lib/i18n/cli/doctor'
import { addCommand, type Commands } from './command'
import { hostOption } from './connect'

const MARKS: Record<Finding['level'], string> = {
  ok: paint.green('✓'),
  warning: paint.yellow('!'),
  problem: paint.red('✗'),
}

export const doctorCommands: Commands = (program, cli) => {
  const words = doctorWords[cli.language]
  const titleOf = (finding: Finding): string =>
    'host' in finding ? finding.host : words.checks[finding.check]

  addCommand(program, cli, {
    usage: 'doctor',
    summary: words.doctor,
    examples: ['doctor', 'doctor --repair'],
    decides: ['--repair'],
  })
    .option('--repair', words.repair)
    .addOption(hostOption(cli))
    .action(async (options: { repair?: boolean; host?: string }) => {
      const repairs = options.repair ? await repair(cli.language) : []
      const findings = await examine(cli.language, options.host)
      const problems = findings.filter(({ level }) => level === 'problem')
      cli.print({ ok: problems.length === 0, findings, repairs }, () =>
        paragraphs(
          repairs.join('\n'),
          facts(
            findings.map((finding) => [
              `${MARKS[finding.level]} ${titleOf(finding)}`,
              finding.text,
            ]),
          ),
        ),
      )
      if (problems.length === 0) return
      cli.note(words.failed([...new Set(problems.map(titleOf))].join(', ')))
      process.exitCode = 1
    })
}
