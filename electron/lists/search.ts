import { setImmediate as breathe } from 'node:timers/promises'
import { searchable } from '../../shared/language/text'
import type { Context } from '../context'
import { hasList, openList } from './open'

/** The ids of the lists that have a word with this in it. */
export async function findLists({ store }: Context, text: string): Promise<string[]> {
  const wanted = searchable(text.trim())
  const found: string[] = []
  for (const { id } of store.state.lists) {
    await breathe()
    // It may have been deleted meanwhile.
    const entries = hasList(store, id) ? openList(store, id).entries : []
    if (entries.some((entry) => searchable(entry.text).includes(wanted))) found.push(id)
  }
  return found
}
