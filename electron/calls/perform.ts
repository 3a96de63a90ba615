import { argumentsSchema, type ArgumentsOf, type CallName, type ValueOf } from '../../shared/api'
import { AppError } from '../../shared/errors'
import type { Context } from '../context'

export type Handlers = {
  [Name in CallName]: (context: Context, ...args: ArgumentsOf<Name>) => ValueOf<Name> | Promise<ValueOf<Name>>
}

/** Checks a call's arguments and makes it. The page and the tests both come through here. */
export const performerOf =
  (handlers: Partial<Handlers>) =>
  (context: Context, name: CallName, args: unknown[]): unknown => {
    const checked = argumentsSchema(name).safeParse(args)
    if (!checked.success) throw new AppError('badArguments', { call: name })
    return (handlers[name] as (context: Context, ...args: unknown[]) => unknown)(context, ...checked.data)
  }
