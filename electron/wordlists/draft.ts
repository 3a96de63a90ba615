import { cleanEntry, entryKey, LIST_LIMITS, type Reading } from '../../shared/lists/reading'
import { type Doubts, excerpt, remark, tooManyEntries } from './remarks'

export interface Candidate {
  line: number
  text: string
  clue?: string
  isHeading?: boolean
}

/** What a format's reader found, before the checks that all formats share. */
export interface Draft extends Omit<Reading, 'entries' | 'skipped' | 'doubts'> {
  candidates: Candidate[]
}

/** Leaves room for a full list and as many skipped lines again, and bounds the work on anything longer. */
export const MAX_CANDIDATES = 2 * LIST_LIMITS.entries

// A lost character, or UTF-8 that some program has read as Windows-1252 and saved again.
const GARBLED = /\ufffd|[ÃÂ][\u0080-\u009f¡-¿]|â€|(?:[ÐÑÎÏ][\u0080-¿\u0152-\u2122]){2}/

export function finish({ candidates, name, language, ...rest }: Draft, doubts: Doubts): Reading {
  if (candidates.length > MAX_CANDIDATES) throw tooManyEntries()
  const entries = new Map<string, Reading['entries'][number]>()
  const skipped: Reading['skipped'] = []

  for (const { line, text, clue = '', isHeading } of candidates) {
    const result = isHeading ? { ok: false as const, reason: remark('heading') } : cleanEntry(text, clue)
    if (!result.ok) {
      skipped.push({ line, text: excerpt(text) || excerpt(clue), reason: result.reason })
      continue
    }
    const { entry } = result
    const key = entryKey(entry.text, language)
    const first = entries.get(key)
    if (first) {
      if (entry.clue) first.clue ??= entry.clue
      skipped.push({ line, text: entry.text, reason: remark('duplicate', { line: first.line }) })
      continue
    }
    entries.set(key, { ...entry, line })
    if (entries.size > LIST_LIMITS.entries) throw tooManyEntries()
    const garbled = [text, clue].find((part) => GARBLED.test(part))
    if (garbled) doubts.add('garbled', { line, sample: excerpt(garbled) })
  }

  const title = excerpt(name ?? '', LIST_LIMITS.textLength)
  return {
    ...rest,
    ...(title && { name: title }),
    ...(language && { language }),
    entries: [...entries.values()],
    skipped,
    doubts: doubts.list,
  }
}

/** The BCP 47 tag for a tag or a POSIX locale such as `pt_BR` or `sr@latin`, if there is one. */
export function languageTag(locale: string): string | undefined {
  const [, base = '', modifier = ''] = /^([^.@]*)[^@]*(.*)/.exec(locale.trim().slice(0, 100)) ?? []
  try {
    const script = modifier.endsWith('latin') ? 'Latn' : undefined
    const parsed = new Intl.Locale(base.replaceAll('_', '-'), { script })
    // Longer codes are well formed but unassigned: they are names, such as "English".
    return /^[a-z]{2,3}(-|$)/.test(parsed.baseName) ? parsed.baseName : undefined
  } catch {
    return undefined
  }
}
