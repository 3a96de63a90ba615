// The titles and the header above a register, in the app's ten languages.
import { searchable } from '../../../shared/language/text'
import type { Names } from '../../../shared/players/names'
import { SPACES } from '../cells/text'
import { setOf } from '../cells/words'
import { fromFirstAndLast, fromOneCell } from './person'

type NameRole = 'user' | 'first' | 'last' | 'name'

const COLUMN_NAMES: Record<NameRole, ReadonlySet<string>> = {
  user: setOf(
    'user name, nickname, usuario, nombre de usuario, identifiant, pseudo, Benutzername, nome utente',
    'nazwa użytkownika, логин, kullanıcı adı, όνομα χρήστη',
  ),
  first: setOf(
    'first, first name, first names, given name, given names, Christian name, Christian names',
    'preferred name, preferred names, forename, forenames',
    'prénom, prénoms, Vorname, primeiro nome, imię, imiona, имя',
  ),
  last: setOf(
    'last, last name, last names, family name, family names, surname, surnames',
    'apellido, apellidos, nom de famille, Nachname, Familienname, cognome, sobrenome, apelido',
    'nazwisko, фамилия, soyad, soyadı, επώνυμο, επίθετο',
  ),
  name: setOf(
    'name, names, full name, full names',
    "pupil, pupils, pupil name, pupil names, pupil's name, pupils' names",
    "student, students, student name, student names, student's name, students' names",
    "child, children, child name, child names, child's name, child's names",
    "player, players, player name, player names, player's name, players' names",
    'nombre, nombres, nombre completo, nombre y apellido, nombre y apellidos, alumno, alumna, alumnos, alumnas',
    'nom, noms, nom prénom, nom et prénom, élève, élèves',
    'Namen, Schüler, Schülerin',
    'nome, nomi, nome e cognome, alunno, alunni',
    'aluno, alunos',
    'uczeń, uczniowie, imię i nazwisko',
    'ФИО, ученик, ученики',
    'ad, ad soyad, ad soyadı, adı soyad, adı soyadı, öğrenci',
    'όνομα, ονοματεπώνυμο, μαθητής',
  ),
}
/** As `searchable` gives them. */
const WORDS_FOR_CLASS = setOf(
  'class, classe, clase, klasse, klasa, turma, класс, sinif, ταξη, year, grade, room, form, group',
)

const SPACE_OR_PUNCTUATION = /[\s\p{P}]/gu
const NUMBER_OR_LIST = /^(\d|list|register)/
const ENDS_AS_TITLE = /:$|\b(register|roster|class list)$/

const keyOf = (cell: string): string => searchable(cell).replace(SPACE_OR_PUNCTUATION, '')

const ROLES = new Map<string, NameRole>()
for (const role of ['user', 'first', 'last', 'name'] as const) {
  for (const name of COLUMN_NAMES[role]) ROLES.set(keyOf(name), role)
}

function roleOf(cell: string): NameRole | undefined {
  // With a dot on its i, Adi is a child.
  if (cell === 'Adı' || cell === 'ADI') return 'first'
  return ROLES.get(keyOf(cell))
}

export const namesColumns = (cells: string[]): boolean => cells.some(roleOf)

/** "Class 3B", "Pupils:" or "Maple register". */
function isTitle(cells: string[]): boolean {
  const text = searchable(cells.filter(Boolean).join(' '))
  const [first = '', second = ''] = text.split(SPACES, 2)
  return (WORDS_FOR_CLASS.has(first) && NUMBER_OR_LIST.test(second)) || ENDS_AS_TITLE.test(text)
}

/** How many rows are titles, or the header that ends them. The last row is always a person's. */
export function countHeadings(table: string[][]): number {
  let count = 0
  for (const cells of table.slice(0, -1)) {
    if (namesColumns(cells)) return count + 1
    if (!isTitle(cells)) break
    count++
  }
  return count
}

/** The header says which column is which. Beside a first or a last name, a plain "Name" is the other one. */
export function namesByHeader(header: string[], table: string[][]): Names[] {
  const roles = header.map(roleOf)
  const columns = {
    user: roles.indexOf('user'),
    first: roles.indexOf('first'),
    last: roles.indexOf('last'),
    name: roles.indexOf('name'),
  }
  return table.map((cells) => {
    const first = cells[columns.first]
    const last = cells[columns.last]
    const name = cells[columns.name]
    const isInParts = first !== undefined || last !== undefined
    const names = isInParts ? fromFirstAndLast(first ?? name, last ?? name) : fromOneCell(name)
    return { ...names, userName: cells[columns.user] || names.userName }
  })
}
