/** The value of `--flag value` or `--flag=value`. A hook cannot afford to load a parser. */
export function flagValue(args: string[], flag: string): string | undefined {
  const words = args.flatMap((arg) => arg.split('='))
  return words.includes(flag) ? (words[words.indexOf(flag) + 1] ?? '') : undefined
}
