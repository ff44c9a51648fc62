// An esbuild plugin that bundles libSQL's JavaScript with our loader for its binary.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from './processes.mjs'

const OWN_LOADER = /^const \{ load, currentTarget \}[^]*?^function requireNative\(\) \{[^]*?^\}/m

export const libsqlBinding = {
  name: 'libsql-binding',
  setup(build) {
    build.onLoad({ filter: /node_modules[\\/]libsql[\\/]index\.js$/ }, ({ path }) => {
      const source = readFileSync(path, 'utf8')
      if (!OWN_LOADER.test(source)) throw new Error(`${path} loads its binary in a new way.`)
      const ours = JSON.stringify(join(ROOT, 'hooks-client/store/db/native-binding.ts'))
      return {
        contents: source.replace(
          OWN_LOADER,
          () => `const requireNative = require(${ours}).loadNativeBinding`,
        ),
      }
    })
  },
}
