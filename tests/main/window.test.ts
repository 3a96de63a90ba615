import type { MenuItemConstructorOptions as Item } from 'electron'
import fc from 'fast-check'
import { describe, expect, test, vi } from 'vitest'
import { menuTemplate } from '../../electron/window/menu'
import { placeWindow } from '../../electron/window/placement'
import en from '../../shared/locales/en'

vi.mock('electron', () => ({ app: { name: 'Guesswork' } }))

describe('the window', () => {
  const box = (x: number, y: number, width: number, height: number) => ({ x, y, width, height })
  const primary = box(0, 30, 1920, 1050)
  const left = box(-1280, 0, 1280, 720)

  test.each([
    ['opens centred at first', undefined, box(420, 175, 1080, 760)],
    ['stays where it was', box(-1000, 50, 900, 650), box(-1000, 50, 900, 650)],
    ['comes back from an unplugged screen', box(3000, 0, 1000, 650), box(460, 230, 1000, 650)],
    ['moves onto the screen that holds most of it', box(-700, 50, 900, 650), box(-900, 50, 900, 650)],
    ['shrinks to its screen', box(-1280, 0, 1400, 900), left],
    ['keeps its least size', box(10, 0, 100, 100), box(10, 30, 800, 600)],
  ])('%s', (_name, saved, expected) => {
    expect(placeWindow(saved, primary, [primary, left])).toEqual(expected)
  })

  test('keeps its title bar on a screen that is too small', () => {
    const tiny = box(0, 20, 640, 460)
    expect(placeWindow(undefined, tiny, [tiny])).toEqual(box(0, 20, 800, 600))
  })

  test('always lands wholly on one screen', () => {
    const position = fc.integer({ min: -4000, max: 4000 })
    const boxes = fc.record({ x: position, y: position, width: fc.nat(4000), height: fc.nat(4000) })
    fc.assert(
      fc.property(boxes, (saved) => {
        const { x, y, width, height } = placeWindow(saved, primary, [primary, left])
        return [primary, left].some(
          (area) =>
            x >= area.x &&
            y >= area.y &&
            x + width <= area.x + area.width &&
            y + height <= area.y + area.height,
        )
      }),
    )
  })
})

describe.each([
  [
    'macOS',
    true,
    ['Guesswork', 'Game', 'Edit', 'View', 'Window', 'Help'],
    ['Guesswork', 'Guesswork', 'Guesswork'],
  ],
  ['Windows and Linux', false, ['Game', 'Edit', 'View', 'Help'], ['Help', 'Game', 'Game']],
])('the menu on %s', (_system, isMac, titles, homes) => {
  const actions = { run: vi.fn(), openDataFolder: vi.fn() }
  const menus = menuTemplate(en, actions, isMac)
  const items = menus.flatMap(({ label, submenu }) =>
    (submenu as Item[]).map((item) => ({ ...item, home: label })),
  )
  const named = (name: string) => items.filter(({ id, role }) => (id ?? role) === name)

  test("has the system's menus, with About, Settings and Quit once each in their usual places", () => {
    expect(menus.map(({ label }) => label)).toEqual(titles)
    expect(['about', 'settings', 'quit'].flatMap(named).map(({ home }) => home)).toEqual(homes)
  })

  test('labels every item, and has editing but no developer tools', () => {
    expect(items.filter((item) => !item.label && !item.type && item.visible !== false)).toEqual([])
    expect(['cut', 'copy', 'paste', 'selectAll'].flatMap(named)).toHaveLength(4)
    expect(['reload', 'forceReload', 'toggleDevTools'].flatMap(named)).toEqual([])
  })

  test.each([
    ['letter', 'CmdOrCtrl+1'],
    ['phrase', 'CmdOrCtrl+2'],
    ['hangman', 'CmdOrCtrl+3'],
    ['newRound', 'CmdOrCtrl+N'],
  ])('runs %s, and shows %s while leaving that key to the page', (command, accelerator) => {
    expect(named(command)).toMatchObject([{ accelerator, registerAccelerator: false }])
    Reflect.apply(named(command)[0]?.click as () => void, undefined, [])
    expect(actions.run).toHaveBeenLastCalledWith(command)
  })
})
