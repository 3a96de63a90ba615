import { isDeepStrictEqual } from 'node:util'
import type { Session } from '../../shared/api'
import type { Context } from '../context'
import { getSession } from './session'

/** Gives a function that returns the session if it has changed since that function last did. */
export function watchSession(context: Context): () => Session | undefined {
  let last: Session | undefined
  return () => {
    const [before, session] = [last, getSession(context)]
    // Also an equal one is kept: its players and lists then compare by identity the next time.
    last = session
    return isDeepStrictEqual(session, before) ? undefined : session
  }
}
