<script setup lang="ts">
import { shallowRef } from 'vue'
import type { RoundView } from '../../shared/round/view'
import BaseDialog from '../ui/BaseDialog.vue'
import TextField from '../ui/TextField.vue'
import { useSubmit } from '../ui/composables'
import TileBoard from './TileBoard.vue'
import { t } from '../i18n'
import { useRound } from './useRound'

defineProps<{ round: RoundView }>()
const emit = defineEmits<{ close: []; solved: [] }>()
const game = useRound()
const answer = shallowRef('')
const { refusal, submit } = useSubmit()
const solve = () => submit(() => game.solve(answer.value).then(() => emit('solved')))
</script>

<template>
  <BaseDialog :title="t('solve.title')" :refusal="refusal" @close="emit('close')" @submit="solve">
    <TileBoard :round="round" :class="round.game" />
    <TextField v-model="answer" :label="t('solve.field')" :lang="round.language" autofocus />
    <p class="muted small">{{ t('solve.text') }}</p>
    <template #actions>
      <button class="button primary">{{ t('solve.submit') }}</button>
    </template>
  </BaseDialog>
</template>

<style scoped>
.board {
  flex: none;
  height: 4rem;
}
.board.phrase {
  height: 8rem;
}
</style>
