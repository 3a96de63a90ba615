/** Keeps the last result for as long as the inputs are the very same. */
export function lastResult<T>(): (inputs: readonly unknown[], compute: () => T) => T {
  let last: { inputs: readonly unknown[]; result: T } | undefined
  return (inputs, compute) => {
    if (!last || last.inputs.some((input, index) => input !== inputs[index]))
      last = { inputs, result: compute() }
    return last.result
  }
}
