export const RUN_MARK = /[,，、،]/

export const isFilled = (cell: string | undefined): cell is string => /[^\s\p{Cc}\p{Cf}]/u.test(cell ?? '')
export const hasLetter = (cell: string | undefined): cell is string => /\p{L}/u.test(cell ?? '')
export const isCapitalised = (cell: string): boolean => /^\p{Lu}/u.test(cell.trimStart())
export const wordCount = (cell: string): number => cell.trim().split(/\s+/, 50).filter(hasLetter).length
export const isShort = (cell: string): boolean => wordCount(cell) < 3
export const endsSentence = (cell: string): boolean => /[.!?…。]["”')]?$/.test(cell.trimEnd())
export const share = <T>(items: T[], test: (item: T) => boolean): number =>
  items.length && items.filter(test).length / items.length

export const firstPart = (text: string, mark: string | RegExp): string => text.split(mark, 1)[0] ?? ''
/** Whether these are words side by side, as in "heron, sea lion, newt". */
export const areRun = (cells: string[]): boolean => hasLetter(cells[2]) && share(cells, isShort) >= 0.7
