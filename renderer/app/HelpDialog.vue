<script setup lang="ts">
import { GAME_IDS, GAMES } from '../../shared/games'
import BaseDialog from '../ui/BaseDialog.vue'
import { t } from '../i18n'
import { useScreen } from './useScreen'

const screen = useScreen()
const games = screen.game ? [screen.game] : GAME_IDS
const hasSecret = games.some((game) => !GAMES[game].showsSecret)
</script>

<template>
  <BaseDialog :title="t('help.title')">
    <section v-for="game in games" :key="game">
      <h3>{{ t(`tabs.${game}`) }}</h3>
      <p>{{ t(`help.${game}`) }}</p>
    </section>
    <section v-if="hasSecret">
      <h3>{{ t('help.stuckTitle') }}</h3>
      <p>{{ t(games.some((game) => GAMES[game].canSolve) ? 'help.stuck' : 'help.stuckLetter') }}</p>
    </section>
    <p v-if="hasSecret" class="muted">{{ t('help.typing') }}</p>
    <template #actions>
      <button type="button" class="button" @click="screen.dialog = 'shortcuts'">
        {{ t('shortcuts.title') }}
      </button>
    </template>
  </BaseDialog>
</template>
