import { argumentsSchema, type ArgumentsOf, type CallName, type ValueOf } from '../../shared/api'
import { AppError } from '../../shared/errors'
import * as assignments from './assignments'
import type { Context } from './context'
import * as history from './history'
import * as importing from './importing'
import * as listResults from './list-results'
import * as lists from './lists'
import * as matches from './matches'
import * as players from './players'
import * as practice from './practice'
import * as rounds from './rounds'
import * as session from './session'
import * as spelling from './spelling'
import * as starting from './starting'
import * as transfer from './transfer'

type Handlers = {
  [Name in CallName]: (context: Context, ...args: ArgumentsOf<Name>) => ValueOf<Name> | Promise<ValueOf<Name>>
}

// prettier-ignore
const HANDLERS: Handlers = {
  ...assignments,
  ...history,
  ...importing, ...listResults, ...lists, ...matches, ...players, ...practice, ...rounds,
  ...session, ...spelling, ...starting, ...transfer,
}

/** Checks a call's arguments and makes it. The page and the tests both come through here. */
export function perform(context: Context, name: CallName, args: unknown[]): unknown {
  const checked = argumentsSchema(name).safeParse(args)
  if (!checked.success) throw new AppError('badArguments', { call: name })
  return (HANDLERS[name] as (context: Context, ...args: unknown[]) => unknown)(context, ...checked.data)
}
