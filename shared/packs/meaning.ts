import type { Language } from '../language/languages'
import type { PackEntry } from './pack'

type Pictured = Pick<PackEntry, 'text' | 'picture' | 'sense'>

/** What a word is in another language, whose words are `others`. Sharing a picture is not enough: 🍵 is tea or a cup. */
export function meaningOf(
  { picture, sense }: Pictured,
  language: Language,
  others: Pictured[],
): string | undefined {
  if (!picture) return undefined
  if (language === 'en' && sense) return sense
  return others.find((other) => other.picture === picture && other.sense === sense)?.text
}
