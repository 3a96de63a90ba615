import { LIST_LIMITS, type ReadOptions, type ReadResult, sizeLimit } from '../../shared/lists/reading'
import { decode } from './decode'
import { type Draft, finish } from './draft'
import { readJson } from './json'
import { readKvtml } from './kvtml'
import { Doubts, excerpt, Unreadable, remark, tooLarge } from './remarks'
import { isZip, looksLikeXml, refuseKnownBinary } from './sniff'
import { readText } from './text'
import { readXlsx } from './xlsx'

type Source = Uint8Array | string

/** A word that shows whether the encoding is right. */
function telltale(text: string): string {
  const at = Math.max(0, text.search(/[^\p{ASCII}]/u))
  const before = /\p{L}*$/u.exec(text.slice(Math.max(0, at - 20), at))?.[0] ?? ''
  return excerpt(before + (/^.[^\s,;<"]*/su.exec(text.slice(at, at + 20))?.[0] ?? ''))
}

function draftFromText(source: string, options: ReadOptions, doubts: Doubts): Draft {
  const text = source.replace(/^\ufeff+/, '').replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n')
  if (looksLikeXml(text)) return readKvtml(text, options, doubts)
  return readJson(text, options, doubts) ?? readText(text, options, doubts)
}

async function draftFrom(source: Source, options: ReadOptions, doubts: Doubts): Promise<Draft> {
  if (typeof source === 'string' && Buffer.byteLength(source) > LIST_LIMITS.bytes) throw tooLarge()
  if (typeof source === 'string') return draftFromText(source, options, doubts)
  const bytes = Buffer.from(source.buffer, source.byteOffset, source.byteLength)
  refuseKnownBinary(bytes)
  if (bytes.length > sizeLimit(bytes)) throw tooLarge(sizeLimit(bytes))
  if (isZip(bytes)) return readXlsx(bytes, options, doubts)

  const { text = '', encoding } = decode(bytes, options.encoding) ?? {}
  if (!encoding) throw new Unreadable('notWordList')
  if (!options.encoding && !encoding.startsWith('utf'))
    doubts.add('encodingGuessed', { encoding, sample: telltale(text) })
  const draft = draftFromText(text, options, doubts)
  return draft.format === 'guesswork' ? draft : { ...draft, options: { encoding, ...draft.options } }
}

/** Reads a file's bytes, or pasted text. The content alone tells the format. Never rejects. */
export async function readWordList(source: Source, options: ReadOptions = {}): Promise<ReadResult> {
  const doubts = new Doubts()
  try {
    return { ok: true, reading: finish(await draftFrom(source, options, doubts), doubts) }
  } catch (error) {
    return { ok: false, error: error instanceof Unreadable ? error.remark : remark('unexpected') }
  }
}
