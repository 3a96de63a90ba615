const CONTROLS = 'button, label, input, select, textarea, summary, tr'

/** A second try at a button that seemed not to answer comes within this time, and this near. */
const RETRY = { ms: 1500, px: 6 }
let lastClick: MouseEvent | undefined

/**
 * The second click of a double click counts only on the control that took the first. By then a dialog may have
 * closed or opened, or one button given way to another, and nobody aimed at what took its place.
 */
export function ignoreStrayClicks(): void {
  let aimedAt: { control: Element; name: string | null } | undefined
  let isStray = false
  const nameOf = (control: Element) => (control.matches('button') ? control.textContent : null)

  function judge({ detail, target }: MouseEvent): void {
    if (!(target instanceof Element)) return
    const control = target.closest(CONTROLS) ?? target
    if (detail <= 1) aimedAt = { control, name: nameOf(control) }
    isStray = control !== aimedAt?.control || nameOf(control) !== aimedAt.name
  }

  function dropIfStray(event: MouseEvent): void {
    // A click made with the keyboard has no count.
    if (!isStray || event.detail <= 1) return
    event.preventDefault()
    event.stopImmediatePropagation()
  }

  addEventListener('mousedown', judge, true)
  addEventListener('click', (event) => (lastClick = event))
  for (const type of ['mousedown', 'click', 'dblclick'] as const) addEventListener(type, dropIfStray, true)
}

/** Acts on the first click alone, for a control that stays in place and must not act twice. */
export function once({ detail }: MouseEvent, action: () => unknown): void {
  if (detail <= 1) action()
}

/** For what cannot be undone: not if the control has only just come under a pointer that clicked and stayed. */
export function ifAimed(event: MouseEvent, action: () => unknown): void {
  const isRetry =
    event.detail > 0 &&
    lastClick !== undefined &&
    event.timeStamp - lastClick.timeStamp < RETRY.ms &&
    Math.hypot(event.clientX - lastClick.clientX, event.clientY - lastClick.clientY) < RETRY.px
  if (!isRetry) action()
}
