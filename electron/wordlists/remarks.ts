import { fillIn } from '../../shared/errors'
import { reader as sentences } from '../../shared/locales/en.json'
import { tidy } from '../../shared/language/text'
import { LIST_LIMITS, type Remark } from '../../shared/lists/reading'

type Code = keyof typeof sentences

export const remark = (code: Code, params?: Remark['params']): Remark =>
  params ? { code, params } : { code }

/** Ends the reading of a file. `readWordList` turns it into a result. */
export class Unreadable extends Error {
  readonly remark: Remark

  constructor(code: Code, params?: Remark['params']) {
    super(code)
    this.remark = remark(code, params)
  }
}

export const tooLarge = (bytes = LIST_LIMITS.bytes): Unreadable =>
  new Unreadable('tooLarge', { limit: bytes / 1024 / 1024 })
export const tooManyEntries = (): Unreadable =>
  new Unreadable('tooManyEntries', { limit: LIST_LIMITS.entries })

const MAX_DOUBTS_OF_A_KIND = 5

/** A flaw that runs through a whole file is told for its first few places only. */
export class Doubts {
  readonly list: Remark[] = []
  private readonly counts = new Map<Code, number>()

  add(code: Code, params?: Remark['params']): void {
    const count = this.counts.get(code) ?? 0
    this.counts.set(code, count + 1)
    if (count < MAX_DOUBTS_OF_A_KIND) this.list.push(remark(code, params))
  }
}

/** A piece of the file, short and clean enough to show. */
export function excerpt(text: string, length = 60): string {
  const trimmed = text.trim()
  return trimmed.length > length ? `${tidy(trimmed.slice(0, length - 1))}…` : tidy(trimmed)
}

export function inEnglish({ code, params = {} }: Remark): string {
  return fillIn((sentences as Record<string, string>)[code] ?? code, params)
}
