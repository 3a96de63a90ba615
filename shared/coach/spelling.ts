/** What tends to follow the letters read so far. The code after the last key stands for the end of a word. */
export interface Context {
  readonly chances: readonly number[]
  after(code: number): Context
}

export interface SpellingModel {
  readonly start: Context
  readonly end: number
}

/** A run of letters seen less often than this says too little: its shorter ending is used instead. */
const MIN_SIGHTINGS = 8
const MAX_RUN = 5
/** How many sightings the shorter ending counts for, per distinct letter seen after a run. */
const SMOOTHING = 3

/** A character n-gram model with Witten-Bell smoothing. Each context is counted when first reached. */
export function createSpellingModel(codedWords: readonly string[], keys: number): SpellingModel {
  const end = keys
  const separator = String.fromCharCode(end)
  const text = ['', ...codedWords, ''].join(separator)
  const even = new Array<number>(keys + 1).fill(1 / (keys + 1))

  /** `places` are the places of the text that follow a run of this length. */
  function createContext(places: Iterable<number>, length: number, shorter?: Context): Context {
    const followers = even.map((): number[] => [])
    let total = 0
    for (const place of places) {
      if (place >= text.length) continue
      followers[text.charCodeAt(place)]?.push(place + 1)
      total++
    }
    const prior = SMOOTHING * (shorter ? followers.filter((seen) => seen.length).length : keys)
    const chances = (shorter?.chances ?? even).map(
      (chance, code) => ((followers[code]?.length ?? 0) + prior * chance) / (total + prior),
    )

    const longer = new Array<Context | undefined>(keys + 1)
    function extend(code: number): Context {
      const seen = length < MAX_RUN ? (followers[code] ?? []) : []
      const ending = shorter?.after(code) ?? context
      followers[code] = []
      return seen.length < MIN_SIGHTINGS ? ending : createContext(seen, length + 1, ending)
    }
    const context: Context = { chances, after: (code) => (longer[code] ??= extend(code)) }
    return context
  }

  return { start: createContext(new Uint8Array(text.length).keys(), 0).after(end), end }
}
