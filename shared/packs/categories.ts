export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const
export type Difficulty = (typeof DIFFICULTIES)[number]

/** English words without clues, for adults. It is a pack of its own and never part of "all categories". */
export const LARGE_LIST = 'large'

// prettier-ignore
export const CATEGORIES = [
  'animals', 'birds', 'sea', 'bugs', 'food', 'fruit', 'body', 'clothes', 'home', 'kitchen', 'school', 'sports',
  'toys', 'music', 'arts', 'jobs', 'people', 'transport', 'town', 'nature', 'plants', 'weather', 'space',
  'science', 'tools', 'shapes', 'time', 'feelings', 'actions', 'describing', 'stories', 'countries', 'objects',
  'sayings', 'expressions', 'places', 'activities', LARGE_LIST,
] as const
export type Category = (typeof CATEGORIES)[number]
