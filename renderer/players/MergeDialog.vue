<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { GUEST_ID } from '../../shared/choices'
import { GAME_IDS } from '../../shared/games'
import { playerIdsOf } from '../../shared/history/summary'
import { likeliest, traitsOf } from '../../shared/players/likeness'
import type { Player } from '../../shared/records'
import { hasMatches } from '../../shared/round/match'
import { api } from '../api'
import { t } from '../i18n'
import { useSession } from '../state/useSession'
import BaseDialog from '../ui/BaseDialog.vue'
import { useLoaded, useSubmit } from '../ui/composables'
import SelectField from '../ui/SelectField.vue'

const { player, merge } = defineProps<{
  player: Player
  rounds: number
  merge: (into: string) => Promise<unknown>
}>()
const emit = defineEmits<{ close: [] }>()
const session = useSession()
const { refusal, submit } = useSubmit()
const isGuest = player.id === GUEST_ID
const others = session.players
  .filter(({ id }) => id !== player.id && id !== GUEST_ID)
  .map((other) => ({ id: other.id, traits: traitsOf(other) }))
const into = shallowRef(isGuest ? '' : (likeliest(traitsOf(player), others)?.id ?? ''))

const matches = useLoaded(() => Promise.all(GAME_IDS.filter(hasMatches).map((game) => api.getMatch(game))))
const endsMatch = computed(() =>
  matches.value?.some((round) => {
    const sides = round?.match?.over === false ? playerIdsOf({ playerId: '', sides: round.match.sides }) : []
    return !isGuest && sides.includes(player.id) && sides.includes(into.value)
  }),
)

const save = () =>
  submit(async () => {
    if (into.value) await merge(into.value)
    else refusal.value = t('merge.choose')
  })
</script>

<template>
  <BaseDialog
    :title="isGuest ? t('merge.give') : t('merge.title', { name: player.userName })"
    :refusal="refusal"
    @close="emit('close')"
    @submit="save"
  >
    <p>{{ t(isGuest ? 'merge.guestText' : 'merge.text', { name: player.userName, n: rounds }) }}</p>
    <SelectField
      v-model="into"
      :label="t('merge.into')"
      :options="['', ...others.map(({ id }) => id)]"
      :name-of="(id) => (id ? session.nameOf(id) : '–')"
    />
    <p v-if="endsMatch" class="note" role="status">{{ t('merge.endsMatch') }}</p>
    <template #actions>
      <button type="button" class="button" @click="emit('close')">{{ t('app.cancel') }}</button>
      <button class="button primary">{{ t(isGuest ? 'merge.giveThem' : 'merge.button') }}</button>
    </template>
  </BaseDialog>
</template>
