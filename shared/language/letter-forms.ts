// The other shapes that a letter takes in its script. Version 2 of the letter rules replays by these.
import { BASES } from './folding'

// The parts of a Korean syllable, in Unicode's order from the given code, as the keys that write them.
const JAMO: [first: number, keys: string][] = [
  [0x1100, 'ㄱ ㄱ ㄴ ㄷ ㄷ ㄹ ㅁ ㅂ ㅂ ㅅ ㅅ ㅇ ㅈ ㅈ ㅊ ㅋ ㅌ ㅍ ㅎ'],
  [0x1161, 'ㅏ ㅐ ㅑ ㅒ ㅓ ㅔ ㅕ ㅖ ㅗ ㅗㅏ ㅗㅐ ㅗㅣ ㅛ ㅜ ㅜㅓ ㅜㅔ ㅜㅣ ㅠ ㅡ ㅡㅣ ㅣ'],
  [
    0x11a8,
    'ㄱ ㄱ ㄱㅅ ㄴ ㄴㅈ ㄴㅎ ㄷ ㄹ ㄹㄱ ㄹㅁ ㄹㅂ ㄹㅅ ㄹㅌ ㄹㅍ ㄹㅎ ㅁ ㅂ ㅂㅅ ㅅ ㅅ ㅇ ㅈ ㅊ ㅋ ㅌ ㅍ ㅎ',
  ],
]

/** Malayalam consonants that end a syllable, which older text writes as the consonant and a virama. */
export const CHILLUS: Record<string, string> = { ൺ: 'ണ', ൻ: 'ന', ർ: 'ര', ൽ: 'ല', ൾ: 'ള', ൿ: 'ക' }

const HEBREW = { ך: 'כ', ם: 'מ', ן: 'נ', ף: 'פ', ץ: 'צ', װ: 'וו', ױ: 'וי', ײ: 'יי' }
const [SMALL_KANA, LARGE_KANA] = ['ぁぃぅぇぉゕゖっゃゅょゎ', 'あいうえおかけつやゆよわ']
const PLAIN: Record<string, string> = { ...BASES, ...HEBREW, ...CHILLUS }

// Arabic, Persian and Urdu keyboards type different codes for what readers see as one letter.
const LOOK_ALIKES = ['يیى', 'كک', 'هہھەةۃ', 'اٱ', 'نں']

export const hiragana = (letter: string): string =>
  /[ァ-ヶ]/.test(letter) ? String.fromCharCode(letter.charCodeAt(0) - 0x60) : letter

/** What a letter without marks may be read as where it has no key, the likeliest first. */
export function plainForms(letter: string): string[] {
  const code = letter.charCodeAt(0)
  // Ethiopic has a row of eight codes for each consonant with its vowels.
  if (code >= 0x1200 && code <= 0x1357) return [String.fromCharCode(code - (code % 8))]
  const kana = hiragana(letter)
  const plain =
    PLAIN[letter] ??
    LARGE_KANA[SMALL_KANA.indexOf(kana)] ??
    JAMO.flatMap(([first, keys]) => keys.split(' ')[code - first] ?? [])[0]
  return plain ? [plain] : Array.from(LOOK_ALIKES.find((group) => group.includes(letter)) ?? kana)
}
