import { expect, test } from './app'

test('Save takes the register as it is typed, though the preview is behind', async ({ app }) => {
  await app.tab('Players')
  await app.button('Add several').click()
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
