// The files that a command plainly writes, moves or deletes.
import { posix } from 'node:path'
import { operandsOf, optionValues, programName, type Word } from './words'

/** Lists of options are separated by spaces. */
interface Writer {
  /** Which operands it writes. A `copy` writes its last, and a `move` takes the others away too. */
  writes: 'all' | 'first' | 'copy' | 'move' | 'none'
  /** Options whose value is no file that it writes. */
  valued?: string
  /** Options whose value is the file that it writes, or the folder that it copies into. */
  target?: string
}

interface Editor {
  option: RegExp
  script: string
  valued?: string
}

const CMDLET_VALUED =
  '-value -encoding -itemtype -type -filter -include -exclude -erroraction -ea -inputobject -width'
const INTO_FOLDER = { valued: '-S -m -o -g --suffix --mode', target: '-t --target-directory' }
const each = (names: string, writer: Writer) =>
  names.split(',').map((name) => [name, writer] as const)

const WRITERS = new Map<string, Writer>([
  ...each('tee,sponge,rm,rmdir,unlink,git rm', { writes: 'all' }),
  ...each('touch,truncate,shred', { writes: 'all', valued: '-r -d -t -s -n --reference --size' }),
  ...each('cp,install,ln', { writes: 'copy', ...INTO_FOLDER }),
  ...each('mv,git mv', { writes: 'move', ...INTO_FOLDER }),
  ...each('rsync', { writes: 'copy', valued: '-e --exclude --include --filter' }),
  ...each('patch', { writes: 'first', valued: '-p -i -d -F -r --input', target: '-o --output' }),
  ...each('curl,sort', { writes: 'none', target: '-o --output' }),
  ...each('wget', { writes: 'none', target: '-O --output-document' }),
  ...each('set-content,add-content,clear-content,out-file,tee-object,new-item,rename-item', {
    writes: 'first',
    valued: CMDLET_VALUED,
    target: '-path -literalpath -filepath',
  }),
  ...each('remove-item', { writes: 'all', valued: CMDLET_VALUED }),
  ...each('copy-item', { writes: 'copy', valued: CMDLET_VALUED, target: '-destination' }),
  ...each('move-item', { writes: 'move', valued: CMDLET_VALUED, target: '-destination' }),
  ...each('invoke-webrequest,invoke-restmethod', { writes: 'none', target: '-outfile' }),
])

/** Programs that edit files given `option`. Their script is an operand, or the value of `script`. */
const IN_PLACE = new Map<string, Editor>([
  ['sed', { option: /^(?:-[nErsuz]*[iI]|--in-place)/, script: '-e -f --expression --file' }],
  ['perl', { option: /^-[0-9alnpsw]*i/, script: '-e -E' }],
  ['ruby', { option: /^-[alnp]*i/, script: '-e' }],
  ['awk', { option: /^inplace$/, script: '-f', valued: '-i -v -F' }],
  ['yq', { option: /^(?:-[a-zP]*i|--inplace)$/, script: '--from-file' }],
])

/** `words` begins at the program that does the work, after any wrappers. */
export function filesWrittenBy(given: Word[]): string[] {
  const program = programName(given[0])
    .toLowerCase()
    .replace(/^g(?=(?:sed|awk)$)/, '')
  const name = program === 'git' ? `git ${given[1]?.value}` : program
  const args = given.slice(name.split(' ').length).map((word) =>
    // A cmdlet takes its parameters in any letter case.
    program.includes('-') && word.value.startsWith('-')
      ? { ...word, value: word.value.toLowerCase() }
      : word,
  )
  if (program === 'dd') return args.flatMap(({ value }) => /^of=(.+)/.exec(value)?.[1] ?? [])
  const editor = IN_PLACE.get(program)
  if (editor) return editedInPlace(args, editor)
  const writer = WRITERS.get(name)
  const leavesFiles = /^(?:--dry-run|--cached|-whatif)$/
  if (!writer || args.some(({ value }) => leavesFiles.test(value))) return []
  const { writes, valued = '', target = '' } = writer
  const targets = optionValues(args, target)
  const operands = operandsOf(args, `${valued} ${target}`)
  if (writes === 'all') return operands
  if (writes === 'none') return targets
  if (writes === 'first') return targets.length > 0 ? targets : operands.slice(0, 1)
  const destination = targets[0] ?? operands.pop()
  if (!destination || operands.length === 0) return []
  // Nothing tells whether the destination is a folder, so it may be either.
  const inside = operands.map(
    (source) => `${destination}/${posix.basename(source.replaceAll('\\', '/'))}`,
  )
  return [destination, ...inside, ...(writes === 'move' ? operands : [])]
}

function editedInPlace(args: Word[], { option, script, valued = '' }: Editor) {
  if (!args.some(({ value }) => option.test(value))) return []
  // The sed of macOS takes an empty word after -i.
  const operands = operandsOf(args, `${script} ${valued}`).filter(Boolean)
  const hasScriptOption = operands.length < operandsOf(args, valued).filter(Boolean).length
  const attached = args.some(({ value }) => /^--(?:expression|file)=/.test(value))
  return hasScriptOption || attached ? operands : operands.slice(1)
}

/** The files that redirections write. */
export function filesRedirectedTo(redirects: Word[]): string[] {
  return redirects.flatMap(({ value }) => {
    const [, file] = /^[\d&*]*(?:<?>[>|]? |>&(?![\d-]))(.+)$/s.exec(value) ?? []
    return file && !/^(?:\/dev\/|\$null$|nul$|>\()/i.test(file) ? [file] : []
  })
}

/** `{src,lib}/a` as its two paths. Only the first pair of braces is expanded. */
export function withBracesExpanded(path: string): string[] {
  const [braces, list = ''] = /(?<!\$)\{([^{}]*)\}/.exec(path) ?? []
  if (!braces || !list.includes(',')) return [path]
  return list.split(',').map((name) => path.replace(braces, () => name))
}
