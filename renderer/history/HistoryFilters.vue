<script setup lang="ts">
import { computed, reactive } from 'vue'
import { RESULTS } from '../../shared/choices'
import { GAME_IDS } from '../../shared/games'
import { t } from '../i18n'
import { useSession } from '../state/useSession'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import { isDay } from './day-range'
import { useHistoryQuery } from './useHistoryQuery'

const session = useSession()
const { form } = useHistoryQuery()

// A date field says nothing of what is typed in it until that is a whole date, so it is asked when it is left.
const unusable = reactive({ from: false, to: false })
function check(field: 'from' | 'to', { target }: Event): void {
  unusable[field] =
    (target as HTMLInputElement).validity.badInput || (form[field] !== '' && !isDay(form[field]))
}
const fault = computed(() => {
  const field = (['from', 'to'] as const).find((one) => unusable[one] && !isDay(form[one]))
  if (field) return t('history.badDate', { field: t(`history.${field}`) })
  return isDay(form.from) && isDay(form.to) && form.from > form.to ? t('history.backwards') : ''
})
</script>

<template>
  <div class="filters" role="search">
    <TextField v-model="form.search" type="search" maxlength="200" :label="t('history.search')" />
    <SelectField
      v-model="form.playerId"
      :label="t('history.player')"
      :options="['', ...session.players.map(({ id }) => id)]"
      :name-of="(id) => (id ? session.nameOf(id) : t('history.all'))"
    />
    <SelectField
      v-model="form.game"
      :label="t('history.game')"
      :options="['', ...GAME_IDS]"
      :name-of="(game) => t(game ? `tabs.${game}` : 'history.all')"
    />
    <SelectField
      v-model="form.result"
      :label="t('history.result')"
      :options="['', ...RESULTS]"
      :name-of="(result) => t(result ? `results.${result}` : 'history.all')"
    />
    <TextField
      v-for="field in ['from', 'to'] as const"
      :key="field"
      v-model="form[field]"
      type="date"
      max="9998-12-31"
      :label="t(`history.${field}`)"
      @blur="check(field, $event)"
      @keyup.enter="check(field, $event)"
    />
  </div>
  <p v-if="fault" class="note bad small" role="alert">{{ fault }}</p>
</template>

<style scoped>
.filters {
  display: flex;
  flex-wrap: wrap;
  align-items: end;
  gap: var(--space-4);
}
.filters > * {
  flex: 1 1 6.2rem;
}
.filters > :has([type='date']) {
  flex: 0 1 9.6rem;
}
</style>
