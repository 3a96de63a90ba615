// What a dictionary puts after a word: "(n.)", "[adj, adv]" or "v.".

/** These are known even without brackets. */
const ABBREVIATIONS = 'n v vt vi adj adv prep pron conj'.split(' ')
const OTHERS = 'vb interj det phr pl sg m f nm nf masc fem noun pronoun verb adverb adjective'.split(' ')

const anyOf = (words: string[]): string => `(?:${words.join('|')})`

const oneClass = `${anyOf([...ABBREVIATIONS, ...OTHERS])}\\.?`
const someClasses = `${oneClass}(?:[ ,/&]{1,3}${oneClass}){0,3}`
const inBrackets = `[([{]${someClasses}[)\\]}]`
const afterWord = `(?<=\\S )${anyOf(ABBREVIATIONS)}\\.,?(?!\\S)`

export const WORD_CLASS = new RegExp(`${inBrackets}|${afterWord}`, 'gu')
export const ONLY_WORD_CLASS = new RegExp(`^\\s*\\(?${someClasses}\\)?\\s*$`, 'i')
