import { JSONParser } from '@streamparser/json'
import { createReadStream } from 'node:fs'
import { stat } from 'node:fs/promises'
import { TextDecoder } from 'node:util'
import * as z from 'zod/mini'
import { byId, uniqueBy } from '../../shared/collections'
import { AppError } from '../../shared/errors'
import { LIMITS } from '../../shared/limits'
import { parseNames } from '../../shared/players/names'
import { playerSchema, type Player, type Round } from '../../shared/records'
import { leavesRecord, progressOf } from '../../shared/round/replay'
import type { OnProgress } from '../store/store'
import { readFailure } from '../store/disk-errors'
import { finishedRoundIn } from '../store/schema'
import { EXPORT_FORMAT, EXPORT_VERSION } from './format'

export interface ExportFile {
  players: Player[]
  rounds: Round[]
  invalid: number
}

const rootSchema = z.object({
  format: z.literal(EXPORT_FORMAT),
  version: z.literal(EXPORT_VERSION),
  players: z.array(z.unknown()),
  rounds: z.array(z.unknown()),
})

/** The round, if replaying it is possible and gives the result that the file claims. */
function checkedRound(value: unknown): Round | undefined {
  const round = finishedRoundIn(value)
  if (!round || !leavesRecord(round)) return undefined
  const { status, misses } = progressOf(round)
  const claimed = value as { result?: unknown; misses?: unknown }
  return (claimed.result ?? status) === status && (claimed.misses ?? misses) === misses ? round : undefined
}

function checkedPlayers(values: readonly unknown[]): Player[] {
  return uniqueBy(
    values.flatMap((value) => playerSchema.safeParse(value).data ?? []),
    byId,
  ).flatMap((player) => {
    try {
      return [{ ...player, ...parseNames(player, []) }]
    } catch (error) {
      if (error instanceof AppError) return []
      throw error
    }
  })
}

function encodingOf([first, second]: Buffer): string {
  if (first === 0xff && second === 0xfe) return 'utf-16le'
  return first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8'
}

/** Parses a piece at a time: one JSON.parse of a large export would freeze the window for seconds. */
async function parse(path: string, size: number, onProgress: OnProgress): Promise<ExportFile> {
  const rounds: Round[] = []
  const seen: { format?: unknown; version?: unknown; root?: unknown; text?: boolean } = {}
  const parser = new JSONParser({ paths: ['$', '$.format', '$.version', '$.rounds.*'] })
  parser.onValue = ({ value, key, parent, stack }) => {
    if (stack.length === 0) seen.root = value
    else if (stack.length === 1) seen[key as 'format' | 'version'] = value
    else if (Array.isArray(parent)) {
      const round = checkedRound(value)
      if (round) rounds.push(round)
      parent[key as number] = null
    }
    if (seen.format !== undefined && seen.format !== EXPORT_FORMAT) throw new AppError('notAnExport')
    if (seen.format && Number(seen.version) > EXPORT_VERSION) throw new AppError('importNewer')
  }

  let decoder: TextDecoder | undefined
  let done = 0
  for await (const chunk of createReadStream(path) as AsyncIterable<Buffer>) {
    decoder ??= new TextDecoder(encodingOf(chunk), { fatal: true })
    try {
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
  if (!seen.root) throw new AppError('importCutShort')
  const root = rootSchema.safeParse(seen.root).data
  if (!root) throw new AppError(seen.format ? 'importDamaged' : 'notAnExport')
  const players = checkedPlayers(root.players)
  const playerIds = new Set(players.map(byId))
  const owned = rounds.filter((round) => playerIds.has(round.playerId))
  return { players, rounds: owned, invalid: root.rounds.length - owned.length }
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
