// A run goes once through a list, or through the words that a player has to practise. It is derived from the
// rounds that left a record, so a word that was dealt and never played is not used up.
import type { Puzzle } from '../../shared/records'
import { isOpen } from '../../shared/round/replay'
import { ownRounds } from '../calls/practice'
import { roundInView } from '../calls/rounds'
import type { Seat } from './puzzle'

export interface RunWords<Word> {
  words: readonly Word[]
  /** The one of `words` that a secret stands for. */
  wordOf(secret: string): Word | undefined
  /** Without it, the order is random. */
  inOrder?: boolean
  puzzleOf(word: Word): Puzzle
}

/** The run that the player is part of the way through, and the secrets that it has had. */
async function unfinishedRun({ context, playerId, game }: Seat, deck: string) {
  const rounds = (await ownRounds(context, playerId))
    .filter((round) => round.game === game)
    // The first release kept no runs: its rounds with a list count as one.
    .map(({ secret, listId, run }) => ({
      secret,
      run: run ?? { id: 'earlier', deck: `list:${listId}`, number: 0, of: Infinity },
    }))
    .filter(({ run }) => run.deck === deck)
  const inView = roundInView(context, playerId, game)
  const { run, secret = '' } = inView?.puzzle.run?.deck === deck ? inView.puzzle : {}
  // It is about to be recorded as given up.
  if (inView && run && isOpen(inView) && inView.guesses.length > 0) rounds.push({ secret, run })
  const id = run?.id ?? rounds.at(-1)?.run.id
  const played = rounds.filter((round) => round.run.id === id)
  const isOver = played.some(({ run }) => run.number >= run.of)
  return id && !isOver ? { id, secrets: new Set(played.map((round) => round.secret)) } : undefined
}

function draw<Word>({ words, inOrder }: RunWords<Word>, barred: ReadonlySet<unknown>, random: () => number) {
  const anyOf = (some: readonly Word[]) => some[inOrder ? 0 : Math.floor(random() * some.length)]
  // In a long list the first try is nearly always free, which spares going through it.
  const first = anyOf(words)
  return barred.has(first) ? anyOf(words.filter((word) => !barred.has(word))) : first
}

/** By run, the secrets dealt since the launch. One that was passed over waits until the others have had a turn. */
const offered = new Map<string, Set<string>>()

export async function dealFromRun<Word>(
  seat: Seat,
  deck: string,
  source: RunWords<Word>,
): Promise<Puzzle | undefined> {
  const { context, playerId, game } = seat
  const wordsOf = (secrets: Iterable<string>) =>
    new Set([...secrets].flatMap((secret) => source.wordOf(secret) ?? []))
  const unfinished = await unfinishedRun(seat, deck)
  const goesOn = unfinished && wordsOf(unfinished.secrets).size < source.words.length
  const { id, secrets } = goesOn ? unfinished : { id: crypto.randomUUID(), secrets: new Set<string>() }

  const key = `${playerId} ${game} ${deck} ${id}`
  const passed = offered.get(key) ?? new Set<string>()
  const next = (...barred: Iterable<string>[]) =>
    draw(source, wordsOf([secrets, ...barred].flatMap((some) => [...some])), context.random)
  // No word comes twice running while there is another.
  const last = [roundInView(context, playerId, game)?.puzzle.secret ?? '']
  let word = next(passed, last)
  if (word === undefined) passed.clear()
  word ??= next(last) ?? next()
  if (word === undefined) return undefined

  const puzzle = source.puzzleOf(word)
  offered.set(key, passed.add(puzzle.secret))
  const left = source.words.length - wordsOf(secrets).size
  return { ...puzzle, run: { id, deck, number: secrets.size + 1, of: secrets.size + left } }
}
