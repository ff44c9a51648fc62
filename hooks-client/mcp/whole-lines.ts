import { Transform } from 'node:stream'
import { LineSplitter } from '@/hooks-client/machine/lines'

export const MAX_MESSAGE_LENGTH = 64 * 1024 * 1024

/**
 * Passes each message on in one piece, and drops one that is too long. Left to itself, the SDK
 * copies a long message anew with every chunk, and closes the connection at its limit.
 */
export function wholeLines(onDropped: (error: Error) => void): Transform {
  const splitter = new LineSplitter(MAX_MESSAGE_LENGTH)
  return new Transform({
    readableObjectMode: true,
    transform(chunk: Buffer, _encoding, done) {
      for (const { bytes, length } of splitter.linesIn(chunk)) {
        if (bytes) this.push(bytes)
        else
          onDropped(
            new Error(`A message of ${length} bytes is too large, and was left unanswered.`),
          )
      }
      done()
    },
  })
}
