/**
 * Picks an entry that is not among `dealt` (oldest first), and returns the new record of what was dealt.
 * Once the pool is used up, each later pass lists its texts a second time. They stay listed once between
 * passes, so that going round a small category again does not make its words new to a wider pool.
 */
export function dealFrom<T extends { text: string }>(
  pool: readonly T[],
  dealt: readonly string[],
  random: () => number,
): { entry: T; dealt: string[] } {
  const times = new Map(pool.map(({ text }) => [text, 0]))
  const ofPool = dealt.filter((text) => times.has(text))
  for (const text of ofPool) times.set(text, (times.get(text) ?? 0) + 1)

  const candidates = pool.filter(({ text }) => times.size === 1 || text !== ofPool.at(-1))
  const [fresh] = [0, 1]
    .map((count) => candidates.filter(({ text }) => times.get(text) === count))
    .filter((entries) => entries.length > 0)
  const choices = fresh ?? candidates
  const entry = choices[Math.floor(random() * choices.length)]
  if (!entry) throw new Error('Nothing to deal')
  const kept = fresh ? dealt : [...dealt.filter((text) => !times.has(text)), ...new Set(ofPool)]
  return { entry, dealt: [...kept, entry.text] }
}
