import type { Command } from '../../shared/api'
import { TABS } from '../../shared/choices'
import { isMac } from '../api'
import { isDialogOpen, useWindowEvent } from '../ui/composables'
import { useRound } from '../play/useRound'
import { useSession } from './useSession'
import { isGame, useScreen } from './useScreen'

function commandFor(event: KeyboardEvent): Command | undefined {
  if (event.key === 'F1') return 'help'
  if (!(event.ctrlKey || (isMac && event.metaKey)) || event.altKey) return undefined
  // By position where the key's own character says nothing: digits need Shift in France, and Russia has no N.
  const digit = /^Digit(\d)$/.exec(event.code)?.[1]
  if (digit) return TABS[Number(digit) - 1]
  if (/^[a-z]$/i.test(event.key) ? event.key.toLowerCase() === 'n' : event.code === 'KeyN') return 'newRound'
  return event.key === ',' ? 'settings' : undefined
}

/** Carries out the menu's commands and their shortcuts, and takes in what else main sends. */
export function useCommands(): void {
  const session = useSession()
  const screen = useScreen()
  const game = useRound()

  function run(command: Command): void {
    if (!session.loaded || isDialogOpen()) return
    if (command === 'newRound') {
      if (isGame(screen.tab)) void game.deal()
    } else if (
      command === 'settings' ||
      command === 'help' ||
      command === 'shortcuts' ||
      command === 'about'
    ) {
      screen.dialog = command
    } else {
      screen.tab = command
    }
  }

  useWindowEvent('keydown', (event) => {
    const command = commandFor(event)
    if (!command) return
    event.preventDefault()
    if (!event.repeat) run(command)
  })

  window.guesswork.onEvent((event) => {
    if (event.type === 'command') run(event.command)
    else if (event.type === 'progress') screen.progress = event
    else if (session.loaded) session.loaded = { ...session.loaded, notices: event.notices }
  })
}
