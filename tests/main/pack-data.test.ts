import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { create } from 'fontkit'
import { describe, expect, test } from 'vitest'
import { alphabetOf, foreignLetter, upper } from '../../shared/language/alphabet'
import { DIFFICULTIES } from '../../shared/packs/categories'
import { BUILT_IN, LANGUAGES } from '../../shared/language/languages'
import { packSchema } from '../../shared/packs/pack'
import { graphemes, tidy } from '../../shared/language/text'

const path = (...parts) => join(import.meta.dirname, '../..', ...parts)
const read = (...parts) => readFileSync(path(...parts), 'utf8')
const PICTURES = 'renderer/public/pictures'
const NAMES = [...LANGUAGES, 'en-large']
const ILLUSTRATED = LANGUAGES.filter((language) => language !== 'en')

const packs = Object.fromEntries(
  NAMES.map((name) => [name, packSchema.parse(JSON.parse(read(`electron/packs/data/${name}.json`)))]),
)
const entries = (name, kind?) =>
  packs[name].categories.filter((each) => !kind || each.kind === kind).flatMap((each) => each.entries)
const texts = (name, kind?) => entries(name, kind).map(({ text }) => text)
const wordsIn = (text, language) => text.toLocaleLowerCase(language).match(/\p{L}+/gu) ?? []

function repeated(values, keyOf = (value) => value) {
  const seen = new Set()
  return values.filter((value) => seen.size === seen.add(keyOf(value)).size)
}

describe.each(NAMES)('the pack %s', (name) => {
  const { language, categories } = packs[name]
  const alphabet = alphabetOf({ language })

  test('is in its own language, with 10 or more entries in each category', () => {
    expect(language).toBe(name.slice(0, 2))
    expect(repeated(categories.map(({ id }) => id))).toEqual([])
    expect(categories.filter((each) => each.entries.length < 10).map(({ id }) => id)).toEqual([])
  })

  test('has no two entries that the same keys spell', () => {
    const keys = (text) =>
      graphemes(text)
        .flatMap((letter) => alphabet.keysFor(letter))
        .join('')
    expect(repeated(texts(name), keys)).toEqual([])
  })

  test('has tidy words of 3 or more letters and phrases of at most 70 characters', () => {
    expect(texts(name).filter((text) => text !== tidy(text))).toEqual([])
    expect(texts(name, 'words').filter((text) => !/^\p{L}[\p{L}-]+\p{L}$/u.test(text))).toEqual([])
    expect(texts(name, 'phrases').filter((text) => !text.includes(' ') || text.length > 70)).toEqual([])
  })

  test('has a key for every letter', () => {
    expect(texts(name).filter((text) => foreignLetter(text, alphabet))).toEqual([])
  })

  test('has at least a fifth of its words and of its phrases at each level', () => {
    for (const kind of new Set(categories.map((each) => each.kind))) {
      const all = entries(name, kind)
      for (const level of DIFFICULTIES) {
        const share = all.filter(({ difficulty }) => difficulty === level).length / all.length
        // Few of the large list's words are for a seven-year-old.
        expect(share, `${level} ${kind}`).toBeGreaterThan(
          name === 'en-large' && level === 'easy' ? 0.02 : 0.2,
        )
      }
    }
  })
})

describe.each(LANGUAGES)('the levels of %s', (language) => {
  const words = entries(language, 'words')
  const at = (level) => words.filter(({ difficulty }) => difficulty === level)
  const meanLength = (level) => at(level).reduce((sum, { text }) => sum + text.length, 0) / at(level).length

  test('has enough first words, each easy, with a picture and at most five letters', () => {
    const first = words.filter((entry) => entry.first)
    expect(first.length).toBeGreaterThanOrEqual(language === 'en' ? 150 : 60)
    expect(
      first.filter(({ text, picture, difficulty }) => text.length > 5 || !picture || difficulty !== 'easy'),
    ).toEqual([])
  })

  test('has only short words in Easy, and longer ones in each level above', () => {
    expect(at('easy').filter(({ text }) => text.length > 6)).toEqual([])
    expect(meanLength('medium')).toBeGreaterThan(meanLength('easy'))
    expect(meanLength('hard')).toBeGreaterThan(meanLength('medium') + 1)
  })
})

