// Reads a class register: its bytes become rows, and its rows names.
import { fillIn, type Result } from '../../shared/errors'
import { LIMITS } from '../../shared/limits'
import en from '../../shared/locales/en'
import { MAX_REGISTER_LENGTH, type Register, type RegisterOptions } from '../../shared/players/register'
import { rowsOfText } from './names/from-text'
import { registerOf } from './names/table'
import { isUnreadable, tooManyEntries, unreadable } from './rows/refusals'
import { Doubts } from './rows/remarks'
import { contentOf, type Source } from './rows/source'

function read(source: Source, taken: readonly string[], given: RegisterOptions): Register {
  const content = contentOf(source, new Doubts())
  if (content.kind !== 'text') throw unreadable('notWordList')
  if (content.text.length > MAX_REGISTER_LENGTH) throw tooManyEntries(LIMITS.register)
  const { rows, spacing } = rowsOfText(content.text)
  return registerOf(rows, spacing, taken, given)
}

/**
 * `taken` are the user names of the players who are here already. A refusal is returned as data, since an
 * AppError loses its class on the way out of the worker. Any other error is thrown.
 */
export function readRegister(
  source: Source,
  taken: readonly string[],
  given: RegisterOptions = {},
): Result<Register> {
  try {
    return { ok: true, value: read(source, taken, given) }
  } catch (error) {
    if (!isUnreadable(error)) throw error
    const { name, code, params } = error
    return { ok: false, error: { name, message: fillIn(en.errors[code], params), code, params } }
  }
}
