import fc from 'fast-check'
import { expect, test } from 'vitest'
import { NAMED_LANGUAGES } from '../../shared/language/named-languages'
import { languageNeeded, misfitOf } from '../../shared/language/suggest'

const LISTS = Object.entries({
  en: 'because friend people would through necessary rhythm island',
  es: 'niño perro ventana escuela mañana libro abuela queso',
  fi: 'kissa koira talo kirja aurinko koulu hevonen ikkuna',
  fr: 'maison école fenêtre chien oiseau fromage cheval lundi',
  de: 'Haus Schule Fenster Hund Vogel Käse Pferd Straße',
  nl: 'huis school vogel paard kaas fiets ijs één',
  sv: 'hår skola fönster hund fågel häst sjö blomma',
  cy: 'dŵr ysgol ffenestr ceffyl llyfr aderyn caws bwrdd',
  cs: 'kůň škola řeka kočka pták sýr okno stůl',
  hu: 'kutya iskola ablak madár könyv tükör asztal felhő',
  vi: 'trường nước mèo chó sách bàn cửa ngựa',
  ru: 'кошка собака школа окно сыр лошадь книга птица',
  uk: 'кіт собака школа вікно сир кінь книга птах',
  he: 'שָׁלוֹם ספר בית כלב חתול שולחן',
  ar: 'كتاب مدرسة قلم بيت شجرة نافذة',
  hi: 'किताब पानी घर लड़की बिल्ली खिड़की दरवाज़ा कुत्ता',
  th: 'แมว หนังสือ โรงเรียน',
  ko: '학교 사과 고양이',
  ja: 'ねこ テレビ 学校',
  und: '学校 老师 朋友',
}).map(([language, words]) => [language, words.split(' ')])

test.each(LISTS)('%s is chosen or offered for its words, and not questioned', (language, words) => {
  const chosen = languageNeeded(words, 'en')
  expect(misfitOf(words, chosen)?.suggested ?? chosen).toBe(language)
  expect(misfitOf(words, language)).toBeUndefined()
})

test.each([
  ['es', 'en', ['ñ']],
  ['fi', 'en', []],
  ['uk', 'ru', ['і']],
  ['nl', 'und', []],
])('a list in %s is questioned as %s', (suggested, chosen, letters) => {
  expect(misfitOf(Object.fromEntries(LISTS)[suggested], chosen)).toEqual({ suggested, letters })
})

test('a loan word does not change the language', () => {
  const words = [...Object.fromEntries(LISTS).en, 'café', 'piñata']
  expect([languageNeeded(words, 'en'), misfitOf(words, 'en')]).toEqual(['en', undefined])
})

test("words that say little leave the player's own language", () => {
  expect(['en', 'de', 'fr'].map((own) => languageNeeded(['hotel', 'taxi'], own))).toEqual(['en', 'de', 'fr'])
  expect(languageNeeded([], 'pl')).toBe('pl')
  expect(misfitOf(['12'], 'pl')).toBeUndefined()
})

test('a language that is not on offer is not questioned', () => {
  expect(misfitOf(['huus', 'katt'], 'nds')).toBeUndefined()
})

test('any texts give a language on offer, and following the note ends it', () => {
  const texts = fc.array(
    fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom(...LISTS.flatMap(([, words]) => words))),
  )
  fc.assert(
    fc.property(texts, fc.constantFrom(...NAMED_LANGUAGES), (texts, chosen) => {
      expect([...NAMED_LANGUAGES, 'und']).toContain(languageNeeded(texts, 'en'))
      expect(misfitOf(texts, misfitOf(texts, chosen)?.suggested ?? chosen)).toBeUndefined()
    }),
    { numRuns: 50 },
  )
})

test.each([
  ['nation station motion', 'en'],
  ['possible horrible terrible visible incredible sensible', 'en'],
  ['creature furniture picture nature adventure', 'en'],
  ['vicious precious conscious delicious malicious suspicious', 'en'],
  ['official special artificial partial confidential essential', 'en'],
  ['chef chalet machine brochure', 'en'],
  ['league tongue antique unique', 'en'],
  ['café nation station motion fiction section action option portion potion', 'en'],
  ['casa perro gato', 'en'],
  ['café friend people because', 'en'],
  ['piñata party cake', 'en'],
  ['maison école chien oiseau jardin', 'fr'],
  ['кот', 'ru'],
  ['élève fenêtre cahier école', 'fr'],
  ['niño mañana perro', 'es'],
  ['кошка собака мышь', 'ru'],
])('a list of %s by someone who plays in English starts as %s', (words, language) => {
  expect(languageNeeded(words.split(' '), 'en')).toBe(language)
})

test('the letters a to z need another language than Russian, and none than German', () => {
  const words = ['house', 'garden', 'window', 'through']
  expect(['ru', 'de'].map((own) => languageNeeded(words, own))).toEqual(['en', 'de'])
  expect(languageNeeded([], 'pl')).toBe('pl')
})
