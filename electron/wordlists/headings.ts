import { LANGUAGES } from '../../shared/language/languages'
import { searchable } from '../../shared/language/text'

export type Role = 'text' | 'clue' | 'language' | 'other'

const NAMES: Record<Exclude<Role, 'language'>, string[]> = {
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
  other: [
    'no, nr, n, num, number, id, lp, número, Nummer, numer, номер, sıra, α α',
    'note, notes, comment, comments, remarks, example, sentence, category, level, week, part of speech',
    'notas, ejemplo, categoría, exemple, catégorie, Beispiel, Kategorie, esempio, exemplo, uwagi, przykład',
    'пример, категория, örnek, kategori, παράδειγμα, κατηγορία',
  ],
}

const key = (cell: string): string =>
  searchable(cell)
    .replace(/\(.*\)/, '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()

let roles: Map<string, Role> | undefined

function knownRoles(): Map<string, Role> {
  const known = new Map<string, Role>()
  for (const speaker of LANGUAGES) {
    const names = new Intl.DisplayNames(speaker, { type: 'language' })
    for (const language of LANGUAGES) known.set(key(names.of(language) ?? language), 'language')
  }
  for (const role of ['other', 'clue', 'text'] as const) {
    for (const name of NAMES[role].flatMap((line) => line.split(', '))) known.set(key(name), role)
  }
  return known
}

/** What a column holds, if this cell is its header in one of the app's languages. */
export function roleOf(cell: string): Role | undefined {
  const name = cell.trim()
  if (!name || name.length > 40) return undefined
  if (name === '#') return 'other'
  return (roles ??= knownRoles()).get(key(name))
}

/** Alone above a single column, only these are headers: "answer" or "secret" is then a word to spell. */
export const isLoneHeader = (cell: string): boolean =>
  roleOf(cell) === 'text' &&
  // Italian for "words", but also an English and a French word.
  cell.trim() !== 'parole' &&
  /^(word|phrases?$|spelling|vo[ck]ab|pala[bv]ra|frase|mots?$|(lern)?w(o|oe)rt|parol|słow|wyraz|слов|фраз|kelime|sozcuk|λεξ|φρασ)/.test(
    key(cell),
  )

const NUMBERED_TITLE =
  /(^| )(week|unit|lesson|list|year|grade|term|level|set|group|chapter|words?|semana|unidad|leccion|lista|semaine|unite|lecon|liste|woche|lektion|klasse|settimana|lezione|unita|licao|unidade|tydzien|lekcja|неделя|урок|hafta|unite|ders|εβδομαδα|μαθημα|ενοτητα) \d+( |$)|^\d+ (hafta|woche|неделя|класс|sinif)/
const NAMED_TITLE =
  /(^| )(spellings|(spelling|word|vocabulary|vocab) (list|words|test|homework)|week s (words|spelling)|lista de palabras|liste de mots|mots de la semaine|wortliste|lernworter|(lista|elenco) di parole|lista de palavras|lista słow|список слов|словарные слова|kelime listesi|λιστα λεξεων)( |$)/

/** "Week 12", "Spelling list" and the like. */
export function soundsLikeTitle(cell: string): boolean {
  if (cell.length > 200) return false
  const words = key(cell)
  return words.includes(' ') && (NUMBERED_TITLE.test(words) || NAMED_TITLE.test(words))
}

/** "# Animals" or "Bonus words:", wherever it stands. */
export const isMarkedHeading = (cell: string): boolean => /^#{1,6}\s|\p{L}.{0,8}:$/u.test(cell.trim())
