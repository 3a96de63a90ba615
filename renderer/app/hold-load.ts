import { STILL_LOADING } from '../../shared/ipc/loading'

/** For a first screen on which nothing takes the focus. */
const LONGEST_MS = 5000

/**
 * Keeps the page from counting as loaded until the board has the focus. A screen reader that hears of a loaded page
 * with no field in focus starts to read it from the top, and keeps typed letters for its own navigation.
 */
export function holdLoadUntilFocus(): void {
  const request = new Image()
  request.src = STILL_LOADING
  const release = () => request.removeAttribute('src')
  addEventListener('focusin', release, { once: true })
  setTimeout(release, LONGEST_MS)
}
