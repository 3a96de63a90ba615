// Guesses at the shapes that a word takes in a sentence. All text here is folded, as `covered-clue.ts` does it.
import { irregularForms } from './irregular-english'

const anyOf = (words: string): string => `(?:${words.trim().split(/\s+/).join('|')})`
const listOf = (words: string): string[] => words.trim().split(/\s+/)

/** Too common to give a word away, and too like the stems of others: `the` is no form of `their`. */
export const SMALL_WORDS = new Set(
  listOf(`a an the to of in on at is it as or and for not but was his her its you one they them then than this that
  your my our are has have do does these those there their with
  el la lo los las un una unos unas le les une des du de se en y et il gli uno o os um
  uma que qui con por para par pas der die das den dem ein eine sich zu und het кто что это как не на по`),
)

interface Grammar {
  script: RegExp
  /** What may come off a word to leave its stem. */
  removable: string[]
  /** What may follow a stem too short to be told from other words by itself. */
  endings: string
  shortestStem: number
  /** Other shapes of a stem. They count only with a known ending. */
  changes(stem: string, removed: string): string[]
}

const RUSSIAN_SHIFTS: Record<string, string> = { с: 'ш', з: 'ж', д: 'ж', г: 'ж', т: 'ч', к: 'ч', х: 'ш' }

const GRAMMARS: Grammar[] = [
  {
    script: /^\p{sc=Latn}/u,
    removable:
      listOf(`a e i o y s n c f fe al us um is es os as ed en er ir ar re ac ec ic yc ing ies ied are ere ire
    arse erse irse mak mek`),
    endings:
      anyOf(`a e i o u y s t st te ten et est en er es ed ez ent ons ais ait ant ee ees ing ies ied ier as os an
    am em om ami ach ie mos amos emos imos iamo ano ono ado ada ido ida ato ito ando iendo aba ia aux ves`),
    shortestStem: 3,
    changes(stem, removed) {
      if (!/^[aei]r/.test(removed)) return [stem.replace(/([^aeiou])\1$/, '$1')]
      // Spanish: dormir, duerme; pensar, piensa; pedir, pide.
      const lastVowel = /[eou](?=[^aeiou]+$)/
      return (/e[^aeiou]+$/.test(stem) ? ['ie', 'i'] : ['ue']).map((vowel) => stem.replace(lastVowel, vowel))
    },
  },
  {
    script: /^\p{sc=Cyrl}/u,
    removable:
      listOf(`а я о е ы и і ь у ю ыи ии ои ая ое ые ть ти чь ать ять еть ить уть ати ити овать ться аться
    иться еться`),
    endings:
      anyOf(`а я о е ы и і ь у ю ом ем ои еи ою ов ев ам ям ах ях ами ями ая ое ые ыи ую ого его ому ых ым ешь
    ет ете ут ют ишь ит им ите ат ят л ла ло ли ал ала ил ила ью ья`),
    shortestStem: 2,
    changes: (stem) => [
      // A vowel that comes and goes: день, дня; кошка, кошек.
      stem.replace(/(?<=.)[ео](?=.$)/u, ''),
      ...['е', 'о'].map((vowel) => stem.replace(/(?<=[^аеиоуыэюя])(?=[кнлцр]$)/u, vowel)),
      stem.replace(/.$/u, (last) => RUSSIAN_SHIFTS[last] ?? last),
    ],
  },
  {
    script: /^\p{sc=Grek}/u,
    removable: listOf('α η ο ι ω οσ ησ ασ εσ οι αω ομαι'),
    endings: anyOf('α ε η ο ι ω οσ ησ ασ εσ οι ου ων ουσ ει εισ ουμε ετε ουν ια ιου'),
    shortestStem: 2,
    changes: () => [],
  },
]

/** From this length, a word that begins with the stem shows much of the spelling, whatever follows. */
const TELLING_STEM = 4
const PLAIN_INFLECTIONS = ['s', 'es', 'ed', 'ing', 'en', 'er']

/** The forms that the rules for stems miss, since the stem is short or changes. */
function englishForms(word: string): string[] {
  const forms = [...irregularForms(word)]
  if (/^.+[^aeiou]y$/.test(word))
    forms.push(...['ies', 'ied', 'ier', 'iest', 'ily'].map((ending) => word.slice(0, -1) + ending))
  if (/^.+ie$/.test(word)) forms.push(`${word.slice(0, -2)}ying`)
  if (/^..+e$/.test(word)) forms.push(`${word.slice(0, -1)}ing`)
  if (['go', 'do', 'be', 'ox'].includes(word)) forms.push(`${word}ing`, `${word}es`, `${word}en`)
  return forms
}

function inflectedPattern(word: string, grammar: Grammar): RegExp {
  const { removable, endings, shortestStem, changes } = grammar
  const shapes = ['', ...removable.filter((ending) => word.endsWith(ending))].flatMap((removed) => {
    const stem = word.slice(0, word.length - removed.length)
    if (stem.length < shortestStem) return []
    // "car" is no form of "care", but "cat" is one of "cats", and "рук" of "рука".
    const mayBeBare = shortestStem < 3 || PLAIN_INFLECTIONS.includes(removed)
    const own = stem.length >= TELLING_STEM ? `${stem}.{0,7}` : `${stem}${endings}${mayBeBare ? '?' : ''}`
    const changed = changes(stem, removed).filter((other) => other !== stem)
    return [own, ...changed.map((other) => `${other}${endings}${other.length < 3 ? '' : '?'}`)]
  })
  // German and Dutch participles begin with ge-.
  return new RegExp(`^(?:ge)?(?:${shapes.join('|') || word})$`, 'u')
}

