// Stored files are JSON with a checksum and one record a line, so that a damaged file still gives up its whole lines.
import { crc32 } from 'node:zlib'
import { isRecord } from '../../shared/collections'
import { AppError } from '../../shared/errors'
import { readIfPresent } from './durable'
import { FORMAT_VERSION, migrate, type Raw } from './migrations'

/** The arrays of each format, in any version. Every other field is on the first line, the head. */
const ARRAYS = {
  state: ['records', 'players', 'preferences', 'segments', 'lists', 'current', 'recent'],
  records: ['records', 'lists'],
  segment: ['players', 'rounds'],
  list: ['entries', 'removed'],
  dealt: ['decks'],
  index: [] as string[],
}
export type Format = keyof typeof ARRAYS

/** What a file holds, in today's version. Lines are told apart by their fields, since damage can cost an array's name. */
export interface Contents {
  head: Raw
  lines: Raw[]
}

/** One file as it was found. An `unproven` one is good JSON that no checksum vouches for. */
export interface Copy extends Contents {
  path: string
  status: 'whole' | 'unproven' | 'damaged' | 'missing' | 'unreadable' | 'newer'
  bytes?: Buffer
  /** Why nothing may be made of this copy, unless its twin is sound. */
  doubt?: AppError
}

const VERSION = /^\{"format":"guesswork-\w+","version":(\d+),/

function split(format: Format, json: Raw) {
  const isArray = ([name, value]: [string, unknown]) => ARRAYS[format].includes(name) && Array.isArray(value)
  const fields = Object.entries(json)
  const head = Object.fromEntries(fields.filter((field) => !isArray(field)))
  return { head, arrays: fields.filter(isArray) as [string, unknown[]][] }
}

const blockOf = (lines: readonly unknown[]): string => lines.map((line) => JSON.stringify(line)).join(',\n')

/** A file in pieces. `block` gives the lines of an array. */
function piecesOf<Block extends string | Buffer>(
  format: Format,
  content: object,
  block: (lines: readonly unknown[]) => Block,
): (string | Block)[] {
  const { head, arrays } = split(format, content as Raw)
  const start = `{"format":"guesswork-${format}","version":${FORMAT_VERSION}`
  const fields = JSON.stringify({ ...head, format: undefined, version: undefined, checksum: undefined })
  const rest = [
    fields === '{}' ? '' : `,${fields.slice(1, -1)}`,
    ...arrays.flatMap(([name, lines]) => [`,\n"${name}":[\n`, block(lines), '\n]']),
    '}\n',
  ].filter(({ length }) => length > 0)
  const checksum = rest.reduce((sum, piece) => crc32(piece, sum), crc32(start))
  return [`${start},"checksum":${checksum}`, ...rest]
}

export const serialize = (format: Format, content: object): string =>
  piecesOf(format, content, blockOf).join('')

/**
 * For a file that is written again and again. An array is serialized only once, so change none in place. The
 * bytes hold until the next call, since the system is slow to hand out so much fresh memory.
 */
export function serializerOf(format: Format): (content: object) => Buffer {
  const blocks = new WeakMap<readonly unknown[], Buffer>()
  let room = Buffer.alloc(0)
  function keptBlockOf(lines: readonly unknown[]): Buffer {
    const block = blocks.get(lines) ?? Buffer.from(blockOf(lines))
    blocks.set(lines, block)
    return block
  }
  return (content) => {
    const pieces = piecesOf(format, content, keptBlockOf)
    const size = pieces.reduce((sum, piece) => sum + Buffer.byteLength(piece), 0)
    if (size > room.length) room = Buffer.allocUnsafe(2 * size)
    let end = 0
    for (const piece of pieces)
      end += typeof piece === 'string' ? room.write(piece, end) : piece.copy(room, end)
    return room.subarray(0, end)
  }
}

/** The checksum is of the text without it. No version may change that, or older ones take its files for damage. */
function isIntact(text: string): boolean {
  const [, start, sum, rest] = /^([^\n]{0,60}),"checksum":(\d+)(.*)$/s.exec(text) ?? []
  return sum !== undefined && crc32(rest ?? '', crc32(start ?? '')) === Number(sum)
}

function parseObject(text: string): Raw | undefined {
  try {
    const value: unknown = JSON.parse(text)
    return isRecord(value) ? value : undefined
  } catch {
    return undefined
  }
}

function salvage(text: string): ReturnType<typeof split> {
  const [first = '', ...rest] = text.split(/[\n\0]+/).map((line) => line.trim().replace(/,$/, ''))
  const arrays: [string, unknown[]][] = [['unnamed', []]]
  for (const line of rest) {
    const name = /^"(\w+)":\[$/.exec(line)?.[1]
    if (name) arrays.push([name, []])
    else arrays.at(-1)?.[1].push(parseObject(line))
  }
  return { head: parseObject(`${first}}`) ?? {}, arrays }
}

function examine(path: string, format: Format, bytes: Buffer): Copy {
  const text = bytes.toString('utf8').replace(/^\ufeff/, '')
  const json = parseObject(text)
  const version = Number(json?.version ?? VERSION.exec(text)?.[1]) || 1
  const intact = isIntact(text)
  const doubt = version > FORMAT_VERSION ? new AppError('newerData', { path }) : undefined
  // One wrong bit can make another digit of the version, but cannot mend the checksum to match.
  if (doubt && (intact || version > 9)) return { path, status: 'newer', bytes, doubt, head: {}, lines: [] }

  const parts = json ? split(format, json) : salvage(text)
  // An editor may have laid the file out anew.
  const isProven = () => intact || serialize(format, json ?? {}).includes(`"checksum":${json?.checksum},`)
  const isOurs = !doubt && json?.format === `guesswork-${format}` && (intact || parts.arrays.length > 0)
  const status = !isOurs ? 'damaged' : version > 1 && isProven() ? 'whole' : 'unproven'

  const from = doubt ? 1 : version
  const [head = {}, ...lines] = migrate(parts.head, `${format}.head`, from)
  for (const [name, array] of parts.arrays) {
    for (const line of array) if (isRecord(line)) lines.push(...migrate(line, `${format}.${name}`, from))
  }
  return { path, status, bytes, doubt, head, lines }
}

/** A copy that equals its `twin` is not parsed again. */
export function readCopy(path: string, format: Format, twin?: Copy): Copy {
  try {
    const bytes = readIfPresent(path)
    if (!bytes) return { path, status: 'missing', head: {}, lines: [] }
    return twin?.bytes?.equals(bytes) ? { ...twin, path } : examine(path, format, bytes)
  } catch (error) {
    if (!(error instanceof AppError)) throw error
    return { path, status: 'unreadable', doubt: error, head: {}, lines: [] }
  }
}

export const isSound = ({ status }: Copy): boolean => status === 'whole' || status === 'unproven'
