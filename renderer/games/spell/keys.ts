import { usualKeys } from '../../../shared/language/spelling-keys'
import type { RoundView } from '../../../shared/round/view'

export { JOINERS } from '../../../shared/language/spelling-keys'

/** The alphabet, and apart from it the marked letters and the list's signs. The word plays no part. */
export function spellingKeys({ keys, language, signs = [] }: Pick<RoundView, 'keys' | 'language' | 'signs'>) {
  const letters = keys.map(({ letter }) => letter)
  const { plain, marked } = usualKeys(language, letters)
  return { plain, marked: [...new Set([...marked, ...signs])] }
}
