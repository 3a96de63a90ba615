// Two sets of samples from one run, as a ratio and how sure it is.
import { inTurns, median, printRow, quantile } from './figures'

const RESAMPLINGS = 2000

/** What each turn gave. */
export type Samples = readonly (readonly number[])[]

type Statistic = (values: readonly number[]) => number

export const p95: Statistic = (values) => quantile(values, 0.95)
export const mean: Statistic = (values) => values.reduce((sum, value) => sum + value, 0) / values.length

/** The sides take turns, so that a busy moment of the machine falls on all alike. Gives each side's samples. */
export async function sampleSides<Side, T>(
  sides: readonly Side[],
  turns: number,
  measure: (side: Side) => Promise<T>,
): Promise<T[][]> {
  const samples = new Map(sides.map((side) => [side, [] as T[]]))
  for (const side of inTurns(sides, turns)) samples.get(side)?.push(await measure(side))
  return [...samples.values()]
}

/** The same for sides that have a name and a measure each. */
export async function sampleInTurns<Name extends string>(
  turns: number,
  measures: Record<Name, () => Promise<number | number[]>>,
): Promise<Record<Name, Samples>> {
  const names = Object.keys(measures) as Name[]
  const samples = await sampleSides(names, turns, async (name) => [await measures[name]()].flat())
  return Object.fromEntries(names.map((name, at) => [name, samples[at]])) as Record<Name, number[][]>
}

/** The ratio's 95% interval, by the bootstrap. Whole turns are drawn, as both sides share a turn's luck. */
function interval(ours: Samples, theirs: Samples, of: Statistic): [number, number] {
  const ratios = Array.from({ length: RESAMPLINGS }, () => {
    const turns = ours.map(() => Math.floor(Math.random() * ours.length))
    const drawn = (samples: Samples) => of(turns.flatMap((turn) => samples[turn] ?? []))
    return drawn(ours) / drawn(theirs)
  })
  return [quantile(ratios, 0.025), quantile(ratios, 0.975)]
}

interface Comparison {
  ours: Samples
  beside: Samples
  unit: string
  of?: Statistic
  goal?: number
}

function verdictOn([low, high]: [number, number], goal: number): string {
  if (high <= goal) return 'met'
  return low > goal ? 'missed' : 'too close to tell'
}

export function printHeader(): void {
  printRow(['measure', 'Guesswork', 'beside', 'ratio', '95% interval', 'goal'])
  printRow(['---', '--:', '--:', '--:', '--:', '---'])
}

export function printComparison(
  measure: string,
  { ours, beside, unit, of = median, goal }: Comparison,
): void {
  const [value, other] = [of(ours.flat()), of(beside.flat())]
  const ratio = value / other
  const range = ours.length > 1 ? interval(ours, beside, of) : undefined
  printRow([
    measure,
    ...[value, other].map((figure) => `${figure.toFixed(1)} ${unit}`),
    `${ratio.toFixed(2)}x`,
    range?.map((end) => end.toFixed(2)).join(' to ') ?? '',
    goal ? `${goal}x, ${verdictOn(range ?? [ratio, ratio], goal)}` : '',
  ])
}

export const printSkipped = (measure: string, reason: string): void =>
  printRow([measure, `skipped: ${reason}`, '', '', '', ''])
