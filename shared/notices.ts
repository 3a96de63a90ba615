import type { Params } from './errors'

export const NOTICE_CODES = [
  'stateRecovered',
  'statePartlyRecovered',
  'stateMissing',
  'fileRestored',
  'copyRestored',
  'filePartlyRecovered',
  'filesMissing',
  'filesTakenIn',
  'listCombined',
  'backupFailed',
  'dealtForgotten',
  'cleanupPending',
  'unexpected',
] as const

/** Something that happened to the data unasked. `code` is a key under `notices` in the locales. */
export interface Notice {
  code: (typeof NOTICE_CODES)[number]
  params: Params
}
