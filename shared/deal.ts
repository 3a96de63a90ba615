/**
 * Picks an entry that is not among `dealt` (oldest first), and returns the new record of what was dealt.
 * Once the pool is used up its texts are forgotten, while those of other pools are kept.
 */
export function dealFrom<T extends { text: string }>(
  pool: readonly T[],
  dealt: readonly string[],
  random: () => number,
): { entry: T; dealt: string[] } {
  const seen = new Set(dealt)
  let fresh = pool.filter((entry) => !seen.has(entry.text))
  let kept = dealt
  if (fresh.length === 0) {
    const texts = new Set(pool.map((entry) => entry.text))
    const last = dealt.findLast((text) => texts.has(text))
    kept = dealt.filter((text) => !texts.has(text))
    fresh = pool.filter((entry) => texts.size === 1 || entry.text !== last)
  }
  const entry = fresh[Math.floor(random() * fresh.length)]
  if (!entry) throw new Error('Nothing to deal')
  return { entry, dealt: [...kept, entry.text] }
}