describe('English', () => {
  test.each([
    ['cow', 'easy'],
    ['jump', 'easy'],
    ['knife', 'medium'],
    ['choir', 'medium'],
    ['hippopotamus', 'hard'],
  ])('%s is %s', (word, level) => {
    expect(entries('en', 'words').find(({ text }) => text === word).difficulty).toBe(level)
  })

  test('has 400 words with a picture of their own', () => {
    const pictured = entries('en', 'words').filter(({ picture }) => picture)
    expect(pictured.length).toBeGreaterThanOrEqual(400)
    expect(repeated(pictured, ({ picture }) => picture)).toEqual([])
  })

  test('gives no picture to a word whose clue is about something else of that name', () => {
    const namesakes = entries('en', 'words').filter(({ text }) =>
      ['kiwi', 'crane', 'bulb', 'fan', 'sponge'].includes(text),
    )
    expect(namesakes.map(({ picture }) => picture)).toEqual(Array(5).fill(undefined))
  })

  test('has 1,500 words in 20 categories, and 400 phrases', () => {
    expect(texts('en', 'words').length).toBeGreaterThanOrEqual(1500)
    expect(packs.en.categories.filter(({ kind }) => kind === 'words').length).toBeGreaterThanOrEqual(20)
    expect(texts('en', 'phrases').length).toBeGreaterThanOrEqual(400)
  })

  test('has a clue of its own for every word', () => {
    const words = entries('en', 'words')
    expect(words.filter(({ clue }) => !clue)).toEqual([])
    expect(repeated(words, ({ clue }) => clue)).toEqual([])
  })

  test('has a short clue of its own for every phrase', () => {
    const phrases = entries('en', 'phrases')
    expect(phrases.filter(({ clue }) => !clue || clue.length > 60)).toEqual([])
    expect(repeated(phrases, ({ clue }) => clue)).toEqual([])
  })

  test('leaves out of First words those whose picture suggests another', () => {
    const misleading = ['pan', 'tea', 'tie', 'brick', 'lake', 'beach', 'rat', 'gem']
    expect(entries('en', 'words').filter(({ text, first }) => first && misleading.includes(text))).toEqual([])
  })

  const stem = (word) =>
    word
      .replace(/(?<=.{3})(ing|ers?|ors?|ed|es|s|ist|ian|ly|ful|ness|y|e)$/, '')
      .replace(/(?<=.{2})(.)\1$/, '$1')

  function givesAway({ text, clue }) {
    const word = text.toLowerCase()
    return wordsIn(clue, 'en').some(
      (part) =>
        stem(part) === stem(word) ||
        // Short words hide in others by chance: "ear" in "year", "the" in "weather".
        (word.length >= 4 && (part.startsWith(word) || part.endsWith(word))) ||
        (part.length >= 4 &&
          word.length >= part.length + 3 &&
          (word.startsWith(part) || word.endsWith(part))),
    )
  }

  test.each([
    ['cat', 'Cats purr', true],
    ['baker', 'She is baking bread', true],
    ['swimming', 'You swim in a pool', true],
    ['snowman', 'Built of snow', true],
    ['fish', 'A goldfish is one', true],
    ['ear', 'It grows a little every year', false],
  ])('the check for leaks judges %s with "%s"', (text, clue, leaks) => {
    expect(givesAway({ text, clue })).toBe(leaks)
  })

  test('has no clue that contains its word, its stem or half of a compound', () => {
    expect(
      entries('en', 'words')
        .filter(givesAway)
        .map(({ text, clue }) => `${text}: ${clue}`),
    ).toEqual([])
  })

  const SMALL_WORDS = new Set(
    `a an the and or but not no of in on at to for from with by as if is are be it its s t you your i my me we
    they what when who that than there all one up out off over into so do don can has have will never before`.split(
      /\s+/,
    ),
  )

  test('has no clue that contains a word of its phrase, or its stem', () => {
    const stemsOf = (text) => wordsIn(text, 'en').flatMap((word) => (SMALL_WORDS.has(word) ? [] : stem(word)))
    const leaks = entries('en', 'phrases').filter(({ text, clue }) =>
      stemsOf(clue).some((part) => stemsOf(text).includes(part)),
    )
    expect(leaks.map(({ text, clue }) => `${text}: ${clue}`)).toEqual([])
  })
})

