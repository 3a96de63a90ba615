// Stored files are JSON with one record a line, so that a damaged file still gives up its whole lines.
import type * as z from 'zod/mini'
import { AppError } from '../../shared/errors'
import { readIfPresent } from './durable'
import { FORMAT_VERSION } from './schema'

export function serialize({ format, version, ...rest }: { format: string; version: number }): string {
  const fields = Object.entries(rest)
  const head = { format, version, ...Object.fromEntries(fields.filter(([, value]) => !Array.isArray(value))) }
  const arrays = fields.flatMap(([key, value]) =>
    Array.isArray(value)
      ? [`"${key}":[\n${value.map((record) => JSON.stringify(record)).join(',\n')}\n]`]
      : [],
  )
  return `${[JSON.stringify(head).slice(0, -1), ...arrays].join(',\n')}}\n`
}

const HEAD = /^\{"format":"guesswork-\w+","version":(\d+),/

const decode = (bytes: Buffer): string => bytes.toString('utf8').replace(/^\ufeff/, '')

function parseObject(text: string): Record<string, unknown> | undefined {
  try {
    const value: unknown = JSON.parse(text)
    return typeof value === 'object' && value !== null ? (value as Record<string, unknown>) : undefined
  } catch {
    return undefined
  }
}

/** Whatever could be read of a file: its head and its records, none of them validated yet. */
export function piecesOf(bytes: Buffer): unknown[] {
  const text = decode(bytes)
  const whole = parseObject(text)
  if (whole) return [whole, ...Object.values(whole).flatMap((value) => (Array.isArray(value) ? value : []))]
  return text.split(/[\n\0]+/).flatMap((line, index) => {
    const record = line.trim().replace(/,$/, '')
    return parseObject(index === 0 ? `${record}}` : record) ?? []
  })
}

export function recordsIn<T>(pieces: readonly unknown[], schema: z.ZodMiniType<T>): T[] {
  return pieces.flatMap((piece) => {
    const { success, data } = schema.safeParse(piece)
    return success ? [data] : []
  })
}

/** `document` is there when the file is valid; `bytes` is there unless the file is missing. */
export interface Loaded<T> {
  path: string
  bytes?: Buffer
  document?: T
}

/** Throws where the file must be left alone: it cannot be read at all, or a newer version wrote it. */
export function load<T>(path: string, schema: z.ZodMiniType<T>): Loaded<T> {
  const bytes = readIfPresent(path)
  if (!bytes) return { path }
  const json = parseObject(decode(bytes))
  // Even a damaged file is left to the version that knows how to recover it.
  const version = json?.version ?? Number(HEAD.exec(decode(bytes.subarray(0, 100)))?.[1])
  if (typeof version === 'number' && version > FORMAT_VERSION) throw new AppError('newerData', { path })
  return { path, bytes, document: schema.safeParse(json).data }
}
