import { expect, test, vi } from 'vitest'
import { wordsThatFit } from '../../renderer/marks/report-words'

vi.stubGlobal('window', { guesswork: {} })
vi.stubGlobal('navigator', { userAgent: '', languages: ['en'] })
const { termTable } = await import('../../renderer/marks/term-table')

const mark = (right, of) => ({ right, of, answered: of, isDone: true, isLate: false })

test('two tests in a week are exported apart, and one that is missing is named', () => {
  const task = (name, done = undefined) => ({ name, week: '2027-02-08', isPast: true, mark: done })
  const rows = [
    { name: 'Ann', tasks: [task('Short', mark(2, 3)), task('Long', mark(7, 10))] },
    { name: 'Bo', tasks: [task('Short'), task('Long', mark(0, 10))] },
  ]
  expect(termTable(['2027-02-08'], rows).rows).toEqual([
    ['Ann', 2, 3, 7, 10, ''],
    ['Bo', '', '', 0, 10, 'Short: Not done'],
  ])
})

test('words to practise take the room that a report has no other words for, and every word is counted', () => {
  const words = (state) =>
    Array.from({ length: 500 }, () => ({ text: 'friend', state, typed: [{ text: 'freind', times: 1 }] }))
  const [alone] = wordsThatFit(words('practise'), 12)
  const [beside, learned] = wordsThatFit([...words('learned'), ...words('practise')], 12)
  expect([alone.count, beside.count, learned.count]).toEqual([500, 500, 500])
  expect(alone.shown.length).toBeGreaterThan(beside.shown.length)
  expect(learned.shown.length).toBeGreaterThan(0)
})
