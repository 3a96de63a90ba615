// The wording of titles and notes. Words are listed as `wordsOf` gives them: without case or accents.
import { isDate } from './column-names'
import { firstPart, hasDigit, SPACES } from './text'
import { setOf, wordsOf } from './words'

/** What a course is divided into. */
const PARTS = setOf(
  'week, wk, unit, lesson, list, year, grade, term, level, set, group, chapter, day, part, section',
  'module, stage, phase, page, test, words',
  'semana, unidad, leccion, lista, tema',
  'semaine, unite, lecon, liste, chapitre',
  'woche, lektion, kapitel, klasse',
  'settimana, lezione, unita',
  'licao, unidade',
  'tydzien, lekcja',
  'неделя, урок',
  'hafta, ders',
  'εβδομαδα, μαθημα, ενοτητα',
  'les, vecka, uge, uke, viikko',
)
const COUNTS = setOf(
  'one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve',
  'a, b, c, d, e, f, g, h',
)
const RANKS = setOf('first, second, third, fourth, fifth, sixth, autumn, spring, summer')
const RANKED_PARTS = setOf('grade, week, term')
const BETWEEN_WEEK_AND_DATE = setOf('of, beginning, ending')
const BETWEEN_DAY_AND_MONTH = setOf('de, of')

const LIST_NAMES = setOf(
  'spellings, spelling list, spelling words, spelling test, spelling homework',
  'word list, word words, word test, word homework',
  'vocabulary list, vocabulary words, vocabulary test, vocabulary homework',
  'vocab list, vocab words, vocab test, vocab homework',
  'challenge words, bonus words, sight words, tricky words, review words, extra words',
  'frequency words, exception words, week s words, week s spelling',
  'lista de palabras',
  'liste de mots, mots de la semaine',
  'wortliste, lernworter',
  'lista di parole, elenco di parole',
  'lista de palavras',
  'lista słow',
  'список слов, словарные слова',
  'kelime listesi',
  'λιστα λεξεων',
)
const INSTRUCTIONS = setOf(
  'test, tested, quiz, homework, due, learn, practice, practise, study, revise, please, remember',
  'words, spelling, week, good luck',
  'examen, prueba, dictado, deberes, palabras',
  'dictee, controle, devoirs, mots',
  'diktat, hausaufgabe, hausaufgaben, worter',
  'verifica, dettato, parole',
  'prova, ditado, palavras',
  'sprawdzian, dyktando, słowa',
  'диктант, слова',
  'sınav, kelimeler',
  'τεστ, λεξεισ',
)
/** The groups of the Dolch lists. They count only as they are written here. */
const GROUP_NAMES = setOf('Pre-primer, Pre-Primer, Preprimer, PrePrimer, Primer, Nouns, Verbs, Adjectives')

const NUMBER_OF_PART = /^\d+[a-z]?$/
const ORDINAL = /^\d+[a-z]{0,2}$/
const ROMAN_NUMERAL = /^[ivx]+$/
const PART_JOINED_TO_NUMBER = /^(week|unit|list)\d/
const START_OF_NUMBER = /\b\d/
const FIRST_LETTER_IS_CAPITAL = /^\P{L}*\p{Lu}/u
const BEFORE_SUBTITLE = /:|\s[-–—]/
/** "# Animals", "== Animals ==", "[Animals]" or "Bonus words:". */
const MARKED_HEADING = /^#{1,6}\s|^[-=~]{2}.*\p{L}\s?[-=~]{2,}$|^\[[^\]]+\]$|\p{L}.{0,8}:$/u

const MAX_TITLE_LENGTH = 300

/** None for a single word, which is one to spell whatever it says. */
function wordsOfPhrase(cell: string): string[] {
  if (cell.length >= MAX_TITLE_LENGTH) return []
  return SPACES.test(cell.trim()) || hasDigit(cell) ? wordsOf(cell) : []
}

function mentions(cell: string, phrases: ReadonlySet<string>): boolean {
  const words = wordsOfPhrase(cell)
  if (words.length === 0) return false
  const spaced = ` ${words.join(' ')} `
  return [...phrases].some((phrase) => spaced.includes(` ${phrase} `))
}

/** "Spellings week 12", "unit3" or "2nd grade". */
function isNumberedPart(words: string[]): boolean {
  const [first = '', second = ''] = words
  if (PART_JOINED_TO_NUMBER.test(first) || (ORDINAL.test(first) && PARTS.has(second))) return true
  return words.some((word, at) => PARTS.has(word) && NUMBER_OF_PART.test(words[at + 1] ?? ''))
}

/** "3 May" or "Monday 3rd of May". */
function isDayOfMonth(words: string[]): boolean {
  if (!START_OF_NUMBER.test(words.join(' '))) return false
  const names = words.filter((word) => !ORDINAL.test(word) && !BETWEEN_DAY_AND_MONTH.has(word))
  return names.length > 0 && names.every(isDate)
}

/** "Week two", "Unit IV", "Spring term" or "Week beginning 3 May". */
function isSpelledOutPart(words: string[]): boolean {
  const [first = '', second = ''] = words
  if (words.length > 2) return first === 'week' && BETWEEN_WEEK_AND_DATE.has(second)
  if (PARTS.has(first)) return COUNTS.has(second) || ROMAN_NUMERAL.test(second)
  return RANKS.has(first) && RANKED_PARTS.has(second)
}

/** "Week 12", "Set B" or "3 May": one of a series. */
export function isSeries(cell: string): boolean {
  const words = wordsOfPhrase(cell)
  if (isNumberedPart(words) || isDayOfMonth(words)) return true
  return (
    FIRST_LETTER_IS_CAPITAL.test(cell) && isSpelledOutPart(wordsOfPhrase(firstPart(cell, BEFORE_SUBTITLE)))
  )
}

export function isTitle(cell: string): boolean {
  return isSeries(cell) || GROUP_NAMES.has(cell.trim()) || mentions(cell, LIST_NAMES)
}

/** "Test on Friday". It could as well be a phrase, so it counts only among single words. */
export const soundsLikeNote = (cell: string): boolean => mentions(cell, INSTRUCTIONS)

export const isMarkedHeading = (cell: string): boolean =>
  MARKED_HEADING.test(cell.trim().slice(0, MAX_TITLE_LENGTH))
