import { LANGUAGES } from '../../shared/language/languages'
import { searchable } from '../../shared/language/text'

type Role = 'text' | 'clue' | 'group' | 'other' | 'language' | 'weekday' | 'month'

const NAMES = {
  text: [
    'word, words, phrase, phrases, term, terms, text, entry, answer, secret, vocabulary, vocab, spelling',
    'spellings, spelling word, spelling words, word or phrase, word phrase, word list, wordlist, front',
    'palabra, palabras, frase, frases, término, texto, respuesta, vocabulario',
    'mot, mots, terme, texte, expression, réponse, vocabulaire',
    'Wort, Wörter, Woerter, Lernwort, Lernwörter, Begriff, Satz, Antwort, Vokabel, Vokabeln',
    'parola, parole, frasi, termine, testo, risposta, vocabolo',
    'palavra, palavras, termo, resposta',
    'słowo, słowa, słówko, słówka, wyraz, wyrazy, hasło, fraza, zwrot, tekst, odpowiedź',
    'слово, слова, фраза, фразы, термин, текст, ответ',
    'kelime, kelimeler, sözcük, sözcükler, ifade, terim, metin, cevap',
    'λέξη, λέξεις, φράση, φράσεις, όρος, κείμενο, απάντηση',
  ],
  clue: [
    'clue, clues, hint, hints, definition, definitions, meaning, meanings, description, translation, question, back',
    'pista, pistas, definición, significado, descripción, traducción, pregunta',
    'indice, indices, sens, signification, traduction',
    'Hinweis, Hinweise, Tipp, Bedeutung, Erklärung, Beschreibung, Übersetzung, Frage',
    'indizio, indizi, suggerimento, definizione, significato, descrizione, traduzione, domanda',
    'dica, dicas, definição, descrição, tradução, pergunta',
    'podpowiedź, wskazówka, definicja, znaczenie, opis, tłumaczenie, pytanie',
    'подсказка, подсказки, определение, значение, описание, перевод, вопрос',
    'ipucu, ipuçları, tanım, anlam, anlamı, açıklama, çeviri, soru',
    'στοιχείο, υπόδειξη, βοήθεια, ορισμός, σημασία, περιγραφή, μετάφραση, ερώτηση',
  ],
  group: ['week, unit, lesson, list, day, semana, semaine, Woche, settimana, tydzień, неделя, hafta'],
  other: [
    'no, nr, n, num, number, id, lp, número, Nummer, numer, номер, sıra, α α, tags, pos, type, class, gender',
    'note, notes, comment, comments, remarks, example, sentence, category, level, part of speech, ipa',
    'notas, ejemplo, categoría, exemple, catégorie, Beispiel, Kategorie, esempio, exemplo, uwagi, przykład',
    'пример, категория, örnek, kategori, παράδειγμα, κατηγορία, pronunciation, difficulty, audio, image',
  ],
}

const key = (cell: string): string => (searchable(cell).match(/(?<!\([^)]*)[\p{L}\p{N}]+/gu) ?? []).join(' ')

let roles: Map<string, Role> | undefined

/** Every language is known by its own name and by those in the app's languages, as are days and months. */
function knownRoles(): Map<string, Role> {
  const known = new Map<string, Role>()
  const namer = (speaker: string) => new Intl.DisplayNames(speaker, { type: 'language', fallback: 'none' })
  const [english, letters] = [namer('en'), [...'abcdefghijklmnopqrstuvwxyz']]
  const codes = letters.flatMap((a) => letters.map((b) => a + b)).filter((code) => english.of(code))
  for (const code of codes) known.set(key(namer(code).of(code) ?? 'English'), 'language')
  const dates = Array.from({ length: 14 }, (_, step) => new Date(2024, 0, 1 + step * 29))
  for (const speaker of LANGUAGES) {
    const names = namer(speaker)
    for (const code of codes) known.set(key(names.of(code) ?? 'English'), 'language')
    for (const unit of ['weekday', 'month'] as const) {
      const calendar = new Intl.DateTimeFormat(speaker, { [unit]: 'long' })
      for (const date of dates) known.set(key(calendar.format(date)), unit)
    }
  }
  for (const role of ['other', 'group', 'clue', 'text'] as const)
    for (const name of NAMES[role].flatMap((line) => line.split(', '))) known.set(key(name), role)
  return known
}

