// Nothing runs this. The type check fails if a line that expects an error has none.
import { t } from '../../../renderer/i18n'
import type { Texts } from '../../../shared/locales'
import type { TextKey } from '../../../shared/locales/keys'

export function accepted(result: 'won' | 'lost', isGuest: boolean): void {
  t('round.giveUp')
  t('round.won', { n: 3, secret: 'safe' })
  t(`results.${result}`)
  t(isGuest ? 'merge.guestText' : 'merge.text', { name: 'Ann', n: 2 })
}

export function wrongKeys(result: 'won' | 'open', anyText: string, anyKey: TextKey): void {
  // @ts-expect-error No such key.
  t('round.giveup')
  // @ts-expect-error A section is not a text.
  t('round.was')
  // @ts-expect-error One member of the union has no text.
  t(`results.${result}`)
  // @ts-expect-error Any string could be wrong.
  t(`results.${anyText}`)
  // @ts-expect-error Some texts need values.
  t(anyKey)
}

export function wrongValues(isGuest: boolean, player: { name: string; id: string }): void {
  // @ts-expect-error No values.
  t('round.won')
  // @ts-expect-error One is missing.
  t('round.won', { n: 3 })
  // @ts-expect-error One is misspelt.
  t('round.won', { n: 3, secert: 'safe' })
  // @ts-expect-error One is spare.
  t('round.won', { n: 3, secret: 'safe', name: 'Ann' })
  // @ts-expect-error One is spare, in a variable.
  t('app.deleteTitle', player)
  // @ts-expect-error The text takes none.
  t('round.giveUp', { n: 3 })
  // @ts-expect-error Only a number chooses a plural form.
  t('daily.guesses', { n: '3' })
  // @ts-expect-error One of the two texts needs a name.
  t(isGuest ? 'merge.guestText' : 'merge.text', { n: 2 })
}

// @ts-expect-error A translation lacks a text.
export const results: Texts['results'] = { won: 'Gewonnen', lost: 'Verloren' }
