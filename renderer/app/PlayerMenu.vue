<script setup lang="ts">
import { Check, ChevronDown, UserPlus } from '@lucide/vue'
import { defineAsyncComponent, shallowRef, useTemplateRef } from 'vue'
import { t } from '../i18n'
import { useRound } from '../play/useRound'
import { useSession } from './useSession'
import { useScreen } from './useScreen'
import PlayerAvatar from '../ui/PlayerAvatar.vue'

const PlayerDialog = defineAsyncComponent(() => import('../players/PlayerDialog.vue'))
const session = useSession()
const screen = useScreen()
const game = useRound()
const menu = useTemplateRef('menu')
const adding = shallowRef(false)

function select(playerId: string): void {
  menu.value?.hidePopover()
  void screen.attempt(() => game.switchPlayer(playerId))
}

function add(): void {
  menu.value?.hidePopover()
  adding.value = true
}
</script>

<template>
  <button
    class="button current"
    popovertarget="player-menu"
    :title="session.nameOf(session.data.playerId)"
    :aria-label="t('players.playingAs', { name: session.nameOf(session.data.playerId) })"
  >
    <PlayerAvatar :player-id="session.data.playerId" />
    <span class="truncate">{{ session.nameOf(session.data.playerId) }}</span>
    <ChevronDown />
  </button>
  <div id="player-menu" ref="menu" class="card" popover>
    <button
      v-for="{ id } in session.data.players"
      :key="id"
      class="button quiet"
      :aria-current="id === session.data.playerId"
      @click="select(id)"
    >
      <PlayerAvatar :player-id="id" />
      <span class="grow">{{ session.nameOf(id) }}</span>
      <Check v-if="id === session.data.playerId" />
    </button>
    <button class="button quiet" @click="add"><UserPlus />{{ t('players.add') }}</button>
  </div>
  <PlayerDialog v-if="adding" @close="adding = false" />
</template>

<style scoped>
.current {
  max-width: 14rem;
  gap: 0.3rem;
  padding-inline: 0.35rem 0.45rem;
  border-radius: 2rem;
}

[popover] {
  inset: 3.4rem 1rem auto auto;
  width: min(18rem, 90vw);
  max-height: calc(100vh - 4.4rem);
  margin: 0;
  padding: 0.4rem;
  box-shadow: var(--shadow);
}

[popover] .button {
  justify-content: flex-start;
  width: 100%;
  color: var(--ink);
  text-align: start;
  overflow-wrap: anywhere;
  outline-offset: -3px;
}
</style>
