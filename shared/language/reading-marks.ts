// Marks that help a reader and are no part of the spelling. Rules 4 and 5 replay by these, so they never change.

/** Only on a vowel: the acute of Macedonian ѓ and ќ makes another letter. */
const STRESS = /(?<=[аеиоуыэюяієъәөүұ]\u0308?)\u0301/giu
const HEBREW_POINTS = /[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7]/g
/** Hamza and madda, which come next in Unicode, are spelling. */
const ARABIC_POINTS = /[\u064b-\u0652\u0670]/g

export const withoutReadingMarks = (text: string): string =>
  text
    .normalize('NFD')
    .replace(STRESS, '')
    .replace(HEBREW_POINTS, '')
    .replace(ARABIC_POINTS, '')
    .normalize('NFC')

/** A typist may add them to a word that has none. */
export const takesReadingMarks = (text: string): boolean =>
  /[\p{sc=Cyrl}\p{sc=Hebr}\p{sc=Arab}]/u.test(text) || text.search(ARABIC_POINTS) >= 0