const SEMITIC = [
  {
    script: /^\p{sc=Hebr}/u,
    affixes: /^ה(?=...)|(?<=..)(?:ימ|ות|ה|ת)$/gu,
    prefixes: '[ובכלמשה]{0,3}[איתנ]?',
    suffixes: anyOf('ימ יימ ות ה ת י ו כ נ נו כמ המ תי תו תה תמ תנו יו יה ינו יהמ'),
    vowels: /(?<=.)[וי]/gu,
    anyVowels: '[וי]{0,2}',
  },
  {
    script: /^\p{sc=Arab}/u,
    affixes: /^ال(?=..)|(?<=..)(?:ة|ات)$/gu,
    prefixes: '[وف]?[بكلس]?(?:ال|[ليتنا])?',
    suffixes: anyOf('ة ات ان ين ون وا ا ت?(?:ي|ك|ه|ها|نا|كم|هم|ان|ين)?'),
    vowels: /(?<=.)[اوي]/gu,
    anyVowels: '[اوي]?',
  },
]

/** Articles and prepositions are joined to the word, and plurals and tenses change its long vowels. */
function semiticPattern(word: string, grammar: (typeof SEMITIC)[number]): RegExp {
  const { affixes, prefixes, suffixes, vowels, anyVowels } = grammar
  const stem = word.replace(affixes, '')
  const root = Array.from(stem.replace(vowels, ''))
  const shapes = [word, stem, ...(root.length >= 3 ? [root.join(anyVowels)] : [])]
  return new RegExp(`^${prefixes}(?:${shapes.join('|')})${suffixes}?$`, 'u')
}

/** A stem's last sound, as it changes before an ending: 마시다, 마셔요; 춥다, 추워요. */
const KOREAN_SHIFTS: Record<string, string> = {
  '\u1175': '\u1167',
  '\u1169': '\u116a',
  '\u116e': '\u116f',
  '\u1173': '[\u1161\u1165]',
  '\u1161': '\u1162',
  '\u11b8': '\u110b[\u116a\u116e\u116f]',
  '\u11ae': '\u11af',
  '\u11af': '',
}
const jamo = (text: string): string => text.normalize('NFD')
const KOREAN_VERB_ENDS = jamo(anyOf('다 요 고 서 면 는 은 을 운 지 게 며 자 까 어 아 니'))

function koreanPattern(word: string): RegExp {
  if (!word.endsWith(jamo('다')) || word === jamo('다')) return new RegExp(`^${word}$`, 'u')
  const stem = word.slice(0, -jamo('다').length)
  const noun = stem.replace(new RegExp(`(?<=.{4})${jamo('하')}$`, 'u'), '')
  if (noun !== stem) return new RegExp(`^${noun}`, 'u')
  const shifted = stem.replace(/.$/u, (last) => KOREAN_SHIFTS[last] ?? last)
  return new RegExp(`^(?:${stem}|${shifted})(?:.*${KOREAN_VERB_ENDS})?$`, 'u')
}

/** Elsewhere endings follow the word, or take the place of its last vowel sign or letter. */
function stemPattern(word: string): RegExp {
  const stem = word.replace(/(?<=..)ना$|\p{M}+$|(?<=.{4})\p{L}$/u, '')
  const ending = stem.length >= TELLING_STEM ? '.*' : '(?:\\p{M}*|[तनए]\\p{M}*)'
  return new RegExp(`^${stem}${ending}$`, 'u')
}

function patternOf(word: string): RegExp {
  const grammar = GRAMMARS.find(({ script }) => script.test(word))
  if (grammar) return inflectedPattern(word, grammar)
  const semitic = SEMITIC.find(({ script }) => script.test(word))
  if (semitic) return semiticPattern(word, semitic)
  return /^\p{sc=Hang}/u.test(word) ? koreanPattern(word) : stemPattern(word)
}

/** Tells whether a word of a sentence is a form of `word`, which holds only letters and marks. */
export function formFinder(word: string): (other: string) => boolean {
  const pattern = patternOf(word)
  const forms = englishForms(word)
  return (other) =>
    forms.includes(other) ||
    (!SMALL_WORDS.has(other) && (pattern.test(other) || englishForms(other).includes(word)))
}

/** The kana that a verb's last one turns into. Folding has taken their voicing marks off. */
const KANA_ROWS = listOf(
  'うわいえおっ くかきけこい すさしせそ つたちてとっ ぬなにねのん ふはひへほん むまみめもん るらりれろっ',
)

/** How a Japanese verb or adjective begins when it is conjugated. */
export function conjugatedStarts(word: string): string[] {
  const stem = word.replace(/(?<=..)(?:する|します|ます)$/u, '')
  if (stem !== word) return [stem]
  const [start, last] = [word.slice(0, -1), word.slice(-1)]
  if (!start) return []
  const row = Array.from(KANA_ROWS.find((kana) => kana.startsWith(last)) ?? '')
  const ofRu = last === 'る' ? listOf('ます まし ませ ない た て') : []
  const ofAdjective = last === 'い' ? listOf('く かっ けれ さ そう') : []
  const endings = [...row, ...ofRu, ...ofAdjective]
  return endings.length > 0 && start.length >= 2 && last === 'る'
    ? [start]
    : endings.map((end) => start + end)
}
