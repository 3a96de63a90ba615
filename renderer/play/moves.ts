import { createQueue } from '../../shared/queue'

/** Keys can be typed faster than they are saved, so each move waits for those before it. */
export function createMoves() {
  const inTurn = createQueue()
  let questionsAsked = 0
  return {
    inTurn,
    /** What was typed just before a question came up was typed behind it, and does not outlast the answer. */
    unlessAsked<T>(move: () => Promise<T>): Promise<T | undefined> {
      const askedBefore = questionsAsked
      return inTurn(async () => (questionsAsked === askedBefore ? move() : undefined))
    },
    asking: (): void => void questionsAsked++,
  }
}
