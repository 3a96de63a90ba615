import { createReadStream } from 'node:fs'
import { sizeLimit } from '../../../shared/lists/reading'

const CHUNK_BYTES = 1024 * 1024

/** A file's bytes. One that is too large is cut off just past its limit, which is enough for the reader to refuse it. */
export async function readUpToLimit(path: string): Promise<Buffer> {
  const stream: AsyncIterable<Buffer> = createReadStream(path, { highWaterMark: CHUNK_BYTES })
  const chunks: Buffer[] = []
  let room: number | undefined
  for await (const chunk of stream) {
    chunks.push(chunk)
    room ??= sizeLimit(chunk)
    room -= chunk.length
    if (room < 0) break
  }
  return Buffer.concat(chunks)
}
