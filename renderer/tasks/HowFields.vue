<script setup lang="ts">
import { GAMES } from '../../shared/games'
import { t } from '../i18n'
import { KINDS, PRACTICE_GAMES, type How } from './plan'

/** A task that is set stays the test or the game that it is, since marks may have been given for it. */
defineProps<{ isFixed: boolean }>()
const how = defineModel<How>({ required: true })
const change = (changes: Partial<How>) => (how.value = { ...how.value, ...changes })
</script>

<template>
  <div>
    <div v-if="!isFixed" class="row kinds">
      <fieldset class="row">
        <legend>{{ t('assign.kind') }}</legend>
        <label v-for="kind in KINDS" :key="kind" class="choice">
          <input type="radio" name="kind" :checked="how.kind === kind" @change="change({ kind })" />
          {{ t(`assign.${kind}`) }}
        </label>
      </fieldset>
      <fieldset v-if="how.kind !== 'test'" class="row">
        <legend>{{ t('history.game') }}</legend>
        <label v-for="game in PRACTICE_GAMES" :key="game" class="choice">
          <input type="radio" name="game" :checked="how.game === game" @change="change({ game })" />
          {{ t(`tabs.${game}`) }}
        </label>
      </fieldset>
    </div>
    <div class="row kinds">
      <label v-if="how.kind !== 'test' && GAMES[how.game].isSpelled" class="choice">
        <input
          type="checkbox"
          :checked="how.dictatesPractice"
          @change="change({ dictatesPractice: !how.dictatesPractice })"
        />
        {{ t('assign.dictation') }}
      </label>
      <label v-if="how.kind !== 'practice'" class="choice">
        <input
          type="checkbox"
          :checked="how.dictatesTest"
          @change="change({ dictatesTest: !how.dictatesTest })"
        />
        {{ t('assign.spokenTest') }}
      </label>
    </div>
    <p v-if="how.kind !== 'practice' && !how.dictatesTest" class="muted small">
      {{ t('assign.unspokenTest') }}
    </p>
  </div>
</template>

<style scoped>
.kinds {
  gap: 0 calc(2 * var(--space-8));
}
fieldset {
  gap: 0 var(--space-8);
}
</style>
