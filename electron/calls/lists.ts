import { randomUUID } from 'node:crypto'
import { MAX_KEYS } from '../../shared/language/alphabet'
import type { ListDraft } from '../../shared/api'
import { AppError } from '../../shared/errors'
import { LIMITS } from '../../shared/limits'
import { checkEntries, type ListSummary, type WordList } from '../../shared/lists/list'
import { isLongerThan, tidy } from '../../shared/language/text'
import { FORMAT_VERSION, type ListRef, type StoredList } from '../store/schema'
import { listRef } from '../store/shelves'
import type { Context } from './context'

export const summaryOf = ({ file, updatedAt, ...summary }: ListRef): ListSummary => summary

function refWithId({ store }: Context, listId: string): ListRef {
  const ref = store.state.lists.find(({ id }) => id === listId)
  if (!ref) throw new AppError('noList')
  return ref
}

// The list being played is asked for at every deal, and a large one takes a moment to read.
let lastRead: { ref: ListRef; list: WordList } | undefined

export function listWithId(context: Context, listId: string): WordList {
  const ref = refWithId(context, listId)
  if (lastRead?.ref !== ref) {
    const { id, name, language, file } = ref
    lastRead = { ref, list: { id, name, language, entries: context.store.shelves.lists.read(file).entries } }
  }
  return lastRead.list
}

function parseDraft({ name: typedName, language, entries: typed }: ListDraft): Omit<WordList, 'id'> {
  const name = tidy(typedName)
  if (!name) throw new AppError('emptyListName')
  if (isLongerThan(name, LIMITS.listName)) throw new AppError('nameTooLong', { limit: LIMITS.listName })
  const { entries, refused, letters = [] } = checkEntries(language, typed)
  if (refused[0]) throw new AppError('listEntry', { number: refused[0].index + 1, text: refused[0].text })
  if (entries.length === 0) throw new AppError('emptyList')
  if (letters.length > MAX_KEYS)
    throw new AppError('tooManyLetters', { count: letters.length, limit: MAX_KEYS })
  return { name, language, entries }
}

export async function saveList(context: Context, draft: ListDraft): Promise<ListSummary> {
  const { store } = context
  const parsed = parseDraft(draft)
  return store.restructure(() => {
    const id = draft.id ? refWithId(context, draft.id).id : randomUUID()
    const updatedAt = context.now().toISOString()
    const list: StoredList = { format: 'guesswork-list', version: FORMAT_VERSION, id, updatedAt, ...parsed }
    const ref = listRef(store.shelves.lists.add(list), list)
    store.commit({ lists: [...store.state.lists.filter((one) => one.id !== id), ref] })
    return summaryOf(ref)
  })
}

export function deleteList(context: Context, listId: string): Promise<void> {
  const { store } = context
  return store.restructure(() => {
    const ref = refWithId(context, listId)
    const without = (deck: string) => ([`list:${listId}`, `missed:${listId}`].includes(deck) ? 'all' : deck)
    store.commit({
      lists: store.state.lists.filter((one) => one !== ref),
      preferences: store.state.preferences.map(({ decks, ...rest }) => ({
        ...rest,
        decks: { phrase: without(decks.phrase), hangman: without(decks.hangman) },
      })),
    })
  })
}
