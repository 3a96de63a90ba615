import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import type { TermQuery } from '../../shared/api'
import { nameOrder } from '../../shared/players/order'
import type { Player } from '../../shared/records'
import { locale } from '../i18n'
import { useSession } from '../state/useSession'

export const ORDERS = ['firstName', 'lastName'] as const
type Order = (typeof ORDERS)[number]

/** A user name such as "Ann Lee" stands in for names that were not given. It is shown as it is. */
function listing({ userName, firstName, lastName }: Player, order: Order) {
  const isWhole = firstName !== '' && lastName !== ''
  const numbered = / \(\d+\)$/.exec(userName)?.[0] ?? ''
  if (order === 'firstName') return { name: userName, key: isWhole ? `${firstName} ${lastName}` : userName }
  const surname = lastName || userName.replace(numbered, '').split(' ').at(-1)
  return {
    name: isWhole ? `${lastName}, ${firstName}${numbered}` : userName,
    key: `${surname} ${firstName || userName}`,
  }
}

/** What was chosen on the pages of marks. It holds while the app is open. */
export const useMarksChoices = defineStore('marks', () => {
  const session = useSession()
  const order = shallowRef<Order>('firstName')
  const term = shallowRef<TermQuery>({})
  const listings = computed(
    () => new Map(session.data.players.map((one) => [one.id, listing(one, order.value)])),
  )

  /** The rows in the chosen order, each with the name to list it by. */
  function inOrder<Row extends { playerId: string }>(rows: readonly Row[]) {
    const compare = nameOrder(locale.value)
    return rows
      .flatMap((row) => {
        const listed = listings.value.get(row.playerId)
        return listed ? { ...row, ...listed } : []
      })
      .sort((a, b) => compare(a.key, b.key))
  }

  return { order, term, inOrder }
})
