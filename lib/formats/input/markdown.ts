import MarkdownIt from 'markdown-it'
export interface Line {
  /** From 1. */
  number: number
  text: string
  /** Inside a code block, where nothing is a heading or a bullet. */
  fenced: boolean
  heading?: { level: number; title: string }
}

export interface Section {
  heading: Line
  body: Line[]
}

export function markdownLines(text: string): Line[] {
  const lines = text
    .split('\n')
    .map((line, index): Line => ({ number: index + 1, text: line.trimEnd(), fenced: false }))
  // Tools write "---" as a divider right below a line, which must not make that line a heading.
  const tokens = new MarkdownIt().disable(['lheading', 'inline']).parse(text, {})
  tokens.forEach(({ type, map, markup, level }, at) => {
    for (const line of map && ['fence', 'heading_open'].includes(type) ? lines.slice(...map) : []) {
      if (type === 'fence') line.fenced = true
      else if (level === 0)
        line.heading = { level: markup.length, title: tokens[at + 1]?.content ?? '' }
    }
  })
  return lines
}

/** Each `###` heading and the lines below it. With `endAtHigher`, a `#` or `##` heading ends it too. */
export function entrySections(lines: Line[], { endAtHigher }: { endAtHigher: boolean }): Section[] {
  const sections: Section[] = []
  let open: Section | undefined
  for (const line of lines) {
    const { level = Infinity, title = '' } = line.heading ?? {}
    if (level === 3) sections.push((open = { heading: { ...line, text: title }, body: [] }))
    else if (level < 3 && endAtHigher) open = undefined
    else open?.body.push(line)
  }
  return sections
}
