import { resolve } from 'node:path'
import { readUpToLimit } from './file'
import { readWordList } from './read'
import { inEnglish, remark } from './remarks'

export interface Terminal {
  /** The folder that relative paths start from. */
  folder: string
  out(line: string): void
  error(line: string): void
}

const USAGE = 'Usage: npm run -s wordlist -- FILE...'
const FILE_ERRORS: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'You are not allowed to read this file.',
}

async function check(path: string) {
  let bytes: Buffer
  try {
    bytes = await readUpToLimit(path)
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException
    return { error: FILE_ERRORS[code] ?? `The file cannot be opened: ${message}` }
  }
  const result = await readWordList(bytes)
  if (!result.ok) return { error: inEnglish(result.error) }

  const { entries, skipped, doubts } = result.reading
  if (entries.length === 0) {
    const causes = skipped.slice(0, 3).map(({ line, reason }) => `Line ${line}: ${inEnglish(reason)}`)
    return { error: [inEnglish(remark('noEntries')), ...causes].join(' ') }
  }
  const words = entries.map(({ text, clue }) => ({ text, clue }))
  const reasons = skipped.map(({ line, reason }) => ({ line, reason: inEnglish(reason) }))
  return { entries: words, skipped: reasons, ...(doubts.length > 0 && { warnings: doubts.map(inEnglish) }) }
}

/** Prints a report for each file and returns the exit code. */
export async function runCommand(files: string[], terminal: Terminal): Promise<number> {
  if (files.length === 0 || files[0] === '--help' || files[0] === '-h') {
    terminal[files.length === 0 ? 'error' : 'out'](USAGE)
    return files.length === 0 ? 1 : 0
  }
  let exitCode = 0
  for (const file of files) {
    const report = await check(resolve(terminal.folder, file))
    if ('error' in report) {
      terminal.error(`${file}: ${report.error}`)
      exitCode = 1
    }
    if (files.length > 1) terminal.out(JSON.stringify({ file, ...report }))
    else if (!('error' in report)) terminal.out(JSON.stringify(report))
  }
  return exitCode
}
