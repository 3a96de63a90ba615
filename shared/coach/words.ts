import { countHolders, fitting, hiddenPlaces, type Pattern } from './candidates'
import { either, spellingChances } from './fallback'
import { safestLetter } from './lookahead'
import type { Advice, Assessment, Position } from './types'
import { verdictOf, type Choice } from './verdict'
import type { CodedWord, Vocabulary } from './vocabulary'

const LOOK_AHEAD_LETTERS = 6
/** Spelling habits alone never make a letter certain. */
const MAX_FALLBACK_CHANCE = 0.99
/** A letter is sound with an even chance, or with this share of the advised letter's chance. */
const SOUND_SHARE = 0.6

/** What is known about one word of the board. `holders` and `chances` are indexed by letter code. */
interface Reading {
  words: CodedWord[]
  hidden: number[]
  holders: number[]
  chances: number[]
}

function readWord(vocabulary: Vocabulary, pattern: Pattern, guessed: readonly boolean[]): Reading {
  const words = fitting(vocabulary, pattern, guessed)
  const hidden = hiddenPlaces(pattern)
  const holders = countHolders(words, hidden, guessed.length)
  const chances =
    words.length || !hidden.length
      ? holders.map((count) => count / (words.length || 1))
      : spellingChances(vocabulary.spelling(), pattern, guessed)
  return { words, hidden, holders, chances }
}

/** The case for a letter: its chance on the whole board, and the word that speaks most for it. */
function caseFor(readings: readonly Reading[], letter: string, code: number): Advice {
  const chances = readings.map((reading) => reading.chances[code] ?? 0)
  const word = chances.indexOf(Math.max(...chances))
  const possible = readings[word]?.words.length ?? 0
  const chance = chances.reduce(either, 0)
  return {
    letter,
    basis: possible ? 'words' : 'frequency',
    possible,
    containing: readings[word]?.holders[code] ?? 0,
    chance: possible ? chance : Math.min(chance, MAX_FALLBACK_CHANCE),
    ...(readings.length > 1 && { word }),
  }
}

function analyse(vocabulary: Vocabulary, position: Position) {
  const { letters } = vocabulary
  const guessed = letters.map((letter) => position.guessed.includes(letter))
  const readings = position.words.map((word) => {
    const pattern = word.map((key) => (key === null ? null : letters.indexOf(key)))
    return readWord(vocabulary, pattern, guessed)
  })
  const options = letters
    .flatMap((letter, code) => (guessed[code] ? [] : [caseFor(readings, letter, code)]))
    .sort((a, b) => b.chance - a.chance)
  const likeliest = options[0]
  if (!likeliest) throw new RangeError('No letter is left to advise.')

  // Only a single word can be played out, and a certain letter costs nothing to take first.
  const [unfinished, ...others] = readings.filter((reading) => reading.hidden.length)
  if (!unfinished?.words.length || others.length || likeliest.chance === 1)
    return { readings, options, advice: likeliest }

  const shortlist = options
    .slice(0, LOOK_AHEAD_LETTERS)
    .filter((option) => option.containing)
    .map((option) => letters.indexOf(option.letter))
  const safest = safestLetter({ ...unfinished, missesLeft: position.missesLeft }, shortlist, letters.length)
  const advice = options.find((option) => letters.indexOf(option.letter) === safest) ?? likeliest
  return { readings, options, advice }
}

/** The letter to play in Hangman or Phrase. It is never a guessed one, so one key must be left. */
export function advise(vocabulary: Vocabulary, position: Position): Advice {
  return analyse(vocabulary, position).advice
}

function judge(chance: number, advice: Advice): Choice {
  if (chance === 0) return 'poor'
  if (chance === advice.chance) return 'best'
  return chance >= Math.min(0.5, SOUND_SHARE * advice.chance) ? 'good' : 'poor'
}

/** Judges the letter that the player chose in a position, given whether it was on the board. */
export function assess(vocabulary: Vocabulary, position: Position, letter: string, hit: boolean): Assessment {
  const { readings, options, advice } = analyse(vocabulary, position)
  const chance = options.find((option) => option.letter === letter)?.chance ?? 0
  const possibleByWord = readings.map((reading) => reading.words.length)
  return { advice, chance, verdict: verdictOf(judge(chance, advice), hit), possibleByWord }
}
