import fc from 'fast-check'
import { expect, test } from 'vitest'
import { acceptedForms } from '../../shared/language/accepted-forms'
import { compareSpellings } from '../../shared/language/differences'
import { isAccepted, needsForgiving } from '../../shared/language/forgiving'
import { lettersFor } from '../../shared/language/keyboard'
import { sameSpelling } from '../../shared/language/spelling'
import { tidy } from '../../shared/language/text'
import { makeGuess, obeysRules, progressOf } from '../../shared/round/replay'
import { withRetyping } from '../../shared/round/retyping'
import { versionForNew } from '../../shared/round/rules-version'
import { AT, roundOf } from './play'

function start(word, language, game = 'spell') {
  const round = roundOf(game, tidy(word), '', { language, letters: lettersFor(language, [tidy(word)]) })
  return { ...round, rulesVersion: versionForNew(round) }
}

test.each([
  ['ru', 'соба́ка', 'собака', 'won'],
  ['ru', 'собака', 'СОБА́КА', 'won'],
  ['uk', 'Украї́на', 'україна', 'won'],
  ['ru', 'ёж', 'еж', 'lost'],
  ['ru', 'мой', 'мои', 'lost'],
  ['mk', 'ѓавол', 'гавол', 'lost'],
  ['mk', 'куќа', 'кука', 'lost'],
  ['he', 'שָׁלוֹם', 'שלום', 'won'],
  ['he', 'שלום', 'שָׁלוֹם', 'won'],
  ['he', 'שלום', 'שלומ', 'lost'],
  ['ar', 'أَسَد', 'أسد', 'won'],
  ['ar', 'أَسَد', 'اسد', 'lost'],
  ['ar', 'آمن', 'امن', 'lost'],
  ['es', '(el) papá', 'papa', 'lost'],
  ['el', '(η) οδός', 'οδος', 'lost'],
  ['es', '(el/la) pianista', 'la pianista', 'won'],
  ['es', '(el/la) pianista', '(el/la) pianista', 'won'],
  ['es', '(el/la) pianista', 'la', 'lost'],
  ['en', 'grey / gray', 'gray', 'won'],
  ['en', 'grey / gray', 'grey/gray', 'won'],
  ['en', 'km/h', 'km', 'lost'],
])('in %s, %s typed as %s is %s', (language, word, typed, status) => {
  const round = makeGuess(start(word, language), typed, AT)
  expect([progressOf(round).status, obeysRules(round)]).toEqual([status, true])
})

test.each([
  ['(el/la) pianista', 'pianista', 'el pianista', 'la pianista'],
  ['el / la pianista', 'el pianista', 'la pianista'],
  ['colo(u)r', 'color', 'colour'],
  ['(s)he', 'he', 'she'],
  ['(to) look [at]', 'look', 'look at', 'to look', 'to look at'],
  ['equip (-ped, -ment)', 'equip', 'equipped', 'equipment'],
  ['speed (km/h)', 'speed', 'speed km/h'],
  ['grey / gray', 'grey', 'gray'],
  ['grey/gray', 'grey', 'gray'],
  ['GREY / GRAY', 'GREY', 'GRAY'],
  ['(a) sofa / couch', 'sofa', 'a sofa', 'couch'],
  ['amigo/a', 'amigo', 'amiga'],
  ['amigo / -a', 'amigo', 'amiga'],
  ['amigo(a)', 'amigo', 'amiga'],
  ['acteur/trice', 'acteur'],
  ['(hello)', 'hello'],
])('%s stands for its forms', (entry, ...forms) => {
  expect(acceptedForms(entry)).toEqual(forms)
})

test.each([
  'km/h',
  'km / h',
  'm/s',
  'miles/hour',
  'AC/DC',
  'AC / DC',
  'hésiter à/de partir',
  'open 24/7',
  'a (b',
])('%s is no choice', (entry) => expect(acceptedForms(entry)).toEqual([entry]))

test.each([
  ['spell', 'en', 'friend', 1],
  ['spell', 'en', 'km/h', 1],
  ['spell', 'hi', 'किताब', 2],
  ['spell', 'en', 'colo(u)r', 4],
  ['spell', 'ru', 'собака', 4],
  ['spell', 'he', 'שלום', 5],
  ['hangman', 'ru', 'соба́ка', 1],
  ['hangman', 'he', 'שלום', 2],
])('a new round of %s in %s with %s takes rules %i', (game, language, word, version) => {
  expect(start(word, language, game).rulesVersion).toBe(version)
})

test('a stored round keeps its mark', () => {
  const round = makeGuess(roundOf('spell', 'соба́ка', '', { language: 'ru' }), 'собака', AT)
  expect(progressOf(round).status).toBe('lost')
})

test('retyping takes what the first answer would', () => {
  const lost = makeGuess(start('grey / gray', 'en'), 'grai', AT)
  expect(withRetyping(lost, 'gray').retyped).toBe(true)
})

test.each([
  ['la pianysta', '(el/la) pianista', 'la pian[i]sta'],
  ['grai', 'grey / gray', 'gra[y]'],
  ['сабака', 'соба́ка', 'с[о]ба́ка'],
  ['שלומ', 'שָׁלוֹם', 'שָׁלוֹ[ם]'],
])('%s is compared with the nearest form of %s', (typed, entry, marked) => {
  const { word } = compareSpellings(typed, entry, 'en', true)
  expect(word.map(({ text, differs }) => (differs ? `[${text}]` : text)).join('')).toBe(marked)
})

const entry = fc
  .string({ unit: fc.constantFrom(...'abo()/ -', 'gre', ' / ', 'el', 'а', 'а́'), maxLength: 12 })
  .map((end) => tidy(`b${end}`))

test('every form is accepted', () => {
  fc.assert(fc.property(entry, (text) => acceptedForms(text).every((form) => isAccepted(form, text, 'en'))))
})

test('a word that takes older rules is judged by them as by the newer', () => {
  fc.assert(
    fc.property(entry, entry, (text, other) => {
      fc.pre(!needsForgiving(text))
      for (const typed of [other, text.replaceAll('/', ' / '), text.replaceAll(' ', '')])
        expect(isAccepted(typed, text, 'en')).toBe(sameSpelling(typed, text, 'en'))
    }),
  )
})
