<script setup lang="ts">
import { useSession } from '../app/useSession'
import { t } from '../i18n'
import BaseDialog from '../ui/BaseDialog.vue'
import PlayerAvatar from '../ui/PlayerAvatar.vue'

defineProps<{ players: string[] }>()
const emit = defineEmits<{ close: []; chosen: [playerId: string] }>()
const session = useSession()
</script>

<template>
  <BaseDialog :title="t('practice.whoIsNext')" @close="emit('close')">
    <div class="fields">
      <button v-for="id in players" :key="id" type="button" class="button" @click="emit('chosen', id)">
        <PlayerAvatar :player-id="id" /><span class="truncate">{{ session.nameOf(id) }}</span>
      </button>
    </div>
  </BaseDialog>
</template>

<style scoped>
.fields {
  --field-width: 9rem;
}
.button {
  justify-content: flex-start;
  padding-inline: 0.5rem;
}
</style>
