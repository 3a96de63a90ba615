// The calls that a launch and a round need. The others, with what reads and writes files, load on first use.
import { argumentsSchema, type ArgumentsOf, type CallName, type ValueOf } from '../../shared/api'
import { AppError } from '../../shared/errors'
import type { Context } from '../context'
import * as history from '../play/review'
import * as matches from '../play/matches'
import * as rounds from '../play/rounds'
import * as session from '../session/session'
import * as starting from '../play/starting'

export type Handlers = {
  [Name in CallName]: (context: Context, ...args: ArgumentsOf<Name>) => ValueOf<Name> | Promise<ValueOf<Name>>
}

export const PLAYING = { ...history, ...matches, ...rounds, ...session, ...starting }

/** Checks a call's arguments and makes it. The page and the tests both come through here. */
export const performerOf =
  (handlers: Partial<Handlers>) =>
  (context: Context, name: CallName, args: unknown[]): unknown => {
    const checked = argumentsSchema(name).safeParse(args)
    if (!checked.success) throw new AppError('badArguments', { call: name })
    return (handlers[name] as (context: Context, ...args: unknown[]) => unknown)(context, ...checked.data)
  }
