import { createReadStream } from 'node:fs'
import { sizeLimit } from '../../shared/lists/reading'

/** A file's bytes. One that is too large is cut off just past its limit, which is enough for the reader to refuse it. */
export async function readUpToLimit(path: string): Promise<Buffer> {
  const chunks: Buffer[] = []
  let room: number | undefined
  for await (const chunk of createReadStream(path, { highWaterMark: 1 << 20 }) as AsyncIterable<Buffer>) {
    chunks.push(chunk)
    room = (room ?? sizeLimit(chunk)) - chunk.length
    if (room < 0) break
  }
  return Buffer.concat(chunks)
}
