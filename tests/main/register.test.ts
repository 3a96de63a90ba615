import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readRegister } from '../../electron/reading/register'
import { parseNames } from '../../shared/players/names'
import { MAX_REGISTER_LENGTH } from '../../shared/players/register'
import { workbook } from '../fixtures/word-lists/helpers'
import { openApp } from './harness'

const added = (text, taken = [], layout = undefined) =>
  readRegister(text, taken, { layout }).value.rows.flatMap(({ names, skipped }) => (skipped ? [] : names))
const userNames = (...args) => added(...args).map(({ userName }) => userName)

test.each([
  'Ann Lee\nBo Ray\nZoë O’Neil',
  '\ufeff Ann\u00a0Lee \r\n\r\nBo  Ray\r\nZoe\u0308 O’Neil\r\n',
  '1. Ann Lee\n2) Bo Ray\n10 Zoë O’Neil',
  '1.Ann Lee\n2 - Bo Ray\n(3) Zoë O’Neil',
  '1. Ann Lee 2. Bo Ray 3. Zoë O’Neil',
  '•\tAnn Lee\n•\tBo Ray\n•\tZoë O’Neil',
  '- Ann Lee\n- Bo Ray\n- Zoë O’Neil',
  'Ann Lee, Bo Ray, Zoë O’Neil',
  'Ann Lee, Bo Ray and Zoë O’Neil.',
  'Ann Lee, Bo Ray,\nZoë O’Neil',
  'Ann Lee; Bo Ray; Zoë O’Neil',
  'Lee, Ann; Ray, Bo; O’Neil, Zoë',
  'Lee, Ann\nRay, Bo\nO’Neil, Zoë',
  '1. Lee, Ann\n2. Ray, Bo\n3. O’Neil, Zoë',
  '"Lee, Ann"\n"Ray, Bo"\n"O’Neil, Zoë"',
  'Ann,Lee\nBo,Ray\nZoë,O’Neil',
  'Ann\tLee\nBo\tRay\nZoë\tO’Neil\n',
  '1\tAnn\tLee\tF\t3B\t2017-03-04\n2\tBo\tRay\tM\t3B\t2017-05-06\n3\tZoë\tO’Neil\tF\t3B\t2016-12-01',
  'Ann Lee\tann@example.org\nBo Ray\tbo@example.org\nZoë O’Neil\t',
  'Name\nAnn Lee\nBo Ray\nZoë O’Neil',
  'Class 3B\n\nPupils:\nAnn Lee\nBo Ray\nZoë O’Neil',
  'No.\tSurname\tFirst name\tHouse\n1\tLee\tAnn\tRed\n2\tRay\tBo\tBlue\n3\tO’Neil\tZoë\tRed',
  'Nom;Prénom\nLee;Ann\nRay;Bo\nO’Neil;Zoë',
  'Nombre,Apellidos\nAnn,Lee\nBo,Ray\nZoë,O’Neil',
  'Фамилия\tИмя\nLee\tAnn\nRay\tBo\nO’Neil\tZoë',
  'Soyadı\tAdı\nLee\tAnn\nRay\tBo\nO’Neil\tZoë',
  'Student name,Grade\n"Lee, Ann",3\n"Ray, Bo",3\n"O’Neil, Zoë",3',
  '| Name | Age |\n|---|---|\n| Ann Lee | 8 |\n| Bo Ray | 8 |\n| Zoë O’Neil | 9 |',
])('%j is the same three pupils', (text) => {
  expect(userNames(text)).toEqual(['Ann Lee', 'Bo Ray', 'Zoë O’Neil'])
})

test.each([
  ['Pupil 1\nPupil 2\nPupil 10', ['Pupil 1', 'Pupil 2', 'Pupil 10']],
  ['1. Pupil 1\n2. Pupil 2', ['Pupil 1', 'Pupil 2']],
  ['Ann, Bo, Cy\nDi, Ed, Flo', ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo']],
  ['Ann, Bo, Cy,\nDi, Ed', ['Ann', 'Bo', 'Cy', 'Di', 'Ed']],
  ['Sam O., Sam T.', ['Sam O.', 'Sam T.']],
  ['Sam\tO\nSam\tT\nAnn\tL', ['Sam O', 'Sam T', 'Ann L']],
  ['"Bo Ray\nAnn', ['"Bo Ray', 'Ann']],
  ['Name\tClass\nAnn\t3B\nBo\t"\nCy\t"', ['Ann', 'Bo', 'Cy']],
  ['Lee, "Ann"\nRay, "Bo"', ['Ann Lee', 'Bo Ray']],
  ['Adi\nBo', ['Adi', 'Bo']],
  ['李明\n王芳', ['李明', '王芳']],
])('%j', (text, expected) => expect(userNames(text)).toEqual(expected))

test('columns give first and last names, and can be read another way', () => {
  expect(added('Lee\tAnn\nRay\tBo', [], 'lastFirst')[0]).toEqual({
    userName: 'Ann Lee',
    firstName: 'Ann',
    lastName: 'Lee',
  })
  expect(userNames('Ann, Bo\nCy, Di', [], 'each')).toEqual(['Ann', 'Bo', 'Cy', 'Di'])
  expect(added('User name\tFirst name\tLast name\nal\tAnn\tLee')).toEqual([
    { userName: 'al', firstName: 'Ann', lastName: 'Lee' },
  ])
})

test('every name that is not added has its reason', () => {
  const { rows } = readRegister(`Name\nAnn\nANN\nbo\n${'x'.repeat(41)}`, ['Bo']).value
  expect(rows.map(({ skipped }) => skipped)).toEqual(['heading', undefined, 'repeated', 'here', 'tooLong'])
})

test('whatever is pasted, the names to add are ones that main accepts', () => {
  const piece = fc.oneof(fc.constantFrom(...'\n\t,;" ', '1. ', 'Name', 'Ann'), fc.string({ unit: 'binary' }))
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 20 }), (pieces) => {
      const players = []
      for (const names of added(pieces.join(''))) players.push(parseNames(names, players))
      expect(players).toEqual(added(pieces.join('')))
    }),
  )
})

test('the call reads text or bytes, takes a layout, and knows who is here', async () => {
  const { handlers } = openApp()
  await handlers.addPlayer({ userName: 'Bo Ray', firstName: '', lastName: '' })
  const text = 'Lee\tZoë\r\nRay\tBo'
  for (const source of [text, Buffer.from(text), Buffer.from(`\ufeff${text}`, 'utf16le')]) {
    expect(await handlers.readRegister(source, { layout: 'lastFirst' })).toMatchObject({
      layout: 'lastFirst',
      rows: [{ names: { userName: 'Zoë Lee' } }, { names: { userName: 'Bo Ray' }, skipped: 'here' }],
    })
  }
})

test('the call refuses what is not text, or is too long', async () => {
  const { handlers } = openApp()
  const full = 'a@'.repeat(MAX_REGISTER_LENGTH / 2)
  expect((await handlers.readRegister(full, {})).rows).toMatchObject([{ skipped: 'tooLong' }])
  for (const source of [`${full}a`, Buffer.from('%PDF-1.7'), await workbook({ One: [['Ann']] })]) {
    await expect(handlers.readRegister(source, {})).rejects.toMatchObject({ code: 'unreadable' })
  }
})
