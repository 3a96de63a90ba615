import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import writeExcelFile from 'write-excel-file/node'
import { expect, test } from './app'
import { expectAccessible } from './axe'

async function openDialog(app) {
  await app.tab('Players')
  await app.button('Add several').click()
  await expect(app.field('Names')).toBeFocused()
}

const tick = (app, name) => app.page.getByRole('dialog').getByRole('checkbox', { name })
const savedNames = async (app) => (await app.call('getSession')).players.map(({ userName }) => userName)

test('Save takes the register as it is typed, though the preview is behind', async ({ app }) => {
  await openDialog(app)
  await app.field('Names').fill('Lee\tAnn\nRay\tBo')
  await app.field('Each line holds').selectOption({ label: 'Last name, then first name' })
  await expect(app.page.getByRole('dialog').getByRole('listitem')).toContainText(['Ann Lee', 'Bo Ray'])

  // In one task, so that no reply can come between the typing and the click.
  await app.field('Names').evaluate((field) => {
    field.value = 'Day\tCy'
    field.dispatchEvent(new Event('input'))
    field.form.requestSubmit()
  })
  const players = app.page.getByRole('rowheader')
  await expect(players.filter({ hasText: 'Cy Day' })).toBeVisible()
  await expect(players.filter({ hasText: 'Ann Lee' })).toHaveCount(0)
})

test('a workbook is chosen, and its sheet, columns and rows are corrected in the preview', async ({
  app,
}) => {
  const header = ['UPN', 'Legal Surname', 'Legal Forename', 'Preferred Forename']
  const oak = [header, ['A1', 'Day', 'Cyrus', 'Cy']]
  const elm = [
    ['Elm class list'],
    header,
    ['A2', 'Lee', 'Annabel', 'Ann'],
    ['A3', 'Ray', 'Bo'],
    ['A4', 'Fox', 'Diana', 'Di'],
    ['A3', 'Ray', 'Bo'],
    ['Total: 4'],
  ]
  const path = join(app.scratch, 'classes.xlsx')
  const sheets = [
    { sheet: 'Oak', data: oak },
    { sheet: 'Elm', data: elm },
  ]
  writeFileSync(path, await writeExcelFile(sheets).toBuffer())
  await app.answerFileDialogs(path)

  await openDialog(app)
  await app.button('Choose a file').click()
  await expect(tick(app, 'Cy Day')).toBeChecked()
  await app.field('Sheet').selectOption('Elm')
  await expect(tick(app, 'Ann Lee')).toBeChecked()
  await expect(tick(app, 'Total: 4')).not.toBeChecked()
  await expect(
    app.page.getByText('Where “Preferred Forename” is empty, “Legal Forename” is taken.'),
  ).toBeVisible()
  await expectAccessible(app)

  await tick(app, 'Ann Lee').focus()
  for (const key of ['ArrowDown', 'ArrowDown', 'Space']) await app.page.keyboard.press(key)
  await expect(tick(app, 'Di Fox')).not.toBeChecked()
  await tick(app, 'Listed twice').click()
  const firstName = app.field('First or whole name')
  await expect(firstName.locator('option:checked')).toHaveText('4: Preferred Forename')
  await firstName.selectOption('3: Legal Forename')
  await expect(tick(app, 'Diana Fox')).not.toBeChecked()
  await expect(app.page.getByText('Columns left out: UPN, Preferred Forename')).toBeVisible()

  await app.button('Save').click()
  await expect(app.page.getByRole('dialog')).toHaveCount(0)
  expect(await savedNames(app)).toEqual(['Guest', 'Annabel Lee', 'Bo Ray', 'Bo Ray (2)'])
})

test('a dropped file is read, and one that is no register is refused with the reason', async ({ app }) => {
  const drop = (name, content) =>
    app.page.getByRole('dialog').evaluate(
      (dialog, [name, content]) => {
        const dataTransfer = new DataTransfer()
        dataTransfer.items.add(new File([content], name))
        dialog.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }))
      },
      [name, content],
    )
  await openDialog(app)
  await drop('class.gif', 'GIF89a')
  await expect(app.page.getByRole('alert')).toContainText('names cannot be read from this kind of file')
  await app.button('Put the file aside, and type the names').click()
  await expect(app.field('Names')).toBeFocused()
  await expect(app.page.getByRole('alert')).toHaveCount(0)

  await drop('class.csv', 'First name,Last name\nLee,Ann')
  await app.field('First or whole name').selectOption('2: Last name')
  await app.button('Save').click()
  await expect(app.page.getByRole('dialog')).toHaveCount(0)
  expect(await savedNames(app)).toEqual(['Guest', 'Ann Lee'])
})

test('a name that is too long stops Save until it is ticked out, and too many are refused at once', async ({
  app,
}) => {
  await openDialog(app)
  await app.field('Names').fill(Array.from({ length: 1001 }, (_, at) => `P${at}`).join(', '))
  await expect(app.page.getByRole('alert')).toContainText('The limit for names is 1,000.')

  await app.field('Names').fill('')
  await expect(app.page.getByRole('alert')).toHaveCount(0)
  await app.inMain(({ clipboard }) => clipboard.writeText('a\n'.repeat(100_000)))
  await app.page.keyboard.press('ControlOrMeta+V')
  await expect(app.page.getByRole('alert')).toContainText('The limit for names is 1,000.')
  await expect(app.field('Names')).toHaveValue('')

  await app.field('Names').fill(`Ann\n${'a@'.repeat(40_000)}`)
  await app.button('Save').click()
  await expect(app.page.getByRole('alert')).toContainText('a@a@')
  await tick(app, 'Too long').uncheck()
  await app.button('Save').click()
  await expect(app.page.getByRole('dialog')).toHaveCount(0)
  expect(await savedNames(app)).toEqual(['Guest', 'Ann'])
})
