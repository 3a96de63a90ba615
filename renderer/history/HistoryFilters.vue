<script setup lang="ts">
import { reactive, watch } from 'vue'
import { RESULTS, type RoundResult } from '../../shared/choices'
import { GAME_IDS, type GameId } from '../../shared/games'
import type { HistoryFilter } from '../../shared/history/summary'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import { t } from '../i18n'
import { useSession } from '../app/useSession'

const emit = defineEmits<{ change: [filter: HistoryFilter] }>()
const session = useSession()
const form = reactive({
  search: '',
  playerId: '',
  game: '' as GameId | '',
  result: '' as RoundResult | '',
  from: '',
  to: '',
})

/** The instant at which a local calendar day, or one after it, begins. */
function startOf(day: string, daysLater: number): string | undefined {
  const start = new Date(`${day}T00:00`)
  start.setDate(start.getDate() + daysLater)
  // A year that is still being typed is no date yet.
  return start.getFullYear() > 1000 && start.getFullYear() < 9999 ? start.toISOString() : undefined
}

watch(form, ({ search, playerId, game, result, from, to }) =>
  emit('change', {
    search: search.trim() || undefined,
    playerId: playerId || undefined,
    game: game || undefined,
    result: result || undefined,
    from: startOf(from, 0),
    until: startOf(to, 1),
  }),
)

const orAll = (nameOf: (value: string) => string) => (value: string) =>
  value ? nameOf(value) : t('history.all')
</script>

<template>
  <div class="filters" role="search">
    <TextField v-model="form.search" type="search" maxlength="200" :label="t('history.search')" />
    <SelectField
      v-model="form.playerId"
      :label="t('history.player')"
      :options="['', ...session.data.players.map(({ id }) => id)]"
      :name-of="orAll(session.nameOf)"
    />
    <SelectField
      v-model="form.game"
      :label="t('history.game')"
      :options="['', ...GAME_IDS]"
      :name-of="orAll((game) => t(`tabs.${game}`))"
    />
    <SelectField
      v-model="form.result"
      :label="t('history.result')"
      :options="['', ...RESULTS]"
      :name-of="orAll((result) => t(`results.${result}`))"
    />
    <TextField v-model="form.from" type="date" max="9998-12-31" :label="t('history.from')" />
    <TextField v-model="form.to" type="date" max="9998-12-31" :label="t('history.to')" />
  </div>
</template>

<style scoped>
.filters {
  display: flex;
  flex-wrap: wrap;
  align-items: end;
  gap: 0.4rem;
}
.filters > * {
  flex: 1 1 6.2rem;
}
.filters > :has([type='date']) {
  flex: 0 1 9.6rem;
}
</style>
