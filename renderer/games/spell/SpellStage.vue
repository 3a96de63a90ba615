<script setup lang="ts">
import type { RoundView } from '../../../shared/round/view'
import { originOf } from '../../play/wording'
import WordCard from './WordCard.vue'

defineProps<{ round: RoundView; live?: boolean }>()
</script>

<template>
  <div class="stack">
    <p class="caption">{{ originOf(round) }}</p>
    <WordCard
      :round="round"
      :wrong="round.status === 'lost' ? round.guesses[0]?.text : undefined"
      :right="round.status === 'won'"
    />
  </div>
</template>

<style scoped>
.stack {
  justify-content: center;
  text-align: center;
}
</style>
