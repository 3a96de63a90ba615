import * as archive from './archive'
import * as assignments from './assignments'
import * as importing from './importing'
import * as listResults from './list-results'
import * as lists from './lists'
import * as players from './players'
import { performerOf, PLAYING, type Handlers } from './playing'
import * as practice from './practice'
import * as spelling from './spelling'
import * as transfer from './transfer'

// prettier-ignore
const HANDLERS: Handlers = {
  ...PLAYING, ...archive, ...assignments, ...importing, ...listResults, ...lists, ...players, ...practice,
  ...spelling, ...transfer,
}

export const perform = performerOf(HANDLERS)
