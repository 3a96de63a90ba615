<script setup lang="ts">
import { computed } from 'vue'
import type { MergedIn } from '../../shared/api'
import { GUEST_ID } from '../../shared/choices'
import { api } from '../api'
import { date, t } from '../i18n'
import { useScreen } from '../state/useScreen'
import { useSession } from '../state/useSession'
import ActionRows from '../ui/ActionRows.vue'

const { playerId, merged } = defineProps<{ playerId: string; merged: MergedIn[] }>()
const emit = defineEmits<{ changed: [] }>()
const screen = useScreen()
const session = useSession()

const NAMELESS = {
  player: 'match.formerPlayer',
  ownGuest: 'merged.ownGuest',
  otherGuest: 'import.otherGuest',
  given: 'merged.given',
} as const

const nameOf = ({ kind, userName }: MergedIn): string => userName ?? t(NAMELESS[kind])

const factsOf = ({ rounds, lastPlayed, words }: MergedIn): string =>
  [t('history.rounds', { n: rounds }), lastPlayed && date(lastPlayed), words.join(', ')]
    .filter(Boolean)
    .join(' · ')

const labelOf = (): string => t(playerId === GUEST_ID ? 'merged.keepApart' : 'merged.takeBack')

const takeBack = (one: MergedIn) =>
  screen.attempt(async () => {
    const text = `${nameOf(one)}: ${factsOf(one)}. ${t('merged.takeBackText', { name: session.nameOf(playerId) })}`
    const label = labelOf()
    if (!(await screen.ask({ title: label, text, yes: label, no: t('app.cancel') }))) return
    const { players } = await api.takeBack(playerId, one.id)
    screen.revision++
    emit('changed')
    const owner = players.some(({ id }) => id === one.id) ? one.id : GUEST_ID
    return t('merge.done', { name: session.nameOf(owner), n: one.rounds })
  })

const askAgain = () =>
  screen.attempt(async () => {
    await api.forgetGuests(playerId)
    screen.revision++
    emit('changed')
  })

function actionsFor(one: MergedIn) {
  const isOtherGuest = one.kind === 'otherGuest'
  const ask = { label: t('players.askAgain'), act: askAgain }
  const undo = { label: labelOf(), act: () => takeBack(one) }
  if (isOtherGuest && one.rounds === 0) return [ask]
  return isOtherGuest && playerId !== GUEST_ID ? [ask, undo] : [undo]
}

const rows = computed(() =>
  merged.map((one) => ({ id: one.id, name: nameOf(one), facts: factsOf(one), actions: actionsFor(one) })),
)
</script>

<template>
  <ActionRows :title="t('merged.title')" :rows="rows" />
</template>
