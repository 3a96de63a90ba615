import { cleanEntry, entryKey, LIST_LIMITS, type ReadEntry, type Reading } from '../../shared/lists/reading'
import { type Doubts, excerpt, remark, tooManyEntries } from './remarks'
import { MAX_ROWS } from './rows'

/** `aside` says why it is no entry. */
export type Candidate = Omit<ReadEntry, 'section'> & { aside?: 'heading' | 'note'; section?: string }

/** What a format's reader found, before the checks that all formats share. */
export type Draft = Partial<Reading> & { format: Reading['format']; candidates: Candidate[] }

// A lost character, or UTF-8 that some program has read as Windows-1252 and saved again.
const GARBLED = /\ufffd|[ÃÂ][\u0080-\u009f¡-¿]|â€|(?:[ÐÑÎÏ][\u0080-¿\u0152-\u2122]){2}/

export function finish({ candidates, name, ...draft }: Draft, doubts: Doubts): Reading {
  if (candidates.length > MAX_ROWS) throw tooManyEntries()
  const kept = new Map<string, ReadEntry>()
  const skipped: Reading['skipped'] = []
  const parts = new Set(candidates.flatMap((one) => (one.aside || !one.text ? [] : (one.section ?? ''))))
  const places = new Map(parts.size > 1 ? Array.from(parts, (part, index) => [part, index]) : [])

  for (const { line, text, clue = '', aside, section = '', was, written } of candidates) {
    const after = kept.size
    const result = cleanEntry(text, clue)
    if (!result.ok) {
      skipped.push({
        line,
        after,
        text: excerpt(text || clue),
        reason: aside ? remark(aside) : result.reason,
      })
      continue
    }
    const entry: ReadEntry = Object.assign(result.entry, { line }, was && { was }, written && { written })
    if (places.has(section)) entry.section = places.get(section)
    const key = entryKey(entry.text, draft.language)
    const first = aside ? undefined : kept.get(key)
    const reason = aside ? remark(aside) : first && remark('duplicate', { line: first.line })
    if (first && entry.clue) first.clue ??= entry.clue
    if (reason) skipped.push({ line, after, text: entry.text, reason, entry })
    else if (kept.set(key, entry).size > LIST_LIMITS.entries) throw tooManyEntries()
    const garbled = [text, clue].find((part) => GARBLED.test(part))
    if (garbled && !reason) doubts.add('garbled', { line, sample: excerpt(garbled) })
  }

  const title = excerpt(name ?? '', LIST_LIMITS.textLength)
  const sections = [...places.keys()].map((section) => excerpt(section))
  const found = { entries: [...kept.values()], skipped, sections, doubts: doubts.list }
  return { options: {}, columns: [], sheets: [], ...draft, ...(title && { name: title }), ...found }
}
