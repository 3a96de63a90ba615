import { basename } from 'node:path'
import { MAX_KEYS } from '../../shared/language/alphabet'
import type { ListDraft, Session } from '../../shared/api'
import { AppError } from '../../shared/errors'
import { LIMITS } from '../../shared/limits'
import { afterImporting } from '../../shared/lists/corrections'
import { checkEntries, type ListSummary, type WordList } from '../../shared/lists/list'
import { isLongerThan, tidy } from '../../shared/language/text'
import { earlierSpellings, sizeLimit, type ReadOptions } from '../../shared/lists/reading'
import { readFailure } from '../store/disk-errors'
import { streamDurably } from '../store/durable'
import type { ListRef } from '../store/schema'
import { readUpToLimit } from '../wordlists/file'
import type { Context } from './context'
import { fileName, saveAs } from './files'
import { getSession, summaryOf } from './session'

function refWithId({ store }: Context, listId: string): ListRef {
  const ref = store.state.lists.find(({ id }) => id === listId)
  if (!ref) throw new AppError('noList')
  return ref
}

// The list being played is asked for at every deal, and a large one takes a moment to read.
const listsRead = new WeakMap<ListRef, WordList>()

export function getList(context: Context, listId: string): WordList {
  const ref = refWithId(context, listId)
  const known = listsRead.get(ref)
  if (known) return known
  const { updatedAt, ...list } = context.store.list(listId)
  listsRead.set(ref, list)
  return list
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
  return {
    name,
    language,
    entries: entries.map((entry, at) => ({ ...entry, ...earlierSpellings(typed[at]?.was) })),
  }
}

export async function saveList(context: Context, draft: ListDraft): Promise<ListSummary> {
  const parsed = parseDraft(draft)
  const id = draft.id ?? crypto.randomUUID()
  await context.store.update(() => {
    const held = context.store.state.lists.find((list) => list.id === id)
    if (draft.id && !held && !draft.isImported) throw new AppError('noList')
    const list: WordList = { id, ...parsed }
    if (held && draft.isImported)
      list.entries = afterImporting(list.entries, getList(context, id).entries, list.language)
    const formerNames = [...new Set(held && [...(held.formerNames ?? []), held.name])].filter(
      (name) => name !== list.name,
    )
    if (formerNames.length > 0) list.formerNames = formerNames
    return { saveLists: [{ ...list, updatedAt: context.now().toISOString() }] }
  })
  return summaryOf(refWithId(context, id))
}

export async function deleteList(context: Context, listId: string): Promise<Session> {
  const without = (deck: string) => ([`list:${listId}`, `missed:${listId}`].includes(deck) ? 'all' : deck)
  await context.store.update(() => ({
    deleteLists: [refWithId(context, listId).id],
    changes: ({ preferences }) => ({
      preferences: preferences.map((one) => {
        const decks = Object.entries(one.decks)
        if (decks.every(([, deck]) => deck === without(deck))) return one
        return { ...one, decks: Object.fromEntries(decks.map(([game, deck]) => [game, without(deck)])) }
      }),
    }),
  }))
  return getSession(context)
}

export function exportList(context: Context, listId: string, format?: 'json' | 'csv') {
  const list = getList(context, listId)
  return saveAs(
    context,
    fileName(list.name),
    format ? [format] : ['json', 'csv'],
    async (path, extension) => {
      const { listToCsv, listToJson } = await import('../wordlists/write')
      await streamDurably(path, [extension === 'csv' ? listToCsv(list) : listToJson(list)])
      return list.entries.length
    },
  )
}

export async function chooseListFile({ desktop }: Context) {
  const path = await desktop.dialogs.open(['txt', 'md', 'csv', 'tsv', 'xlsx', 'kvtml', 'json'])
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

export const readListAsJson = ({ jobs }: Context, source: string | Uint8Array, options: ReadOptions) =>
  jobs.readListAsJson(source, options)

export const holdWindow = ({ desktop }: Context, isHeld: boolean) => desktop.holdWindow(isHeld)
