// The bundles load libSQL's binary through this file. Its own loader builds a whole diagnostic
// report of the process to learn which C library there is, which takes as long as a hook may.
import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { dependencies } from '@/package.json'

const SUFFIXES: Partial<Record<NodeJS.Platform, string[]>> = {
  linux: ['-gnu', '-musl', '-gnueabihf', '-musleabihf'],
  win32: ['-msvc'],
}

export function loadNativeBinding(): object {
  const { platform, arch } = process
  let failure: unknown
  for (const suffix of SUFFIXES[platform] ?? ['']) {
    try {
      const binding = { exports: {} }
      process.dlopen(binding, binaryOf(`@libsql/${platform}-${arch}${suffix}`))
      return binding.exports
    } catch (error) {
      failure ??= error
    }
  }
  const name = `@libsql/${platform}-${arch}${existsSync('/etc/alpine-release') ? '-musl' : (SUFFIXES[platform]?.[0] ?? '')}`
  const cause = (failure as Error).message.split('\n')[0]
  const advice = [
    `Install it: npm install -g ${name}@${dependencies.libsql}`,
    ...(platform === 'win32' ? ["It also needs Microsoft's Visual C++ Redistributable."] : []),
  ]
  throw new Error(
    [`libSQL's binary for this machine cannot be loaded (${cause}).`, ...advice].join('\n'),
  )
}

function binaryOf(name: string): string {
  for (let folder = __dirname; folder !== dirname(folder); folder = dirname(folder)) {
    const file = join(folder, 'node_modules', name, 'index.node')
    if (existsSync(file)) return file
  }
  // pnpm keeps a package's dependencies where only that package finds them.
  const { resolve } = createRequire(__filename)
  try {
    return resolve(name)
  } catch {
    return createRequire(resolve('libsql')).resolve(name)
  }
}
