import { createHash } from 'node:crypto'
import { alphabetOf } from '../../shared/language/alphabet'
import type { Position } from '../../shared/coach/types'
import { createVocabulary, type Vocabulary } from '../../shared/coach/vocabulary'
import { advise, assess } from '../../shared/coach/words'
import { scowlSizes } from '../packs/inputs'
import { afterGuess, countWins, isOpen, mostCandidates, opening, type Strategy } from './coach-play'
import { printRow, quantile } from './figures'

const TARGET = 0.965
const TIMED_ROUNDS = 100
const english = alphabetOf({ language: 'en' })

/** Ordered by a seeded hash, so that every computer draws the same sample. */
function shuffled(words: readonly string[], seed: string): string[] {
  return words
    .map((word) => ({ word, rank: createHash('sha256').update(`${seed} ${word}`).digest().readUIntBE(0, 6) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ word }) => word)
}

function coach(known: readonly string[]): Strategy {
  const vocabulary = createVocabulary(known, english)
  return (position) => advise(vocabulary, position).letter
}

interface Turn {
  position: Position
  letter: string
  hit: boolean
}

function playRound(secret: string, strategy: Strategy): Turn[] {
  const turns: Turn[] = []
  for (let position = opening(secret.length); isOpen(position);) {
    const letter = strategy(position)
    turns.push({ position, letter, hit: secret.includes(letter) })
    position = afterGuess(position, secret, letter)
  }
  return turns
}

function p95<Item>(items: readonly Item[], run: (item: Item) => unknown): string {
  const times = items.map((item) => {
    const start = performance.now()
    run(item)
    return performance.now() - start
  })
  return `${quantile(times, 0.95).toFixed(1)} ms`
}

/** Cold makes and indexes the vocabulary anew for each call. Warm uses one that has been through the rounds. */
function timeRows(label: string, known: readonly string[], secrets: readonly string[]): string[][] {
  const player = mostCandidates(known)
  const rounds = shuffled(secrets, 'timing')
    .slice(0, TIMED_ROUNDS)
    .map((secret) => playRound(secret, player))
  const review = (vocabulary: Vocabulary, turns: Turn[]) =>
    turns.map(({ position, letter, hit }) => assess(vocabulary, position, letter, hit))
  const cold = () => createVocabulary(known, english)
  const warm = cold()
  for (const turns of rounds) review(warm, turns)
  const onePerRound = rounds.flatMap((turns, index) => turns[index % turns.length] ?? [])

  return [
    [
      `Hint, ${label}`,
      p95(onePerRound, (turn) => advise(cold(), turn.position)),
      p95(rounds.flat(), (turn) => advise(warm, turn.position)),
    ],
    [
      `Review of a round, ${label}`,
      p95(rounds, (turns) => review(cold(), turns)),
      p95(rounds, (turns) => review(warm, turns)),
    ],
  ]
}

function printTable(header: string[], rows: string[][]): void {
  for (const cells of [header, header.map(() => '---'), ...rows]) printRow(cells)
  console.log()
}

const percent = (share: number): string => `${(share * 100).toFixed(2)}%`

/** Prints the coach's win rates and speed, and fails if it wins less than its target. */
export async function benchCoach(): Promise<void> {
  const words = [...scowlSizes(35).keys()].filter((word) => /^[a-z]{4,30}$/.test(word)).sort()
  const mixed = shuffled(words, 'held out')
  const tenth = Math.round(words.length / 10)
  const [heldOut, rest] = [mixed.slice(0, tenth), mixed.slice(tenth)]

  const play = (label: string, known: string[], secrets: string[]) => {
    const baseline = countWins(secrets, mostCandidates(known)) / secrets.length
    const rate = countWins(secrets, coach(known)) / secrets.length
    return { rate, row: [label, secrets.length.toLocaleString('en'), percent(baseline), percent(rate)] }
  }
  const all = play('Every word, list known', words, words)
  const unseen = play('Held-out tenth, not in the list', rest, heldOut)
  printTable(['Hangman rounds won', 'Words', 'Letter in most candidates', 'Coach'], [all.row, unseen.row])
  printTable(
    [`Coach p95 over ${TIMED_ROUNDS} rounds`, 'Cold vocabulary', 'Warm vocabulary'],
    [...timeRows('known word', words, words), ...timeRows('held-out word', rest, heldOut)],
  )
  if (all.rate < TARGET) throw new Error(`The coach won ${percent(all.rate)}, below ${percent(TARGET)}.`)
}
