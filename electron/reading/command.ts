// The `wordlist` command, apart from its process.
import { resolve } from 'node:path'
import { inspect } from 'node:util'
import type { Reading } from '../../shared/lists/reading'
import { readWordList } from './list'
import { readUpToLimit } from './rows/file'
import { inEnglish, remark } from './rows/remarks'

export interface Terminal {
  /** The folder that relative paths start from. */
  folder: string
  out(line: string): void
  error(line: string): void
}

interface Words {
  entries: { text: string; clue?: string }[]
  skipped: { line: number; reason: string }[]
  warnings?: string[]
}

type Report = Words | { error: string }

const USAGE = 'Usage: npm run -s wordlist -- FILE...'
const FILE_ERRORS: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'You are not allowed to read this file.',
}

const isFileError = (error: unknown): error is NodeJS.ErrnoException =>
  error instanceof Error && 'syscall' in error

function reportOf({ entries, skipped, doubts }: Reading): Report {
  if (entries.length === 0) {
    const causes = skipped.slice(0, 3).map(({ line, reason }) => `Line ${line}: ${inEnglish(reason)}`)
    return { error: [inEnglish(remark('noEntries')), ...causes].join(' ') }
  }
  const words: Words = {
    entries: entries.map(({ text, clue }) => ({ text, clue })),
    skipped: skipped.map(({ line, reason }) => ({ line, reason: inEnglish(reason) })),
  }
  if (doubts.length > 0) words.warnings = doubts.map(inEnglish)
  return words
}

async function check(file: string, terminal: Terminal): Promise<Report> {
  try {
    const result = await readWordList(await readUpToLimit(resolve(terminal.folder, file)))
    return result.ok ? reportOf(result.reading) : { error: inEnglish(result.error) }
  } catch (error) {
    if (isFileError(error)) {
      return { error: FILE_ERRORS[error.code ?? ''] ?? `The file cannot be opened: ${error.message}` }
    }
    // Standard error is the command's log. The other files are still read.
    terminal.error(inspect(error))
    return { error: inEnglish(remark('unexpected')) }
  }
}

/** Prints a report for each file and returns the exit code. */
export async function runCommand(files: string[], terminal: Terminal): Promise<number> {
  if (files.length === 0) {
    terminal.error(USAGE)
    return 1
  }
  if (files[0] === '--help' || files[0] === '-h') {
    terminal.out(USAGE)
    return 0
  }
  let exitCode = 0
  for (const file of files) {
    const report = await check(file, terminal)
    const isRefused = 'error' in report
    if (isRefused) {
      terminal.error(`${file}: ${report.error}`)
      exitCode = 1
    }
    if (files.length > 1) terminal.out(JSON.stringify({ file, ...report }))
    else if (!isRefused) terminal.out(JSON.stringify(report))
  }
  return exitCode
}
