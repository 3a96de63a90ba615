import { randomUUID } from 'node:crypto'
import { basename } from 'node:path'
import { MAX_KEYS } from '../../shared/language/alphabet'
import type { ListDraft, Session } from '../../shared/api'
import { AppError } from '../../shared/errors'
import { LIMITS } from '../../shared/limits'
import { checkEntries, type ListSummary, type WordList } from '../../shared/lists/list'
import { isLongerThan, tidy } from '../../shared/language/text'
import { sizeLimit, type ReadOptions } from '../../shared/lists/reading'
import { readFailure } from '../store/disk-errors'
import { streamDurably } from '../store/durable'
import { FORMAT_VERSION, type ListRef, type StoredList } from '../store/schema'
import { listRef } from '../store/shelves'
import { readUpToLimit } from '../wordlists/file'
import { listToCsv, listToJson } from '../wordlists/write'
import type { Context } from './context'
import { fileName, saveAs } from './files'
import { getSession, summaryOf } from './session'

function refWithId({ store }: Context, listId: string): ListRef {
  const ref = store.state.lists.find(({ id }) => id === listId)
  if (!ref) throw new AppError('noList')
  return ref
}

// The list being played is asked for at every deal, and a large one takes a moment to read.
let lastRead: { ref: ListRef; list: WordList } | undefined

export function getList(context: Context, listId: string): WordList {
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

export function deleteList(context: Context, listId: string): Promise<Session> {
  const { store } = context
  return store.restructure(() => {
    const ref = refWithId(context, listId)
    const without = (deck: string) => ([`list:${listId}`, `missed:${listId}`].includes(deck) ? 'all' : deck)
    store.commit({
      lists: store.state.lists.filter((one) => one !== ref),
      preferences: store.state.preferences.map(({ decks, ...rest }) => ({
        ...rest,
        decks: Object.fromEntries(Object.entries(decks).map(([game, deck]) => [game, without(deck)])),
      })),
    })
    return getSession(context)
  })
}

export function exportList(context: Context, listId: string) {
  const list = getList(context, listId)
  return saveAs(context, fileName(list.name), ['json', 'csv'], async (path, extension) => {
    await streamDurably(path, [extension === 'csv' ? listToCsv(list) : listToJson(list)])
    return list.entries.length
  })
}

export async function chooseListFile({ desktop }: Context) {
  const path = await desktop.dialogs.open(['txt', 'csv', 'tsv', 'xlsx', 'kvtml', 'json'])
  if (!path) return null
  try {
    const bytes = new Uint8Array(await readUpToLimit(path))
    const limit = sizeLimit(bytes)
    if (bytes.length > limit) throw new AppError('fileTooLarge', { limit: limit / 1024 / 1024 })
    return { name: basename(path), bytes }
  } catch (error) {
    throw readFailure(error, path)
  }
}

export const readList = ({ jobs }: Context, source: string | Uint8Array, options: ReadOptions) =>
  jobs.readList(source, options)
