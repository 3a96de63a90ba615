<script setup lang="ts">
import { ArrowLeft, Ear } from '@lucide/vue'
import { computed, useTemplateRef } from 'vue'
import type { GameId } from '../../../shared/games'
import { t } from '../../i18n'
import { useRound } from '../../play/useRound'
import VoiceDialog from '../../speech/VoiceDialog.vue'
import { useScreen } from '../../state/useScreen'
import { useSession } from '../../state/useSession'
import IconButton from '../../ui/IconButton.vue'
import GameToolbar from '../../frame/GameToolbar.vue'
import SpellRound from './SpellRound.vue'
import { useDictation } from './useDictation'

const { gameId } = defineProps<{ gameId: GameId }>()
const session = useSession()
const screen = useScreen()
const game = useRound()
const played = useTemplateRef('played')

const round = computed(() =>
  game.view?.game === gameId && game.view.playerId === session.data.playerId ? game.view : undefined,
)
const language = computed(() => round.value?.language ?? session.data.preferences.language)
const { isOn: isDictation, explainsVoice, toggle } = useDictation(() => language.value)

function goBack(): void {
  screen.listToOpen = round.value?.list?.id
  screen.tab = 'lists'
}
</script>

<template>
  <div class="spell">
    <div class="top">
      <IconButton :icon="ArrowLeft" class="quiet" :label="t('app.back')" @click="goBack" />
      <h2 class="unseen">{{ t('tabs.spell') }}</h2>
      <GameToolbar class="grow" :game="gameId" @started="played?.focus()">
        <button class="button quiet" :aria-pressed="isDictation" @mousedown.prevent @click="toggle">
          <Ear />{{ t('spell.dictation') }}
        </button>
      </GameToolbar>
    </div>
    <SpellRound v-if="round" ref="played" :key="round.id" :round="round" :dictation="isDictation" />
    <button v-else-if="screen.report" class="button retry" @click="game.open(gameId)">
      {{ t('app.retry') }}
    </button>
    <VoiceDialog v-if="explainsVoice" :language="language" @close="explainsVoice = false" />
  </div>
</template>

<style scoped>
.spell {
  display: flex;
  flex-direction: column;
  width: min(100%, 70rem);
  min-height: 100%;
  margin-inline: auto;
  padding: clamp(var(--space-4), 3vh - 0.6rem, var(--space-8)) var(--space-8)
    clamp(var(--space-5), 8vh - 2.4rem, 2 * var(--space-8));
}
.top {
  display: flex;
  align-items: start;
  gap: var(--space-1);
}
.button.quiet[aria-pressed='true'] {
  border-color: var(--accent);
  color: var(--ink);
  background: var(--accent-soft);
}
.retry {
  margin: auto;
}
</style>
