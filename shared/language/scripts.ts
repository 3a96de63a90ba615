/** Each script that has an alphabet here, with the language whose keys stand for it. */
export const SCRIPTS = {
  Latn: 'en',
  Cyrl: 'ru',
  Grek: 'el',
  Armn: 'hy',
  Geor: 'ka',
  Hebr: 'he',
  Arab: 'ar',
  Thaa: 'dv',
  Deva: 'hi',
  Beng: 'bn',
  Guru: 'pa',
  Gujr: 'gu',
  Orya: 'or',
  Taml: 'ta',
  Telu: 'te',
  Knda: 'kn',
  Mlym: 'ml',
  Sinh: 'si',
  Thai: 'th',
  Laoo: 'lo',
  Mymr: 'my',
  Khmr: 'km',
  Ethi: 'am',
  Hang: 'ko',
  Hira: 'ja',
} as const
export type Script = keyof typeof SCRIPTS

let patterns: [Script, RegExp][] | undefined

/** Katakana counts as hiragana, whose keys reveal it. */
export function scriptOf(letter: string): Script | undefined {
  patterns ??= (Object.keys(SCRIPTS) as Script[]).map((script) => [
    script,
    new RegExp(script === 'Hira' ? '^[\\p{sc=Hira}\\p{sc=Kana}]' : `^\\p{sc=${script}}`, 'u'),
  ])
  return patterns.find(([, pattern]) => pattern.test(letter))?.[0]
}

/** The direction in which a row of keys, and the board above it, runs. */
export const directionOf = (keys: readonly { letter: string }[]): 'ltr' | 'rtl' =>
  /^[\p{sc=Hebr}\p{sc=Arab}\p{sc=Thaa}\p{sc=Syrc}\p{sc=Nkoo}\p{sc=Adlm}]/u.test(keys[0]?.letter ?? '')
    ? 'rtl'
    : 'ltr'
