import type { Api, ArgumentsOf, CallName, ValueOf } from '../shared/api'
import type { ErrorData, Result } from '../shared/errors'

declare global {
  interface Window {
    guesswork: Api
  }
}

/** A refusal from main. */
export class ApiError extends Error {
  constructor(readonly data: ErrorData) {
    super(data.message)
  }
}

export const isRefusal = (error: unknown, ...codes: ErrorData['code'][]): boolean =>
  error instanceof ApiError && codes.includes(error.data.code)

async function call(name: CallName, args: unknown[]): Promise<unknown> {
  const result = await (window.guesswork[name] as (...args: unknown[]) => Promise<Result<unknown>>)(...args)
  if (!result.ok) throw new ApiError(result.error)
  return result.value
}

/** The Api, with refusals thrown. Arguments must be plain data: Vue's proxies cannot cross to main. */
export const api = Object.fromEntries(
  (Object.keys(window.guesswork) as CallName[]).map((name) => [
    name,
    (...args: unknown[]) => call(name, args),
  ]),
) as {
  [Name in CallName]: (...args: ArgumentsOf<Name>) => Promise<ValueOf<Name>>
}

export const isMac = navigator.userAgent.includes('Macintosh')
export const timeZone = (): string => Intl.DateTimeFormat().resolvedOptions().timeZone
