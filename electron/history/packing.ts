// One player's summaries in few bytes. The rounds of a run share most fields, which are then written and parsed once.
import type { RoundSummary } from '../../shared/history/summary'

type Run = NonNullable<RoundSummary['run']>

function split(summary: RoundSummary) {
  const { id, endedAt, secret, entryId, result, guessCount, misses, wrongAnswers, run, ...rest } = summary
  return {
    common: { ...rest, run: run && { id: run.id, deck: run.deck, of: run.of } },
    // JSON has no undefined in an array.
    own: [
      id,
      endedAt,
      secret,
      result,
      guessCount,
      misses,
      run?.number ?? 0,
      entryId ?? null,
      wrongAnswers ?? null,
    ] as const,
  }
}

type Parts = ReturnType<typeof split>
type Packed = [common: Parts['common'], rows: Parts['own'][]][]

/** Naming every field is several times quicker than spreading, and the type checker asks for any new one. */
function joined(common: Parts['common'], own: Parts['own']): RoundSummary {
  const { run } = common
  return {
    id: own[0],
    playerId: common.playerId,
    playedAs: common.playedAs,
    game: common.game,
    secret: own[2],
    language: common.language,
    result: own[3],
    guessCount: own[4],
    misses: own[5],
    hints: common.hints,
    clueUsed: common.clueUsed,
    endedAt: own[1],
    listId: common.listId,
    listName: common.listName,
    entryId: own[7] ?? undefined,
    category: common.category,
    day: common.day,
    late: common.late,
    level: common.level,
    run: run && ({ id: run.id, deck: run.deck, number: own[6], of: run.of } satisfies Required<Run>),
    task: common.task,
    wordShown: common.wordShown,
    wrongAnswers: own[8] ?? undefined,
  } satisfies Record<Exclude<keyof RoundSummary, 'sides' | `match${string}` | 'points' | 'finisher'>, unknown>
}

export function pack(summaries: readonly RoundSummary[]): string {
  const packed: Packed = []
  let last = ''
  for (const { common, own } of summaries.map(split)) {
    const text = JSON.stringify(common)
    if (text !== last) packed.push([common, []])
    packed.at(-1)?.[1].push(own)
    last = text
  }
  return JSON.stringify(packed)
}

export function unpack(text: string): RoundSummary[] {
  const summaries: RoundSummary[] = []
  for (const [common, rows] of JSON.parse(text) as Packed) {
    for (const own of rows) {
      const summary = joined(common, own)
      summaries.push(common.matchId ? { ...common, ...summary, run: summary.run } : summary)
    }
  }
  return summaries
}

/** The code on which the meaning of packed text depends. */
export const PACKING_CODE = [split, joined, pack, unpack]
