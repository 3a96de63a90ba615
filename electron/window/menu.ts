import { app, type MenuItemConstructorOptions as Item } from 'electron'
import { TABS } from '../../shared/choices'
import type { Command } from '../../shared/ipc/events'
import type { Texts } from '../../shared/locales'

interface Actions {
  run(command: Command): void
  openDataFolder(): void
}

const SEPARATOR: Item = { type: 'separator' }
const CLIPBOARD = ['cut', 'copy', 'paste', 'selectAll'] as const
const ZOOM = ['zoomIn', 'zoomOut', 'resetZoom'] as const

export function menuTemplate({ menu, tabs }: Texts, actions: Actions, isMac: boolean): Item[] {
  // The page handles these keys itself, in order with the letters typed around them; the menu only shows them.
  const command = (name: Command, label: string, accelerator?: string): Item => ({
    id: name,
    label,
    accelerator,
    registerAccelerator: false,
    click: () => actions.run(name),
  })
  const role = (name: NonNullable<Item['role']> & keyof typeof menu): Item => ({
    role: name,
    label: menu[name],
  })
  const onMac = (...items: Item[]): Item[] => (isMac ? items : [])
  const elsewhere = (...items: Item[]): Item[] => (isMac ? [] : items)
  const about = command('about', menu.about)
  const settings = command('settings', menu.settings, 'CmdOrCtrl+,')
  // The app ends with its window, and closing that asks about typed work.
  const quit: Item = { id: 'quit', role: 'close', label: menu.quit, accelerator: 'Ctrl+Q' }

  return [
    ...onMac({
      label: app.name,
      submenu: [
        ...[about, SEPARATOR, settings, SEPARATOR, role('services'), SEPARATOR],
        ...[role('hide'), role('hideOthers'), role('unhide'), SEPARATOR, role('quit')],
      ],
    }),
    {
      label: menu.game,
      submenu: [
        command('newRound', menu.newRound, 'CmdOrCtrl+N'),
        SEPARATOR,
        { id: 'openDataFolder', label: menu.openDataFolder, click: actions.openDataFolder },
        ...onMac(SEPARATOR, role('close')),
        ...elsewhere(settings, SEPARATOR, quit),
      ],
    },
    {
      label: menu.edit,
      submenu: [role('undo'), role('redo'), SEPARATOR, ...CLIPBOARD.map(role)],
    },
    {
      label: menu.view,
      submenu: [
        ...TABS.map((tab, index) => command(tab, tabs[tab], `CmdOrCtrl+${index + 1}`)),
        ...[SEPARATOR, ...ZOOM.map(role), SEPARATOR, role('togglefullscreen')],
        // On most layouts + needs Shift, and people press the key without it.
        { role: 'zoomIn', accelerator: 'CmdOrCtrl+=', visible: false },
      ],
    },
    ...onMac({
      role: 'window',
      label: menu.window,
      submenu: [role('minimize'), role('zoom'), SEPARATOR, role('front')],
    }),
    {
      role: 'help',
      label: menu.help,
      submenu: [
        command('help', menu.howToPlay, 'F1'),
        command('shortcuts', menu.shortcuts),
        ...elsewhere(SEPARATOR, about),
      ],
    },
  ]
}
