type Voice = Pick<SpeechSynthesisVoice, 'lang' | 'name' | 'localService' | 'default'>

/** Where engines know a language by another code than lists do. */
const ALIASES: Record<string, string> = { cmn: 'zh', no: 'nb', tl: 'fil' }
/** macOS lists its joke and robot voices among the rest, and they make poor teachers. */
const NOVELTY =
  /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Jester|Junior|Kathy|Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/

const partsOf = (tag: string): string[] => tag.toLowerCase().split(/[-_]/)
const languageOf = (tag: string): string => {
  const [code = ''] = partsOf(tag)
  return ALIASES[code] ?? code
}

/**
 * The best voice for a language, among those that need no network: a plain one, with the accent of the
 * system's region, or else of the language's largest.
 */
export function bestVoice<V extends Voice>(
  voices: readonly V[],
  language: string,
  systemLocales: readonly string[],
): V | undefined {
  const wanted = languageOf(language)
  const regions = [
    ...systemLocales.filter((tag) => languageOf(tag) === wanted).map((tag) => partsOf(tag)[1]),
    new Intl.Locale(wanted).maximize().region?.toLowerCase(),
  ]
  const accents = [...regions.filter(Boolean), '']
  function drawbacks(voice: V): number {
    const accent = accents.indexOf(partsOf(voice.lang).slice(1).join('-'))
    // eSpeak lists each voice a hundred times over, with effects named after a plus.
    const isOdd = voice.name.includes('+') || NOVELTY.test(voice.name)
    return Number(isOdd) * 1000 + (accent < 0 ? accents.length : accent) * 2 + Number(!voice.default)
  }
  return voices
    .filter((voice) => voice.localService && languageOf(voice.lang) === wanted)
    .sort((a, b) => drawbacks(a) - drawbacks(b))[0]
}
