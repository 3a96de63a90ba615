import type { CallName, Session } from '../api'
import type { Tab } from '../choices'
import type { Result } from '../errors'
import type { Notice } from '../notices'

export type AppDialog = 'settings' | 'help' | 'shortcuts' | 'about'
export type Command = Tab | AppDialog | 'newRound'

export type AppEvent =
  | { type: 'command'; command: Command }
  /** The user wants to close the window, which the page holds open. */
  | { type: 'closing' }
  | { type: 'notices'; notices: Notice[] }
  /** Comes before the reply of the call that changed the session. */
  | { type: 'session'; session: Session }
  /** How far the running call of this name has come, from 0 to 1. */
  | { type: 'progress'; call: CallName; fraction: number }

/** A changed session travels with the result, since an event of its own could arrive after it. */
export type Answer = Result<unknown> & { session?: Session }

export const EVENT_CHANNEL = 'event'
