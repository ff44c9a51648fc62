import colours from 'picocolors'
import stringWidth from 'string-width'

/** Colour only on a terminal, and never against NO_COLOR. */
export const paint = colours.createColors(
  process.stdout.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== 'dumb',
)

/** Users' text must not steer the terminal. */
export function printable(text: string): string {
  return text.replace(/(?![\t\n])\p{Cc}/gu, '')
}

export function oneLine(text: string): string {
  return printable(text).replace(/\s+/g, ' ').trim()
}

export function padTo(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - stringWidth(text)))
}
