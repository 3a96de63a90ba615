<script setup lang="ts">
import { shallowRef } from 'vue'
import type { GameId } from '../../shared/games'
import { t } from '../i18n'
import { useRound } from '../play/useRound'
import BaseDialog from '../ui/BaseDialog.vue'
import { useSubmit } from '../ui/composables'
import TextField from '../ui/TextField.vue'

const { game } = defineProps<{ game: GameId }>()
const emit = defineEmits<{ close: []; started: [] }>()
const play = useRound()
const code = shallowRef('')
const { refusal, submit } = useSubmit()
const start = () =>
  submit(async () => (await play.start({ kind: 'challenge', code: code.value }, game)) && emit('started'))
</script>

<template>
  <BaseDialog :title="t('code.title')" :refusal="refusal" @close="emit('close')" @submit="start">
    <p class="muted">{{ t('code.text') }}</p>
    <TextField v-model="code" :label="t('code.field')" autofocus />
    <template #actions>
      <button class="button primary">{{ t('secret.start') }}</button>
    </template>
  </BaseDialog>
</template>
