// A Markdown text as a tree of blocks with plain text and line numbers.
import MarkdownIt, { type Token } from 'markdown-it'

export interface Block {
  kind: 'heading' | 'paragraph' | 'list' | 'item' | 'row' | 'code' | 'comment'
  /** From 1, and inclusive. */
  line: number
  endLine: number
  text: string
  /** A heading's level. */
  level: number
  /** A list's items, or what an item holds. */
  children: Block[]
  /** A list whose items are numbered. */
  ordered?: boolean
}

/** Markdown would take all that follows a line such as `<important>` for HTML. */
const TAG_LINE = /^ {0,3}<\/?[a-z][\w-]*(?: [^<>\n]*)?>[ \t]*$/gim
const markdown = new MarkdownIt({ html: true })

export function blocksOf(text: string): Block[] {
  const lines = text.split('\n')
  const tokens = markdown.parse(text.replace(TAG_LINE, '').replace(/^([ \t]*)• /gm, '$1- '), {})
  const top: Block[] = []
  const open = [top]
  let columns: string[] = []

  function add(kind: Block['kind'], { map }: Token, text = '', more: Partial<Block> = {}): Block {
    const [start = 0, end = 0] = map ?? []
    let endLine = end
    while (endLine > start + 1 && !lines[endLine - 1]?.trim()) endLine--
    const block = { kind, line: start + 1, endLine, text, level: 0, children: [], ...more }
    open.at(-1)!.push(block)
    return block
  }

  tokens.forEach((token, at) => {
    const { type, tag, content, map } = token
    if (type === 'heading_open') add('heading', token, textOf(tokens[at + 1]), { level: +tag[1]! })
    else if (type === 'paragraph_open') add('paragraph', token, textOf(tokens[at + 1]))
    else if (type === 'fence') add('code', token, unindented(lines.slice(...map!)))
    else if (type === 'code_block') add('code', token, `\`\`\`\n${content}\`\`\``)
    else if (type === 'html_block') add(...htmlBlock(token))
    else if (/_list_open$/.test(type))
      open.push(add('list', token, '', { ordered: tag === 'ol' }).children)
    else if (type === 'list_item_open') open.push(add('item', token).children)
    else if (/^(?:\w+_list|list_item)_close$/.test(type)) open.pop()
    else if (type === 'tr_open') {
      const cells = cellsFrom(tokens, at)
      if (tokens[at + 1]?.type === 'th_open') columns = cells
      else add('row', token, rowText(columns, cells))
    }
  })
  return top
}

function htmlBlock(token: Token): [Block['kind'], Token, string] {
  const shown = token.content.replace(/<!--[^]*?(?:-->|$)|<\/?[a-z][^<>]*>/gi, ' ').trim()
  const [kind, text] = shown
    ? (['paragraph', shown] as const)
    : (['comment', token.content] as const)
  return [kind, token, text.replace(/\s+/g, ' ').trim()]
}

function cellsFrom(tokens: Token[], start: number): string[] {
  const cells: string[] = []
  for (let at = start; tokens[at] && tokens[at]!.type !== 'tr_close'; at++)
    if (tokens[at]!.type === 'inline') cells.push(textOf(tokens[at]))
  return cells
}

/** Each cell with its column's name, which may hold the "Don't". */
function rowText(columns: string[], cells: string[]): string {
  return cells
    .flatMap((cell, at) => (cell ? [columns[at] ? `${columns[at]}: ${cell}` : cell] : []))
    .join('; ')
}

function unindented(lines: string[]): string {
  const indent = /^\s*/.exec(lines[0] ?? '')![0]
  return lines
    .map((line) => (line.startsWith(indent) ? line.slice(indent.length) : line))
    .join('\n')
}

/** Code keeps its backticks, a link to a file names the file, and bold type is dropped. */
function textOf(inline: Token | undefined): string {
  let text = ''
  let link = { start: 0, target: '' }
  for (const token of inline?.children ?? []) {
    const { type, content, markup } = token
    if (type === 'link_open') link = { start: text.length, target: String(token.attrGet('href')) }
    else if (type === 'link_close')
      text = text.slice(0, link.start) + linkText(text.slice(link.start), link.target)
    else if (type === 'code_inline') text += `\`${content}\``
    else if (type.endsWith('break')) text += ' '
    // The marks in `__init__.py` and `src/**/a` are part of a name.
    else if (/^(?:strong|em|s)_/.test(type))
      text += markup === '**' && !isInGlob(text, inline) ? '' : markup
    else if (!content.startsWith('<!--')) text += content
  }
  return text
    .replace(/^\[[ xX]\] /, '')
    .replace(/ {2,}/g, ' ')
    .trim()
}

function isInGlob(before: string, inline: Token | undefined): boolean {
  return before.endsWith('/') && Boolean(inline?.content.includes(`${before.slice(-2)}**/`))
}

function linkText(label: string, target: string): string {
  const [name, address] = [label.replaceAll('`', ''), target.replace(/^(?:mdc:|\.\/)/, '')]
  if (target.startsWith('#') || name === address) return label
  if (/^\w+:/.test(address)) return `${label} (${address})`
  return address.endsWith(name) ? `\`${address}\`` : `${label} (\`${address}\`)`
}
