import { existsSync } from 'node:fs'
import type { Language } from '../../shared/language/languages'
import type { Draft } from './difficulty'
import { sourcePath, sourceWords } from './inputs'

/** The words that one of a language's lists singles out, all of which must be in its pack. */
function marked(language: Language, file: string, drafts: Draft[]): Set<string> {
  const words = existsSync(sourcePath(language, file)) ? sourceWords(language, file) : []
  const strays = words.filter((word) => !drafts.some(({ text }) => text === word))
  if (strays.length > 0) throw new Error(`sources/${language}/${file}: the pack lacks ${strays.join(', ')}.`)
  return new Set(words)
}

/** Applies the language's lists of first, easy and tricky words. */
export function withMarks(drafts: Draft[], language: Language): Draft[] {
  const first = marked(language, 'first.txt', drafts)
  const easy = marked(language, 'easy.txt', drafts)
  const tricky = marked(language, 'tricky.txt', drafts)
  return drafts.map((draft) =>
    first.has(draft.text)
      ? { ...draft, first: true, easy: true }
      : { ...draft, easy: easy.has(draft.text) || (draft.easy && !tricky.has(draft.text)) },
  )
}
