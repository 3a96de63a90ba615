<script setup lang="ts">
import { t } from '../i18n'
import { useSession } from '../state/useSession'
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
  padding-inline: var(--space-5);
}
</style>
