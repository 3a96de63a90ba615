import type { WebContents } from 'electron'

/** The same steps as the menu's. */
const STEPS: Record<string, number> = { '-': -0.5, '+': 0.5 }

/** French keyboards have - on the 6 key and Czech ones + on the 1 key, which the menu takes for digits. */
export function zoomFromDigitKeys(contents: WebContents): void {
  contents.on('before-input-event', (event, { type, key, code, control, meta, alt }) => {
    const step = STEPS[key]
    if (type !== 'keyDown' || !step || !code.startsWith('Digit') || !(control || meta) || alt) return
    event.preventDefault()
    contents.zoomLevel += step
  })
}
