// A test's marks come at its end. Until then its rounds show nowhere.
import type { RoundSummary } from './summary'

/** An adult can give an attempt to another child, so one run may be two players' attempts. */
const attemptOf = ({ run, playerId }: RoundSummary): string => `${run?.id} ${playerId}`

/** The rounds of attempts at tests that have neither ended nor been set aside. */
export function inRunningTests(
  rounds: readonly RoundSummary[],
  setAsideIds: Iterable<string>,
): RoundSummary[] {
  const inTests = rounds.filter(({ task }) => task?.isTest)
  if (inTests.length === 0) return inTests
  const setAside = new Set(setAsideIds)
  const ended = new Set(inTests.filter(({ run }) => run && run.number >= run.of).map(attemptOf))
  return inTests.filter((round) => round.run && !setAside.has(round.run.id) && !ended.has(attemptOf(round)))
}

export function withoutRunningTests(
  rounds: readonly RoundSummary[],
  setAsideIds: Iterable<string>,
): readonly RoundSummary[] {
  const withheld = new Set(inRunningTests(rounds, setAsideIds))
  return withheld.size === 0 ? rounds : rounds.filter((round) => !withheld.has(round))
}
