<script setup lang="ts">
import { computed } from 'vue'
import type { MergedIn } from '../../shared/api'
import { GUEST_ID } from '../../shared/choices'
import { api } from '../api'
import { useScreen } from '../app/useScreen'
import { useSession } from '../app/useSession'
import { date, t } from '../i18n'
import ActionRows from '../ui/ActionRows.vue'
import { useLoaded } from '../ui/composables'

const { playerId } = defineProps<{ playerId: string }>()
const emit = defineEmits<{ changed: [] }>()
const screen = useScreen()
const session = useSession()
const merged = useLoaded(() => api.getMergedIn(playerId))

const nameOf = ({ kind, userName }: MergedIn): string =>
  userName ?? t(kind === 'otherGuest' ? 'import.otherGuest' : `merged.${kind}`)

const takeBack = (one: MergedIn) =>
  screen.attempt(async () => {
    const { players } = await api.takeBack(playerId, one.id)
    screen.revision++
    emit('changed')
    const owner = players.some(({ id }) => id === one.id) ? one.id : GUEST_ID
    return t('merge.done', { name: session.nameOf(owner), n: one.rounds })
  })

const rows = computed(() =>
  (merged.value ?? []).map((one) => ({
    id: one.id,
    name: nameOf(one),
    facts: [t('history.rounds', { n: one.rounds }), one.lastPlayed && date(one.lastPlayed)]
      .filter(Boolean)
      .join(' · '),
    actions: [
      { label: t(playerId === GUEST_ID ? 'merged.keepApart' : 'merged.takeBack'), act: () => takeBack(one) },
    ],
  })),
)
</script>

<template>
  <ActionRows :title="t('merged.title')" :rows="rows" />
</template>
