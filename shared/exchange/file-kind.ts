/** The `format` of each file that the app writes for another computer. */
export const FORMATS = {
  history: 'guesswork-history',
  class: 'guesswork-class',
  move: 'guesswork-move',
} as const

export type FileKind = keyof typeof FORMATS
const FILE_KINDS = Object.keys(FORMATS) as FileKind[]

/** How much of each end of a file tells what it is. A tool that reorders keys may put `format` last. */
export const TELLING_BYTES = 4096

/** Enough to choose the reader, which then judges the file. NULs are skipped for the sake of UTF-16. */
export function formatIn(...ends: Uint8Array[]): string | undefined {
  const text = ends.map((bytes) => String.fromCharCode(...bytes.filter(Boolean))).join('\n')
  return /"format"\s*:\s*"(guesswork-[a-z]+)"/.exec(text)?.[1]
}

export const kindOf = (format: unknown): FileKind | undefined =>
  FILE_KINDS.find((kind) => FORMATS[kind] === format)
