<script setup lang="ts">
import { BookImage, Flag, Lightbulb, SlidersHorizontal } from '@lucide/vue'
import type { RoundView } from '../../../shared/round/view'
import { t } from '../../i18n'
import { useRound } from '../../play/useRound'
import { useScreen } from '../../state/useScreen'
import { once } from '../../ui/double-clicks'
import IconButton from '../../ui/IconButton.vue'
import { useChildScreen } from './useChildScreen'

defineProps<{ round: RoundView }>()
const emit = defineEmits<{ done: [] }>()
const screen = useScreen()
const game = useRound()
const child = useChildScreen()

const hint = () => game.hint().then(() => emit('done'))
</script>

<template>
  <div class="own" :class="{ grow: child.isBare }">
    <template v-if="round.status === 'open'">
      <IconButton :icon="Lightbulb" class="quiet" :label="t('hint.button')" @click="once($event, hint)" />
      <IconButton :icon="Flag" class="quiet" :label="t('round.giveUp')" @click="once($event, game.giveUp)" />
    </template>
    <!-- Only between words: a gap chosen in the middle of one would ask whether to leave it. -->
    <IconButton
      v-else
      :icon="BookImage"
      class="album"
      :label="t('album.title')"
      @click="screen.openAlbum({ playerId: round.playerId })"
    />
  </div>
  <button
    class="button quiet small"
    :aria-expanded="child.showsAll"
    @click="child.showsAll = !child.showsAll"
  >
    <SlidersHorizontal />{{ t('deck.adults') }}
  </button>
</template>

<style scoped>
.own {
  display: flex;
  order: -1;
  font-size: var(--text-xl);
}
.own .button {
  padding-inline: 0;
}
.album {
  background: var(--sun-soft);
}
[aria-expanded='true'].button {
  color: var(--ink);
  background: var(--accent-soft);
}
</style>
