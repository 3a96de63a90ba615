<script setup lang="ts">
import { computed, shallowRef, useTemplateRef } from 'vue'
import type { GameId } from '../../shared/games'
import { nameOrder } from '../../shared/players/order'
import { api } from '../api'
import { t } from '../i18n'
import { fullName } from '../state/names'
import { useScreen } from '../state/useScreen'
import { useSession } from '../state/useSession'
import { useLive } from '../ui/composables'
import PlayerAvatar from '../ui/PlayerAvatar.vue'
import SortHeader from '../ui/SortHeader.vue'
import { FIGURES, figureText, type Figure } from './figures'

const COLUMNS: Figure[] = ['rounds', 'correct', 'guesses', 'winRate', 'bestStreak']

const { game } = defineProps<{ game: GameId | '' }>()
const emit = defineEmits<{ open: [playerId: string] }>()
const session = useSession()
const screen = useScreen()
const links = useTemplateRef('links')
const sort = shallowRef<{ key: Figure | 'name'; descending: boolean }>({ key: 'correct', descending: true })

const loaded = useLive(async () => {
  // Read, so that the figures are counted again when the players change.
  void session.players
  const rows = await api.getLeaderboard().finally(() => (screen.progress = undefined))
  return new Map(rows.map((row) => [row.playerId, row]))
})

const rows = computed(() => {
  const { key, descending } = sort.value
  const compare = nameOrder(document.documentElement.lang)
  const valueOf = (row: { totals: Parameters<typeof figureText>[1] }) =>
    key === 'name' ? 0 : (FIGURES[key](row.totals) ?? -1)
  return session.players
    .flatMap((player) => {
      const figures = loaded.value?.get(player.id)
      if (!figures) return []
      return { player, name: session.nameOf(player.id), totals: game ? figures.games[game] : figures.overall }
    })
    .sort(
      (a, b) => (descending ? -1 : 1) * (key === 'name' ? compare(a.name, b.name) : valueOf(a) - valueOf(b)),
    )
})

defineExpose({ focus: (playerId: string) => links.value?.find(({ value }) => value === playerId)?.focus() })
</script>

<template>
  <div class="sheet">
    <table :aria-label="t('players.table')">
      <thead>
        <tr>
          <SortHeader v-model="sort" column="name" :label="t('history.player')" alphabetical />
          <SortHeader
            v-for="column in COLUMNS"
            :key="column"
            v-model="sort"
            :column="column"
            :label="t(`stats.${column}`)"
            numeric
          />
        </tr>
      </thead>
      <tbody>
        <tr
          v-for="({ player, name, totals }, index) in rows"
          :key="player.id"
          @click="emit('open', player.id)"
        >
          <th scope="row">
            <div class="who">
              <span class="rank muted" aria-hidden="true" :data-rank="index + 1" />
              <PlayerAvatar :player-id="player.id" />
              <div class="names">
                <button ref="links" class="link truncate" :value="player.id" :title="name">{{ name }}</button>
                <span class="muted small truncate">{{ fullName(player) }}</span>
              </div>
            </div>
          </th>
          <td v-for="column in COLUMNS" :key="column" class="numeric">{{ figureText(column, totals) }}</td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
tbody th {
  width: 44%;
  padding-block: var(--space-2);
  font-weight: inherit;
}
td {
  white-space: nowrap;
}
.who {
  display: flex;
  align-items: center;
  gap: var(--space-6);
  min-width: 13rem;
}
/* A long name is cut short rather than widening its column, and the full name gives way first. */
.names {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, max-content) minmax(0, 1fr);
  align-items: center;
  gap: var(--space-6);
  contain: inline-size;
}
.rank {
  flex: none;
  min-width: 1.2em;
  font-weight: 800;
  text-align: center;
}
.rank::before {
  content: attr(data-rank);
}
</style>
