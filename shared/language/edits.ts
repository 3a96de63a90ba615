// How far apart two spellings are. An edit adds, drops or changes a letter, or swaps it with its neighbour.

interface Step {
  /** How many units it takes from either spelling. */
  take: [number, number]
  differs: boolean
}

/** The way from `a` to `b` with the fewest edits. An empty unit costs nothing to pass. */
export function align(a: readonly string[], b: readonly string[]): Step[] {
  const costs: number[][] = Array.from({ length: a.length + 1 }, () => [])
  const costFrom = (i: number, j: number): number => costs[i]?.[j] ?? Infinity
  function bestStep(i: number, j: number) {
    const steps: { take: [number, number]; cost: number }[] = [
      { take: [1, 1], cost: Number(a[i] !== b[j]) },
      { take: [2, 2], cost: a[i] === b[j + 1] && a[i + 1] === b[j] ? 1 : Infinity },
      { take: [1, 0], cost: Number(a[i] !== '') },
      { take: [0, 1], cost: Number(b[j] !== '') },
    ]
    return steps
      .map(({ take, cost }) => ({
        take,
        differs: cost > 0,
        total: cost + costFrom(i + take[0], j + take[1]),
      }))
      .reduce((best, step) => (step.total < best.total ? step : best))
  }
  for (const [i, row] of [...costs.entries()].reverse())
    for (let j = b.length; j >= 0; j--) row[j] = i === a.length && j === b.length ? 0 : bestStep(i, j).total

  const path = []
  for (let [i, j] = [0, 0]; i < a.length || j < b.length;) {
    const step = bestStep(i, j)
    path.push(step)
    i += step.take[0]
    j += step.take[1]
  }
  return path
}

export const editsBetween = (a: readonly string[], b: readonly string[]): number =>
  align(a, b).filter(({ differs }) => differs).length

/** Whether `editsBetween` is at most 1, without its table: an import asks this of a million pairs of names. */
export function isWithinOneEdit(a: string, b: string): boolean {
  let at = 0
  while (at < a.length && a[at] === b[at]) at++
  const restIsSame = (skipA: number, skipB: number): boolean => a.slice(at + skipA) === b.slice(at + skipB)
  const isSwap = a[at] === b[at + 1] && a[at + 1] === b[at] && restIsSame(2, 2)
  return restIsSame(1, 1) || restIsSame(0, 1) || restIsSame(1, 0) || isSwap
}
