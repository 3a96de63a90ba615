<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import { computed, nextTick, ref, shallowRef, useTemplateRef } from 'vue'
import type { MatchSetup } from '../../shared/api'
import type { GameId } from '../../shared/games'
import { LANGUAGES } from '../../shared/language/languages'
import { LEVELS } from '../../shared/packs/choice'
import type { Match } from '../../shared/records'
import { MATCH_LENGTHS, MATCH_MODES, MOST_SIDES } from '../../shared/choices'
import { roundsIn } from '../../shared/round/match'
import DeckFields from '../choose/DeckFields.vue'
import { languageName, t } from '../i18n'
import { useRound } from '../play/useRound'
import { useSession } from '../state/useSession'
import BaseDialog from '../ui/BaseDialog.vue'
import { useSubmit } from '../ui/composables'
import IconButton from '../ui/IconButton.vue'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import SideMark from './SideMark.vue'

type Level = Match['words']['difficulty']
interface Row {
  /** Null for a team. */
  playerId: string | null
  name: string
  /** Null for the player's own. */
  level: Level | null
}

const { game } = defineProps<{ game: GameId }>()
const emit = defineEmits<{ close: []; started: [] }>()
const session = useSession()
const play = useRound()
const { refusal, submit } = useSubmit()
const list = useTemplateRef('list')

const team = (): Row => ({ playerId: null, name: '', level: null })
const teamName = (index: number): string => t('match.teamNumber', { number: index + 1 })
const players = computed(() => session.players.map(({ id }) => id))

// From a podium the same people go on, so only what changes needs choosing.
const last = play.view?.match
const rows = ref<Row[]>(
  last?.sides.map(({ level = null, ...side }, index) =>
    'name' in side
      ? { ...team(), level, name: side.name === teamName(index) ? '' : side.name }
      : { ...team(), level, playerId: players.value.includes(side.playerId) ? side.playerId : null },
  ) ?? [team(), team()],
)
const mode = shallowRef(last?.mode ?? 'same')
const length = shallowRef<MatchSetup['length']>('short')

const { language, difficulty, missesAllowed, decks } = session.data.preferences
const words = shallowRef<Match['words']>({
  language,
  difficulty,
  missesAllowed,
  // What one player has to practise is no choice for everyone.
  deck: decks[game]?.replace('missed:', 'list:').replace(/^tricky$/, 'all') ?? 'all',
  ...last?.words,
})

const levelName = (level: Level | null, { playerId }: Row): string =>
  level ? t(`deck.${level}`) : t(playerId ? 'match.ownLevel' : 'deck.any')

async function changeSides(change: () => unknown): Promise<void> {
  change()
  await nextTick()
  list.value?.querySelector<HTMLElement>('li:last-child select')?.focus()
}

function setup(): MatchSetup {
  const sides = rows.value.map(({ playerId, name, level }, index) => ({
    ...(playerId ? { playerId } : { name: name.trim() || teamName(index) }),
    level: level ?? (playerId ? undefined : ('any' as const)),
  }))
  const deck = mode.value === 'same' ? words.value.deck : 'all'
  return { sides, mode: mode.value, length: length.value, words: { ...words.value, deck } }
}

const start = () => submit(() => play.startMatch(game, setup()).then(() => emit('started')))
</script>

<template>
  <BaseDialog :title="t('match.button')" :refusal="refusal" wide @close="emit('close')" @submit="start">
    <div class="columns">
      <div class="sides">
        <ol ref="list">
          <li v-for="(row, index) in rows" :key="index">
            <SideMark :side="index" />
            <div class="side" role="group" :aria-label="t('match.side', { number: index + 1 })">
              <SelectField
                v-model="row.playerId"
                :label="t('match.side', { number: index + 1 })"
                :options="[null, ...players]"
                :name-of="(id) => (id ? session.nameOf(id) : t('match.team'))"
                @update:model-value="row.level = null"
              />
              <TextField
                v-if="!row.playerId"
                v-model="row.name"
                :label="t('match.teamName')"
                :placeholder="teamName(index)"
              />
              <SelectField
                v-if="mode === 'levels'"
                v-model="row.level"
                :label="t('deck.difficulty')"
                :options="[null, ...LEVELS]"
                :name-of="(level) => levelName(level, row)"
              />
            </div>
            <IconButton
              v-if="rows.length > 2"
              :icon="X"
              class="quiet"
              :label="t('match.removeSide', { number: index + 1 })"
              @click="changeSides(() => rows.splice(index, 1))"
            />
          </li>
        </ol>
        <button
          v-if="rows.length < MOST_SIDES"
          type="button"
          class="button quiet"
          @click="changeSides(() => rows.push(team()))"
        >
          <Plus />{{ t('match.addSide') }}
        </button>
        <p class="muted small">{{ t('match.rules') }}</p>
      </div>
      <div class="choices">
        <SelectField
          v-model="length"
          :label="t('match.length')"
          :options="MATCH_LENGTHS"
          :name-of="
            (one) =>
              `${t(`match.lengths.${one}`)} · ${t('history.rounds', { n: roundsIn(one, rows.length) })}`
          "
        />
        <SelectField
          v-model="mode"
          :label="t('match.words')"
          :options="MATCH_MODES"
          :name-of="(one) => t(`match.modes.${one}`)"
        />
        <DeckFields v-if="mode === 'same'" v-model="words" :game="game" />
        <SelectField
          v-else
          :model-value="words.language"
          :label="t('deck.language')"
          :options="LANGUAGES"
          :name-of="languageName"
          @update:model-value="words = { ...words, language: $event }"
        />
      </div>
    </div>
    <template #actions>
      <button class="button primary" autofocus>{{ t('secret.start') }}</button>
    </template>
  </BaseDialog>
</template>

<style scoped>
.columns {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-6) var(--space-9);
}
.sides {
  flex: 4 1 23rem;
  min-width: 0;
}
.choices {
  --field-width: 8.5rem;
  flex: 3 1 18rem;
  min-width: 0;
}
ol,
.choices {
  display: grid;
  align-content: start;
  gap: var(--space-4);
}
li {
  display: flex;
  align-items: end;
  gap: var(--space-4);
}
li > .lucide {
  height: var(--target);
  font-size: var(--text-l);
}
.side {
  display: grid;
  flex: 1;
  grid-auto-columns: 1fr;
  grid-auto-flow: column;
  align-items: end;
  gap: var(--space-4);
}
ol ~ * {
  margin-top: var(--space-5);
}
</style>
