<script setup lang="ts">
import { computed } from 'vue'
import type { RoundView } from '../../shared/round/view'
import { t } from '../i18n'
import { useScreen } from '../state/useScreen'
import { useRewards } from './useRewards'

const { round } = defineProps<{ round: RoundView }>()
const screen = useScreen()
const rewards = useRewards()
const picture = computed(() => rewards.of(round)?.picture)
</script>

<template>
  <button
    v-if="picture"
    class="button sticker"
    @click="screen.openAlbum({ playerId: round.playerId, language: round.language, picture })"
  >
    <img :src="`/pictures/${picture}.svg`" alt="" draggable="false" />{{ t('album.new') }}
  </button>
</template>

<style scoped>
.sticker {
  flex: none;
  padding-inline: var(--space-3) var(--space-7);
  border-color: var(--sun);
  border-radius: var(--target);
  background: var(--sun-soft);
  animation: pop 0.5s var(--spring);
}
img {
  width: 2.1rem;
  padding: var(--space-2);
  border-radius: 50%;
  background: var(--mat);
  rotate: -8deg;
}
</style>
