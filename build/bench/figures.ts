export const quantile = (values: readonly number[], fraction: number): number =>
  values.toSorted((a, b) => a - b)[Math.ceil(fraction * values.length) - 1] ?? NaN

/** A row of a Markdown table. */
export const printRow = (cells: readonly string[]): void => console.log(`| ${cells.join(' | ')} |`)