describe('the large list', () => {
  const large = new Map(entries('en-large').map((entry) => [entry.text, entry]))

  test('is one category of plain words without clues', () => {
    expect(packs['en-large'].categories.map(({ id, kind }) => [id, kind])).toEqual([['large', 'words']])
    expect(large.size).toBeGreaterThan(10_000)
    expect([...large.values()].filter(({ text, clue }) => clue || !/^[a-z]{4,}$/.test(text))).toEqual([])
    expect(['cats', 'walked', 'running', 'taller', 'went'].filter((word) => large.has(word))).toEqual([])
  })

  test('keeps harmless words that filters trip over', () => {
    expect(['banana', 'class', 'forest', 'grape', 'heroine'].filter((word) => !large.has(word))).toEqual([])
  })

  test('has the levels of the English pack', () => {
    expect(large.get('rain').difficulty).toBe('easy')
    expect(large.get('international').difficulty).not.toBe('easy')
    expect(large.get('idiosyncrasy').difficulty).toBe('hard')
  })
})

describe.each(ILLUSTRATED)('the illustrated pack %s', (language) => {
  test('has 330 words, each with a picture of its own, and 45 sayings', () => {
    const words = entries(language, 'words')
    expect(words.length).toBeGreaterThanOrEqual(330)
    expect(words.filter(({ picture }) => !picture)).toEqual([])
    expect(repeated(words, ({ picture }) => picture)).toEqual([])
    expect(texts(language, 'phrases').length).toBeGreaterThanOrEqual(45)
  })
})

test('a picture without an English word says what its words mean', () => {
  const english = new Set(entries('en').map(({ picture }) => picture))
  const unexplained = ILLUSTRATED.flatMap((language) => entries(language, 'words')).filter(
    ({ picture, sense }) => !sense && !english.has(picture),
  )
  expect(unexplained).toEqual([])
})

test('German nouns keep their capital', () => {
  const nouns = packs.de.categories.filter(({ id }) => id !== 'shapes').flatMap((each) => each.entries)
  expect(nouns.filter(({ text }) => !/^\p{Lu}/u.test(text))).toEqual([])
})

const UNFIT = {
  en: 'genocide noose murder suicide rape sex sexy whore slut bitch nigger retard cocaine heroin beer wine vodka drunk cigarette casino gun rifle corpse',
  es: 'mariquita concha polla cerveza pistola',
  fr: 'chatte raton bite bière pistolet',
  de: 'schwanz muschi bier pistole',
  it: 'sega passera finocchio birra pistola',
  pt: 'veado pinto pau cerveja pistola',
  pl: 'pedał laska piwo pistolet',
  ru: 'петух голубой пиво пистолет',
  tr: 'sıçan yarak bira tabanca',
  el: 'πίπα τσιμπούκι μπίρα πιστόλι',
}

test.each(NAMES)('%s has none of the words known to be unfit for a classroom', (name) => {
  const { language } = packs[name]
  const used = new Set(entries(name).flatMap(({ text, clue }) => wordsIn(`${text} ${clue ?? ''}`, language)))
  expect(UNFIT[language].split(' ').filter((word) => used.has(word))).toEqual([])
})

test('the pictures are exactly those in use, small, and free of text and scripts', () => {
  const used = new Set(NAMES.flatMap((name) => entries(name).flatMap(({ picture }) => picture ?? [])))
  const files = readdirSync(path(PICTURES))
  expect(files.toSorted()).toEqual([...used].map((code) => `${code}.svg`).sort())
  expect(files.reduce((sum, file) => sum + statSync(path(PICTURES, file)).size, 0)).toBeLessThan(3_000_000)
  expect(files.filter((file) => !/^<svg .*<(path|circle|rect)/s.test(read(PICTURES, file)))).toEqual([])
  expect(files.filter((file) => /<(text|script|image)\b/.test(read(PICTURES, file)))).toEqual([])
})

const tiersOf = (language) =>
  read(`electron/packs/data/vocabulary/${language}.txt`)
    .trimEnd()
    .split('\n\n')
    .map((tier) => tier.split('\n'))

