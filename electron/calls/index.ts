import * as archive from '../players/archive'
import * as assignments from '../tasks/assignments'
import * as importing from '../exchange/opening'
import * as listResults from '../practice/exports'
import * as lists from '../lists/lists'
import * as players from '../players/players'
import { performerOf, PLAYING, type Handlers } from './playing'
import * as practice from '../practice/results'
import * as spelling from '../play/spelling'
import * as transfer from '../exchange/exporting'

// prettier-ignore
const HANDLERS: Handlers = {
  ...PLAYING, ...archive, ...assignments, ...importing, ...listResults, ...lists, ...players, ...practice,
  ...spelling, ...transfer,
}

export const perform = performerOf(HANDLERS)