/** What a column holds, if this cell is its header; or that the cell names a day or a month. */
export function roleOf(cell = ''): Role | undefined {
  if (cell.trim() === '#') return 'other'
  if (/^\s*(EN|ES|FR|DE|IT|PT|PL|RU|TR|NL|en|fr|pt|pl|ru|tr|nl)\s*$/.test(cell)) return 'language'
  const name = cell.length > 40 ? '' : key(cell)
  // "English word", "Example sentence"
  const [first, second, ...rest] = name.split(' ').map((word) => (roles ??= knownRoles()).get(word))
  return roles?.get(name) ?? (first && rest.length === 0 ? second : undefined)
}

export const isDate = (cell: string): boolean => /weekday|month/.test(roleOf(cell) ?? '')

/** Alone above a single column, only these are headers: "answer" or "secret" is then a word to spell. */
const LONE_HEADER =
  /^(word|phrases?$|spelling|vo[ck]ab|pala[bv]ra|frase|mots?$|(lern)?w(o|oe)rt|parol|słow|wyraz|слов|фраз|kelime|sozcuk|λεξ|φρασ)/
// "parole" is Italian for "words", but also an English and a French word.
export const isLoneHeader = (cell: string): boolean =>
  roleOf(cell) === 'text' && cell.trim() !== 'parole' && LONE_HEADER.test(key(cell))

const PART =
  '(week|wk|unit|lesson|list|year|grade|term|level|set|group|chapter|day|part|section|module|stage|phase|page|test|words|semana|unidad|leccion|lista|tema|semaine|unite|lecon|liste|chapitre|woche|lektion|kapitel|klasse|settimana|lezione|unita|licao|unidade|tydzien|lekcja|неделя|урок|hafta|ders|εβδομαδα|μαθημα|ενοτητα|les|vecka|uge|uke|viikko)'
const COUNT = '(one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|[a-h]|[ivx]+)'
const RANK = '(first|second|third|fourth|fifth|sixth|autumn|spring|summer)'
const NUMBERED = new RegExp(`(^| )${PART} \\d+[a-z]?( |$)|^(week|unit|list)\\d|^\\d+[a-z]{0,2} ${PART}( |$)`)
const SPELLED_OUT = new RegExp(`^(${PART} ${COUNT}|${RANK} (grade|week|term))$|^week (of|beginning|ending) `)
const NAMED =
  /(^| )(spellings|(spelling|word|vocabulary|vocab) (list|words|test|homework)|(challenge|bonus|sight|tricky|review|extra|frequency|exception) words|week s (words|spelling)|lista de palabras|liste de mots|mots de la semaine|wortliste|lernworter|(lista|elenco) di parole|lista de palavras|lista słow|список слов|словарные слова|kelime listesi|λιστα λεξεων)( |$)/
const INSTRUCTION =
  /(^| )(test|tested|quiz|homework|due|learn|practi[cs]e|study|revise|please|remember|words|spelling|week|good luck|examen|prueba|dictado|deberes|palabras|dictee|controle|devoirs|mots|diktat|hausaufgaben?|worter|verifica|dettato|parole|prova|ditado|palavras|sprawdzian|dyktando|słowa|диктант|слова|sınav|kelimeler|τεστ|λεξεισ)( |$)/

const phraseKey = (cell: string): string => (cell.length < 300 && /\S\s+\S|\d/.test(cell) ? key(cell) : '')

/** "Week 12", "Set B" or "3 May": one of a series. */
export function isSeries(cell: string): boolean {
  const words = phraseKey(cell)
  const names = words.split(' ').filter((word) => !/^(\d+[a-z]{0,2}|de|of)$/.test(word))
  if (NUMBERED.test(words) || (/\b\d/.test(words) && names.length > 0 && names.every(isDate))) return true
  return /^\P{L}*\p{Lu}/u.test(cell) && SPELLED_OUT.test(phraseKey(cell.split(/:|\s[-–—]/)[0] ?? ''))
}
const GROUP = /^\s*(Pre-?[pP]rimer|Primer|Nouns|Verbs|Adjectives)\s*$/
export const isTitle = (cell: string) => isSeries(cell) || GROUP.test(cell) || NAMED.test(phraseKey(cell))
/** "Test on Friday". It could as well be a phrase, so it counts only among single words. */
export const soundsLikeNote = (cell: string): boolean => INSTRUCTION.test(phraseKey(cell))
/** "# Animals", "== Animals ==", "[Animals]" or "Bonus words:". */
export const isMarkedHeading = (cell: string): boolean =>
  /^#{1,6}\s|^[-=~]{2}.*\p{L}\s?[-=~]{2,}$|^\[[^\]]+\]$|\p{L}.{0,8}:$/u.test(cell.trim().slice(0, 300))
