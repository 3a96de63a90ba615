import { AppError } from '../../shared/errors'
import type { KnownList } from '../../shared/lists/list'
import { knownList, type ListRef } from '../store/lists'
import type { Store } from '../store/store'

export function refWithId(store: Store, listId: string): ListRef {
  const ref = store.state.lists.find(({ id }) => id === listId)
  if (!ref) throw new AppError('noList')
  return ref
}

/** Those in view, the archived and the shelved. */
export const heldLists = ({ state }: Store): ListRef[] => [
  ...state.lists,
  ...state.archivedLists,
  ...state.shelvedLists,
]

// The list being played is asked for at every deal, and a large one takes a moment to read.
const listsRead = new WeakMap<ListRef, KnownList>()

export function openHeldList(store: Store, ref: ListRef): KnownList {
  const list = listsRead.get(ref) ?? knownList(store.list(ref.id))
  listsRead.set(ref, list)
  return list
}

export const openList = (store: Store, listId: string): KnownList =>
  openHeldList(store, refWithId(store, listId))

export const hasList = ({ state }: Store, listId: string): boolean =>
  state.lists.some(({ id }) => id === listId)
