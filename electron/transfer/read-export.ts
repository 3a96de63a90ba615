import { JSONParser, TokenType } from '@streamparser/json'
import { createReadStream } from 'node:fs'
import { stat } from 'node:fs/promises'
import { TextDecoder } from 'node:util'
import { byId, uniqueBy } from '../../shared/collections'
import { AppError } from '../../shared/errors'
import { LIMITS } from '../../shared/limits'
import { parseNames } from '../../shared/players/names'
import { playerSchema, type Player, type Round } from '../../shared/records'
import { leavesRecord, progressOf } from '../../shared/round/replay'
import type { OnProgress } from '../store/store'
import { readFailure } from '../store/disk-errors'
import { isRaw, migrate } from '../store/migrations'
import { finishedRoundIn } from '../store/schema'
import { EXPORT_FORMAT, EXPORT_VERSION } from './format'

export interface ExportFile {
  players: Player[]
  rounds: Round[]
  invalid: number
}

/** No player or round comes near this. With the nesting limit, it bounds the memory that one can take. */
const MOST_TOKENS_IN_RECORD = 1_000_000

/** The round, if replaying it is possible and gives the result that the file claims. */
function checkedRound(value: unknown): Round | undefined {
  const round = finishedRoundIn(value)
  if (!round || !leavesRecord(round)) return undefined
  const { status, misses } = progressOf(round)
  const claimed = value as { result?: unknown; misses?: unknown }
  return (claimed.result ?? status) === status && (claimed.misses ?? misses) === misses ? round : undefined
}

function checkedPlayer(value: unknown): Player | undefined {
  const player = playerSchema.safeParse(value).data
  try {
    return player && { ...player, ...parseNames(player, []) }
  } catch (error) {
    if (error instanceof AppError) return undefined
    throw error
  }
}

/** Follows the file's outline, and stops the parser before a file's shape can exhaust the memory. */
function watchOutline(parser: JSONParser) {
  const outline = { arrays: new Set<string>(), isClosed: false }
  let [depth, tokens, key] = [0, 0, '']
  parser.onToken = ({ token, value }) => {
    if (depth === 1 && token === TokenType.STRING) key = value as string
    if (depth === 1 && token === TokenType.LEFT_BRACKET && ['players', 'rounds'].includes(key))
      outline.arrays.add(key)
    if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) depth++
    if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) depth--
    if (depth > LIMITS.importNesting) throw new AppError('importTooDeep', { limit: LIMITS.importNesting })
    tokens = depth > 2 ? tokens + 1 : 0
    if (tokens > MOST_TOKENS_IN_RECORD) throw new AppError('importDamaged')
    outline.isClosed = depth === 0
  }
  return outline
}

/** Parses a piece at a time: one JSON.parse of a large export would freeze the window for seconds. */
async function parse(path: string, size: number, onProgress: OnProgress): Promise<ExportFile> {
  const { encodingOf } = await import('../wordlists/decode')
  const players: Player[] = []
  const rounds: Round[] = []
  const seen: { format?: unknown; version?: unknown; text?: boolean; rounds: number } = { rounds: 0 }
  const parser = new JSONParser({
    paths: ['$.format', '$.version', '$.players.*', '$.rounds.*'],
    keepStack: false,
  })
  const outline = watchOutline(parser)
  parser.onValue = ({ value, key, stack }) => {
    const array = stack[1]?.key
    if (array === undefined) seen[key as 'format' | 'version'] = value
    if (seen.format !== undefined && seen.format !== EXPORT_FORMAT) throw new AppError('notAnExport')
    if (seen.format && typeof seen.version === 'number' && seen.version > EXPORT_VERSION)
      throw new AppError('importNewer')
    if (array === 'rounds') seen.rounds++
    if (array === undefined || !isRaw(value)) return
    const version = typeof seen.version === 'number' ? seen.version : 1
    for (const line of migrate(value, `history.${array}`, version)) {
      if (array === 'players') players.push(...[checkedPlayer(line) ?? []].flat())
      else rounds.push(...[checkedRound(line) ?? []].flat())
    }
  }

  let decoder: TextDecoder | undefined
  let done = 0
  for await (const chunk of createReadStream(path) as AsyncIterable<Buffer>) {
    try {
      // JSON is Unicode. A guess at a legacy encoding could change a name, with no preview to show it.
      decoder ??= new TextDecoder(encodingOf(chunk)?.match(/^utf.*/)?.[0], { fatal: true })
      const text = decoder.decode(chunk, { stream: true })
      if (!seen.text && /^\s*[^\s{]/.test(text)) throw new AppError('notAnExport')
      seen.text ||= /\S/.test(text)
      parser.write(text)
    } catch (error) {
      if (error instanceof AppError) throw error
      throw new AppError(seen.format || chunk.includes(EXPORT_FORMAT) ? 'importDamaged' : 'notAnExport')
    }
    onProgress((done += chunk.length) / size)
  }

  if (!seen.text) throw new AppError('importEmpty')
  if (!outline.isClosed) throw new AppError('importCutShort')
  if (!seen.format) throw new AppError('notAnExport')
  const isVersion = Number.isInteger(seen.version) && (seen.version as number) >= 1
  if (!isVersion || outline.arrays.size < 2) throw new AppError('importDamaged')
  const playerIds = new Set(players.map(byId))
  const owned = rounds.filter((round) => playerIds.has(round.playerId))
  return { players: uniqueBy(players, byId), rounds: owned, invalid: seen.rounds - owned.length }
}

export async function readExport(path: string, onProgress: OnProgress): Promise<ExportFile> {
  try {
    const { size } = await stat(path)
    const limit = LIMITS.importMegabytes
    if (size > limit * 1024 * 1024) throw new AppError('fileTooLarge', { limit })
    return await parse(path, size, onProgress)
  } catch (error) {
    throw readFailure(error, path)
  }
}
