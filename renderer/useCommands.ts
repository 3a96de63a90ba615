import type { Command } from '../shared/api'
import { TABS } from '../shared/choices'
import { isMac } from './api'
import { isDialogOpen, useWindowEvent } from './composables'
import { useGame } from './stores/game'
import { useSession } from './stores/session'
import { isGame, useShell } from './stores/shell'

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
  const shell = useShell()
  const game = useGame()

  function run(command: Command): void {
    if (!session.loaded || isDialogOpen()) return
    if (command === 'newRound') {
      if (isGame(shell.tab)) void game.deal()
    } else if (
      command === 'settings' ||
      command === 'help' ||
      command === 'shortcuts' ||
      command === 'about'
    ) {
      shell.dialog = command
    } else {
      shell.tab = command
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
    else if (event.type === 'progress') shell.progress = event
    else if (session.loaded) session.loaded = { ...session.loaded, notices: event.notices }
  })
}
