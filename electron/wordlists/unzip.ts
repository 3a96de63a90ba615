import { inflateRawSync } from 'node:zlib'
import { Unzip, UnzipPassThrough } from 'fflate'
import { LIST_LIMITS } from '../../shared/lists/reading'
import { Unreadable, tooLarge } from './remarks'

const MAX_PARTS = 5000

/** Hands over a part still packed, so that zlib can unpack it under a limit. */
class StillDeflated extends UnzipPassThrough {
  static override compression = 8
}

/** The XML parts of an archive. The sizes that it declares can lie, so the limit is on what really comes out. */
export function unpackXml(zip: Uint8Array): Record<string, Buffer> {
  const parts: Record<string, Buffer> = {}
  let [room, count] = [LIST_LIMITS.bytes, 0]

  const inflate = (packed: Buffer): Buffer => {
    try {
      return inflateRawSync(packed, { maxOutputLength: room + 1 })
    } catch (error) {
      throw (error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE' ? tooLarge() : error
    }
  }

  const unzip = new Unzip((file) => {
    if (++count > MAX_PARTS) throw tooLarge()
    if (!/\.(xml|rels)$/.test(file.name)) return
    const chunks: Uint8Array[] = []
    file.ondata = (error, chunk, isLast) => {
      if (error) throw new Unreadable('damagedFile', { format: 'xlsx' })
      chunks.push(chunk)
      if (!isLast) return
      const part = file.compression === 0 ? Buffer.concat(chunks) : inflate(Buffer.concat(chunks))
      room -= part.length
      if (room < 0) throw tooLarge()
      parts[file.name] = part
    }
    file.start()
  })
  unzip.register(StillDeflated)
  unzip.push(zip, true)
  return parts
}
