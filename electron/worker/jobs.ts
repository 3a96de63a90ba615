// Work that could take longer than a frame. It runs in a worker thread, so that typing never waits for it.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { alphabetOf } from '../../shared/language/alphabet'
import { createVocabulary, type Vocabulary } from '../../shared/coach/vocabulary'
import { hintFor, reviewOf } from '../../shared/coach/coach'
import { isBuiltIn } from '../../shared/language/languages'
import type { Round } from '../../shared/records'
import { replayOf, type RoundView } from '../../shared/round/view'
import type { ReadOptions } from '../../shared/lists/reading'
import type { Sheet } from '../transfer/sheet'

export function createJobs(packsFolder: string) {
  let cached: { id: string; vocabulary: Vocabulary } | undefined

  function vocabularyFor({ language, keys }: Pick<RoundView, 'language' | 'keys'>): Vocabulary {
    const letters = keys.map((key) => key.letter)
    const id = [language, ...letters].join(' ')
    if (cached?.id !== id) {
      const text = isBuiltIn(language)
        ? readFileSync(join(packsFolder, 'vocabulary', `${language}.txt`), 'utf8')
        : ''
      cached = { id, vocabulary: createVocabulary(text.split('\n'), alphabetOf({ language, letters })) }
    }
    return cached.vocabulary
  }

  return {
    hint: async (view: RoundView) => hintFor(view, () => vocabularyFor(view)),

    async review(round: Round) {
      const replay = replayOf(round)
      return reviewOf(replay, () => vocabularyFor(replay[0] ?? { language: round.puzzle.language, keys: [] }))
    },

    async readList(source: string | Uint8Array, options: ReadOptions) {
      const { readWordList } = await import('../wordlists/read')
      return readWordList(source, options)
    },

    async workbook({ columns, rows }: Sheet): Promise<Uint8Array> {
      const { default: writeExcelFile } = await import('write-excel-file/node')
      const header = columns.map((value) => ({ value, fontWeight: 'bold' as const }))
      const widths = columns.map((name, index) => ({
        width: Math.min(
          40,
          2 + Math.max(name.length, ...rows.slice(0, 100).map((row) => String(row[index]).length)),
        ),
      }))
      return writeExcelFile([header, ...rows], { columns: widths, stickyRowsCount: 1 }).toBuffer()
    },
  }
}

export type Jobs = ReturnType<typeof createJobs>
