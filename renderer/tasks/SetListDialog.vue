<script setup lang="ts">
import { shallowRef, watch } from 'vue'
import type { HandOut } from '../../shared/api'
import { GAME_IDS, GAMES } from '../../shared/games'
import type { ListSummary } from '../../shared/lists/list'
import { api } from '../api'
import { t } from '../i18n'
import { useSession } from '../state/useSession'
import { useExchange } from '../exchange/useExchange'
import BaseDialog from '../ui/BaseDialog.vue'
import { useSubmit } from '../ui/composables'

const { list, handOut } = defineProps<{ list: ListSummary; handOut: HandOut }>()
const emit = defineEmits<{ close: []; set: [] }>()
const session = useSession()
const exchange = useExchange()
const { refusal, submit } = useSubmit()

const games = GAME_IDS.filter((id) => GAMES[id].hasDecks)
const having = handOut.tasks.filter(({ listId }) => listId === list.id)
const pool = list.words > list.entries / 2 ? 'words' : 'phrases'
const game = shallowRef(
  (having[0] ?? handOut.everyone)?.game ?? games.find((id) => GAMES[id].pool === pool) ?? session.data.game,
)
const chosen = shallowRef(having.map(({ playerId }) => playerId))
const isForAll = shallowRef(
  having.length === 0 || (handOut.everyone?.listId === list.id && having.length === session.players.length),
)

watch([chosen, isForAll], () => (refusal.value = ''))

function otherList(playerId: string): string | undefined {
  const listId = handOut.tasks.find((task) => task.playerId === playerId)?.listId
  return listId === list.id ? undefined : session.data.lists.find(({ id }) => id === listId)?.name
}

const set = (then?: () => Promise<void>) =>
  submit(async () => {
    if (!isForAll.value && chosen.value.length + having.length === 0) {
      refusal.value = t('assign.nobody')
      return
    }
    await api.assignList(list.id, game.value, isForAll.value ? 'everyone' : chosen.value)
    emit('set')
    await then?.()
  })
</script>

<template>
  <BaseDialog
    class="set-list"
    :title="t('assign.title', { name: list.name })"
    :refusal="refusal"
    @close="emit('close')"
    @submit="set()"
  >
    <p class="muted">{{ t('assign.text') }}</p>
    <div class="row groups">
      <fieldset class="row">
        <legend>{{ t('history.game') }}</legend>
        <label v-for="id in games" :key="id" class="choice">
          <input v-model="game" type="radio" name="game" :value="id" />{{ t(`tabs.${id}`) }}
        </label>
      </fieldset>
      <fieldset class="row">
        <legend>{{ t('tabs.players') }}</legend>
        <label v-for="all in [true, false]" :key="String(all)" class="choice">
          <input v-model="isForAll" type="radio" name="who" :value="all" />
          {{ t(all ? 'assign.everyone' : 'assign.chosen') }}
        </label>
      </fieldset>
    </div>
    <div v-if="!isForAll" class="players" role="group" :aria-label="t('assign.chosen')">
      <label v-for="{ id } in session.players" :key="id" class="choice">
        <input v-model="chosen" type="checkbox" :value="id" />
        <span class="grow">
          {{ session.nameOf(id) }}
          <span class="muted small truncate">{{ otherList(id) }}</span>
        </span>
      </label>
    </div>
    <template #actions>
      <button type="button" class="button" @click="emit('close')">{{ t('app.cancel') }}</button>
      <button type="button" class="button" @click="set(exchange.saveClassFile)">
        {{ t('assign.setAndSave') }}
      </button>
      <button class="button primary">{{ t('assign.set') }}</button>
    </template>
  </BaseDialog>
</template>

<style scoped>
dialog.set-list {
  width: 48rem;
}
.groups {
  gap: var(--space-3) calc(2 * var(--space-9));
}
fieldset {
  gap: 0 var(--space-8);
}
.players {
  columns: 13rem;
  padding-top: var(--space-3);
  border-top: 1px solid var(--line);
}
.players .choice {
  display: flex;
  padding-block: var(--space-2);
  line-height: 1.1;
  break-inside: avoid;
  overflow-wrap: anywhere;
}
.truncate {
  display: block;
  font-weight: 500;
}
</style>
