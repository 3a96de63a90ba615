<script setup lang="ts">
import { reactive } from 'vue'
import type { Player } from '../../shared/records'
import { api } from '../api'
import BaseDialog from '../ui/BaseDialog.vue'
import TextField from '../ui/TextField.vue'
import { useSubmit } from '../ui/composables'
import { t } from '../i18n'

const { player } = defineProps<{ player?: Player }>()
const emit = defineEmits<{ close: [] }>()
const names = reactive({
  userName: player?.userName ?? '',
  firstName: player?.firstName ?? '',
  lastName: player?.lastName ?? '',
})
const { refusal, submit } = useSubmit()

const save = () =>
  submit(async () => {
    await (player ? api.renamePlayer(player.id, { ...names }) : api.addPlayer({ ...names }))
    emit('close')
  })
</script>

<template>
  <BaseDialog
    :title="t(player ? 'players.renameTitle' : 'players.newTitle')"
    :refusal="refusal"
    @close="emit('close')"
    @submit="save"
  >
    <TextField v-model="names.userName" :label="t('players.userName')" autofocus />
    <div class="fields">
      <TextField v-model="names.firstName" :label="t('players.firstName')" :placeholder="t('app.optional')" />
      <TextField v-model="names.lastName" :label="t('players.lastName')" :placeholder="t('app.optional')" />
    </div>
    <template #actions>
      <button type="button" class="button" @click="emit('close')">{{ t('app.cancel') }}</button>
      <button class="button primary">{{ t('app.save') }}</button>
    </template>
  </BaseDialog>
</template>
