import type { GroupDraft } from '../../shared/api'
import { GUEST_ID } from '../../shared/choices'
import { AppError } from '../../shared/errors'
import { caseless, isLongerThan, tidy } from '../../shared/language/text'
import { LIMITS } from '../../shared/limits'
import { isFor } from '../../shared/tasks/shelf'
import type { Group, Task } from '../../shared/tasks/task'
import type { Context } from '../context'
import { playerWithId } from '../session/player'
import { withItems, type Values } from '../store/values'
import { pupilsKept } from './kept-pupils'
import { playersWithIds } from './tasks'

export function groupWithId({ groups }: Values, groupId: string): Group {
  const group = groups.find(({ id }) => id === groupId)
  if (!group) throw new AppError('noGroup')
  return group
}

export const getGroups = ({ store: { state } }: Context): Group[] =>
  state.groups.map((group) =>
    group.shelf ? group : { ...group, playerIds: playersWithIds(state, group.playerIds) },
  )

/** An archived group's name is free. */
export const isNameTaken = ({ groups }: Values, name: string, ownId?: string): boolean =>
  groups.some((other) => other.id !== ownId && !other.shelf && caseless(other.name) === caseless(name))

function checkedName(state: Values, draft: GroupDraft): string {
  const name = tidy(draft.name)
  if (!name) throw new AppError('emptyGroupName')
  if (isLongerThan(name, LIMITS.name)) throw new AppError('nameTooLong', { limit: LIMITS.name })
  if (isNameTaken(state, name, draft.id)) throw new AppError('duplicateGroupName', { name })
  return name
}

/** `isAffected` tells the tasks whose pupils this would change. */
export function putGroup(context: Context, group: Group, isAffected: (task: Task) => boolean): void {
  const { state } = context.store
  context.store.commit({
    groups: withItems(state.groups, [group]),
    keptPupils: pupilsKept(context, state, isAffected),
  })
}

export function saveGroup(context: Context, draft: GroupDraft): { id: string } {
  const { state } = context.store
  const { id = crypto.randomUUID() } = draft
  const before = draft.id ? groupWithId(state, id) : undefined
  const chosen = draft.playerIds.map((one) => playerWithId(context, one).id).filter((one) => one !== GUEST_ID)
  // A member stays under the id that they had, so that taking back a merge or a deletion returns them too.
  const staying = (before?.playerIds ?? []).filter((one) =>
    playersWithIds(state, [one]).every((owner) => chosen.includes(owner)),
  )
  const known = playersWithIds(state, staying)
  const playerIds = [...new Set([...staying, ...chosen.filter((one) => !known.includes(one))])]
  putGroup(context, { id, name: checkedName(state, draft), playerIds, shelf: before?.shelf }, (task) =>
    isFor(task, id),
  )
  return { id }
}

/** One that has had a task is archived instead, so that the task still knows whom it was for. */
export function deleteGroup({ store }: Context, groupId: string): void {
  const group = groupWithId(store.state, groupId)
  if (store.state.tasks.some((task) => isFor(task, groupId))) throw new AppError('groupHasTasks')
  store.commit({ groups: withItems(store.state.groups, [{ ...group, isDeleted: true }]) })
}