test('the English vocabulary puts familiar words before rare ones', () => {
  const tiers = tiersOf('en')
  const tierOf = (word) => tiers.findIndex((tier) => tier.includes(word))
  expect(['because', 'tiger', "don't", 'modest', 'abhor'].map(tierOf)).toEqual([0, 0, 0, 1, 2])
})

test('the dictionary is sorted, from a to z, with both spellings, inflections and the words of the packs', () => {
  const lines = read('electron/packs/data/dictionary/en.txt').trimEnd().split('\n')
  const known = new Set(lines)
  expect(lines).toEqual([...known].sort())
  expect(lines.filter((word) => !/^[a-z]+$/.test(word))).toEqual([])
  const ordinary = ['color', 'colour', 'realise', 'realize', 'gardens', 'swam', 'cafe', 'quixotic']
  const own = [...texts('en', 'words'), ...texts('en-large')].map((text) => text.toLowerCase())
  expect([...ordinary, ...own].filter((word) => !known.has(word))).toEqual([])
  expect(['freind', 'xyzzy'].filter((word) => known.has(word))).toEqual([])
})

test.each(LANGUAGES)(
  'the %s vocabulary is sorted, in lower case, and has every word of the pack in its first tier',
  (language) => {
    const tiers = tiersOf(language)
    const lines = tiers.flat()
    const known = new Set(tiers[0])
    expect(tiers).toEqual(tiers.map((tier) => tier.toSorted()))
    expect(repeated(lines)).toEqual([])
    expect(lines.filter((word) => /\s/.test(word) || word !== word.toLocaleLowerCase(language))).toEqual([])
    const words = texts(language).flatMap((text) => text.toLocaleLowerCase(language).split(' '))
    const bare = words.flatMap((word) => word.match(/\p{L}(.*\p{L})?/u)?.[0] ?? [])
    expect(bare.filter((word) => !known.has(word))).toEqual([])
  },
)

test('each source has a notice that opens with its name and version', () => {
  const files = readdirSync(path('build/licenses'))
  expect(files).toEqual(
    expect.arrayContaining(['scowl.txt', 'cldr.txt', 'fluent-emoji.txt', 'dale-chall.txt']),
  )
  for (const file of files)
    expect(read('build/licenses', file), file).toMatch(/^.+ \d+\.\d+.*\n.*(©|copyright)/is)
})

describe('the bundled fonts', () => {
  const faces = read('renderer/styles/fonts.css')
    .split('@font-face')
    .slice(1)
    .map((rule) => ({
      family: rule.match(/font-family: '(.+?)'/)[1],
      font: create(readFileSync(path('node_modules', rule.match(/url\('(.+?)'\)/)[1]))),
      ranges: Array.from(rule.matchAll(/U\+(\w+)(?:-(\w+))?/g), ([, from, to = from]) => [
        parseInt(from, 16),
        parseInt(to, 16),
      ]),
    }))

  const stackOf = (family) =>
    read('renderer/styles/tokens.css').match(`--font-\\w+:\\s+('${family}'[^;]+)`)[1]

  const missing = (family, characters, stack = stackOf(family)) =>
    [...new Set(characters)].filter((character) => {
      const code = character.codePointAt(0)
      return !faces.some(
        (face) =>
          stack.includes(`'${face.family}'`) &&
          face.ranges.some(([from, to]) => from <= code && code <= to) &&
          face.font.hasGlyphForCodePoint(code),
      )
    })

  const inBothCases = (text, language) =>
    [...new Set(text)].map((each) => each + upper(each, language) + each.toLocaleLowerCase(language)).join('')

  test('are known to lack other scripts', () => {
    expect(missing('Andika', 'aжλ字')).toEqual(['字'])
  })

  test.each(NAMES)('draw every character of %s', (name) => {
    const { language } = packs[name]
    const board = inBothCases(BUILT_IN[language].letters + texts(name).join(''), language)
    const clues = entries(name).map(({ clue }) => clue ?? '')
    expect(missing('Andika', board)).toEqual([])
    expect(missing('Nunito', board + clues.join(''))).toEqual([])
  })
})
