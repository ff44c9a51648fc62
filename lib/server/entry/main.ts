// Bundled to dist/server/main.cjs, beside the built Next.js app.
import type { ServeOptions } from '@/lib/protocol/server-entry'
import { answerIfReaderThread } from '@/lib/server/import-export/upload-reader'
import { installation } from '@/lib/server/runtime/installation'
import { serveFrom } from './serve'

export { admin } from './admin'

installation.entryFile = __filename
answerIfReaderThread()

export const serve = (options: ServeOptions) => serveFrom(__dirname, options)
