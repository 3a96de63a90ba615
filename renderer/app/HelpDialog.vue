<script setup lang="ts">
import { GAME_IDS, GAMES } from '../../shared/games'
import { t } from '../i18n'
import { useScreen } from '../state/useScreen'
import BaseDialog from '../ui/BaseDialog.vue'

const screen = useScreen()
const games = screen.game ? [screen.game] : GAME_IDS
const hasHints = games.some((game) => GAMES[game].coach)
</script>

<template>
  <BaseDialog :title="t('help.title')">
    <section v-for="game in games" :key="game">
      <h3>{{ t(`tabs.${game}`) }}</h3>
      <p>{{ t(`help.${game}`) }}</p>
    </section>
    <section v-if="hasHints">
      <h3>{{ t('help.stuckTitle') }}</h3>
      <p>{{ t(games.some((game) => GAMES[game].solving) ? 'help.stuck' : 'help.stuckLetter') }}</p>
    </section>
    <p v-if="hasHints" class="muted">{{ t('help.typing') }}</p>
    <template #actions>
      <button type="button" class="button" @click="screen.dialog = 'shortcuts'">
        {{ t('shortcuts.title') }}
      </button>
    </template>
  </BaseDialog>
</template>
