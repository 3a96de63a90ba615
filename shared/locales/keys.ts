import type en from './en'

type Entries<Tree, Prefix extends string = ''> = {
  [Name in keyof Tree & string]: Tree[Name] extends string
    ? { key: `${Prefix}${Name}`; text: Tree[Name] }
    : Entries<Tree[Name], `${Prefix}${Name}.`>
}[keyof Tree & string]

type English = { [Entry in Entries<typeof en> as Entry['key']]: Entry['text'] }

type Placeholders<Text> = Text extends `${string}{${infer Name}}${infer Rest}`
  ? Name | Placeholders<Rest>
  : never

/** A plural needs `n` to choose its form, whether or not it shows it. */
type Count<Text> = Text extends `${string} | ${string}` ? 'n' : never

type NamesIn<Key extends TextKey> = Placeholders<English[Key]> | Count<English[Key]>

/** The path of a text, such as `round.giveUp`. */
export type TextKey = keyof English

/** The keys of the texts that have exactly these placeholders. */
export type KeyWith<Names extends string> = {
  [Key in TextKey]: [NamesIn<Key>, Names] extends [Names, NamesIn<Key>] ? Key : never
}[TextKey]

export type PlainKey = KeyWith<never>

/** A key that may be one of several needs the values of them all. */
export type ValuesFor<Key extends TextKey> = [NamesIn<Key>] extends [never]
  ? never
  : { [Name in NamesIn<Key>]: Name extends 'n' ? number : string | number }

/** Refuses a spare value also where it comes from a variable, which TypeScript would let pass. */
export type NoneSpare<Key extends TextKey, Values> = Record<Exclude<keyof Values, NamesIn<Key>>, never>
