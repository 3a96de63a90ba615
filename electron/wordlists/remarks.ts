import { fillIn } from '../../shared/errors'
import { reader as sentences } from '../../shared/locales/en.json'
import { tidy } from '../../shared/language/text'
import { LIST_LIMITS, type Remark } from '../../shared/lists/reading'

type Code = keyof typeof sentences

export const remark = (code: Code, params?: Remark['params']): Remark => ({ code, ...(params && { params }) })

/** Ends the reading of a file. `readWordList` turns it into a result. */
export class Unreadable extends Error {
  readonly remark: Remark
  constructor(code: Code, params?: Remark['params']) {
    super(code)
    this.remark = remark(code, params)
  }
}

export const tooLarge = (bytes = LIST_LIMITS.bytes) => new Unreadable('tooLarge', { limit: bytes / 2 ** 20 })
export const tooManyEntries = () => new Unreadable('tooManyEntries', { limit: LIST_LIMITS.entries })

const MAX_DOUBTS_OF_A_KIND = 5

/** A flaw that runs through a whole file is told for its first few places only. */
export class Doubts {
  readonly list: Remark[] = []
  private readonly marks = new Set<string>()

  /** Notes a mark that came off a word, and returns what takes its place. */
  takeOff(mark: string): '' {
    if (this.marks.size === 0) this.list.unshift(remark('marksTakenOff'))
    if (this.marks.size < 8) this.marks.add(excerpt(mark, 20))
    this.list[0] = remark('marksTakenOff', { marks: [...this.marks].join(' ') })
    return ''
  }

  add(code: Code, params?: Remark['params']): void {
    const count = this.list.filter((doubt) => doubt.code === code).length
    if (count < MAX_DOUBTS_OF_A_KIND) this.list.push(remark(code, params))
  }
}

/** A piece of the file, short and clean enough to show. */
export function excerpt(text: string, length = 60): string {
  const trimmed = text.trim()
  return trimmed.length > length ? `${tidy(trimmed.slice(0, length - 1))}…` : tidy(trimmed)
}

export const inEnglish = ({ code, params = {} }: Remark): string => fillIn(sentences[code as Code], params)
