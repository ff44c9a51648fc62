/** One value for the whole process, although Next.js and the server's entry each bundle this code. */
export function processWide<Value>(name: string, create: () => Value): Value {
  const values = globalThis as Record<symbol, Value | undefined>
  return (values[Symbol.for(`lehrgeld.${name}`)] ??= create())
}
