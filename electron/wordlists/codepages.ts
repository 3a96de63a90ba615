import chardet from 'chardet'
import iconv from 'iconv-lite'
import { type Encoding, ENCODINGS } from '../../shared/lists/reading'

// chardet needs running prose. A list of twenty words is told better by which reading spells a language.

const WESTERN = ['àâçéèêëîïôùûüœ', 'áéíñóúü', 'äöüßé', 'àèéìòù', 'áàâãçéêíóôõú', 'åäöé', 'æøåé', 'àçèéíïòóúü']
const CENTRAL = ['ąćęłńóśźż', 'áčďéěíňóřšťúůýž', 'áäčďéíĺľňóôŕšťúýž', 'áéíóöőúüű', 'ăâîşţ', 'čćđšž']
// These two are in order of frequency, since their code pages put letters on the same bytes.
const CYRILLIC = 'оаеинтрсліклвпмудяыьзбгчйжшхцюёщфїєэъјљњћђџґў'
const GREEK = 'αοιτρενκςλπμσηάίέυόγήδύωχφθβώξζψϊϋΐΰ'

/** The letters beyond a to z of each language that a code page serves. The first page wins a tie. */
const SPELLINGS: Partial<Record<Encoding, string[]>> = {
  'windows-1252': WESTERN,
  'windows-1254': ['çğıİöşüâîû'],
  'windows-1250': CENTRAL,
  'windows-1251': [CYRILLIC],
  'windows-1253': [GREEK],
  'iso-8859-2': CENTRAL,
  'koi8-r': [CYRILLIC],
  macintosh: WESTERN,
  cp850: WESTERN,
}
const MULTI_BYTE: Encoding[] = ['shift_jis', 'gb18030', 'big5', 'euc-kr']
const SAMPLE_WORDS = 400
/** With fewer accented words than this, they may be loans from any Western language. */
const FEW_WORDS = 10

// A capital inside a word, a letter out of its place, two scripts at once, or nothing but accents.
const IMPOSSIBLE =
  /\p{Lu}[À-ɏ](?<=\p{Lu})\p{Ll}|œ(?!u|il|so|tu|d|no)|\p{Ll}\p{Lu}|ς\p{L}|^[ыьъ]|\p{sc=Latin}[\p{sc=Cyrillic}\p{sc=Greek}]|[\p{sc=Cyrillic}\p{sc=Greek}]\p{sc=Latin}|^[À-ɏ]{4}/u
const PUNCTUATION = /^[¿¡«“„‘‚•–—€£]+|[»”“‘’…–—°€]+$|(?<=\p{L})[’–—](?=\p{L})|\u00a0/gu

function wordScore(word: string, letters: string): number {
  if (IMPOSSIBLE.test(word)) return 0
  const marked = Array.from(word.replace(/[a-z]/gi, ''))
  const isRanked = letters === CYRILLIC || letters === GREEK
  let penalty = 0
  for (const letter of marked) {
    const rank = letters.indexOf(letter === 'İ' ? letter : letter.toLowerCase())
    if (rank < 0) return 0
    if (isRanked) penalty += rank / 100 / marked.length
  }
  return 1 - penalty
}

/** From 0 to 1: how well the words spell the best-fitting language. */
function score(words: string[], languages: string[]): number {
  const parts = words.map((word) => word.replace(PUNCTUATION, ' ').split(' '))
  const total = (letters: string): number =>
    parts.reduce((sum, part) => sum + Math.min(...part.map((word) => wordScore(word, letters))), 0)
  return Math.max(...languages.map(total)) / Math.max(words.length, 1)
}

const strictUtf8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true })
// Checked by pattern, since a failed decoding throws, which is slow.
const UTF8_RUN =
  /^(?:[\xc2-\xdf][\x80-\xbf]|[\xe1-\xec\xef][\x80-\xbf]{2}|\xe0[\xa0-\xbf][\x80-\xbf]|\xf0[\x90-\xbf][\x80-\xbf]{2})+$/

/** For a file edited in two programs: each run of high bytes is UTF-8 if it can be, else the code page. */
export function decodeMixed(bytes: Buffer, encoding: Encoding): string {
  const page = iconv.decode(Buffer.from(Array.from({ length: 256 }, (_, byte) => byte)), encoding)
  return bytes
    .toString('latin1')
    .replace(/[\x80-\xff]{1,1200}/g, (run) =>
      UTF8_RUN.test(run)
        ? strictUtf8.decode(Buffer.from(run, 'latin1'))
        : Array.from(run, (byte) => page[byte.charCodeAt(0)]).join(''),
    )
}

function wordsWithHighBytes(bytes: Buffer): string[] {
  const words = new Set<string>()
  let seen = 0
  for (const [word] of bytes.toString('latin1').matchAll(/[a-zA-Z\x80-\xff]{1,120}/g)) {
    if (!/[\x80-\xff]/.test(word)) continue
    words.add(word)
    if (words.size >= SAMPLE_WORDS || ++seen > 100 * SAMPLE_WORDS) break
  }
  return [...words]
}

/** The code page of bytes that are not UTF-8 (unless it is `known`), and whether parts are UTF-8 all the same. */
export function guessCodePage(bytes: Buffer, known?: Encoding): { encoding: Encoding; isMixed: boolean } {
  const words = wordsWithHighBytes(bytes)
  const isUtf8 = (word: string): boolean => {
    const text = Buffer.from(word, 'latin1').toString()
    // A few pairs in a code page are UTF-8 by chance: Polish ÓŁ, Russian Её.
    return (
      !text.includes('\ufffd') && !IMPOSSIBLE.test(text) && (text.length > 1 || /^[\xc2\xc3\xe2]/.test(word))
    )
  }
  const others = words.filter((word) => !isUtf8(word))
  // An accented letter in UTF-8 among small ASCII letters is no chance, however seldom it comes.
  const isSureUtf8 = (word: string): boolean => /[a-z][\xc3-\xc5]|\xc3.[a-z]/.test(word) && isUtf8(word)
  const isMixed = others.length < words.length * 0.9 || words.some(isSureUtf8)
  const legacy = (isMixed ? others : words).map((word) => Buffer.from(word, 'latin1'))

  let best = { encoding: known ?? 'windows-1252', score: 0 }
  if (!known) {
    for (const encoding of Object.keys(SPELLINGS) as Encoding[]) {
      const mayBorrow = encoding === 'windows-1252' && legacy.length < FEW_WORDS
      const languages = mayBorrow ? [WESTERN.join('')] : (SPELLINGS[encoding] ?? [])
      const fit = score(
        legacy.map((word) => iconv.decode(word, encoding)),
        languages,
      )
      // The rarer pages must do clearly better, or one odd name would tip the balance.
      if (fit > best.score + (encoding.startsWith('windows') ? 0.001 : 0.05)) best = { encoding, score: fit }
    }
    if (best.score < 0.8 && legacy.length > 2) best.encoding = askChardet(bytes) ?? best.encoding
  }
  return { encoding: best.encoding, isMixed: isMixed && !MULTI_BYTE.includes(best.encoding) }
}

function askChardet(bytes: Buffer): Encoding | undefined {
  const [match] = chardet.analyse(bytes.subarray(0, 65_536))
  const encoding = ENCODINGS.find((name) => name === match?.name.toLowerCase())
  return match && match.confidence > 30 && encoding && !(encoding in SPELLINGS) ? encoding : undefined
}
