import { albumKey, wordsWon, type Album } from '../../shared/album/album'
import { groupBy } from '../../shared/collections'
import { LANGUAGES, type Language } from '../../shared/language/languages'
import { CATEGORIES } from '../../shared/packs/categories'
import { isFirstWords } from '../../shared/round/first-words'
import type { Context } from '../context'
import { preferencesOf } from '../session/player'

/** Without `wanted` it is in the language that the player plays in. */
export async function getAlbum(context: Context, playerId: string, wanted?: Language): Promise<Album> {
  const { difficulty, language: own } = preferencesOf(context, playerId)
  const language = wanted ?? own
  const rounds = await context.history.ofPlayer(playerId)
  const won = wordsWon(rounds)
  const has = (word: string, inLanguage: Language) => won.has(albumKey(word, inLanguage))

  // A child who cannot read gets only the gaps that they can fill.
  const entries = context.packs
    .pictured(language)
    .filter(({ text, first }) => first || !isFirstWords(difficulty) || has(text, language))
  const byCategory = groupBy(entries, ({ category }) => category)
  const pages = CATEGORIES.filter((category) => byCategory.has(category)).map((category) => ({
    category,
    pictures: (byCategory.get(category) ?? []).map(({ text, picture }) => ({
      picture,
      ...(has(text, language) && { word: text }),
    })),
  }))

  const played = new Set(rounds.map((round) => round.language))
  const hasPictures = (one: Language) =>
    played.has(one) && context.packs.pictured(one).some(({ text }) => has(text, one))
  const languages = LANGUAGES.filter((one) => one === language || one === own || hasPictures(one))
  return { language, pages, languages }
}
