<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import { DIFFICULTIES, LARGE_LIST } from '../../shared/packs/categories'
import { parseDeck } from '../../shared/choices'
import { GAMES, type GameId } from '../../shared/games'
import { LANGUAGES } from '../../shared/language/languages'
import { LIMITS } from '../../shared/limits'
import { api } from '../api'
import BaseDialog from '../ui/BaseDialog.vue'
import LabeledField from '../ui/LabeledField.vue'
import SelectField from '../ui/SelectField.vue'
import { useLoaded, useSubmit } from '../ui/composables'
import { languageName, t } from '../i18n'
import { useRound } from './useRound'
import { useSession } from '../app/useSession'

const ALLOWANCES = Array.from({ length: LIMITS.missesAllowed + 1 }, (_, count) => count)

const { game } = defineProps<{ game: GameId }>()
const emit = defineEmits<{ close: []; started: [] }>()
const session = useSession()
const play = useRound()
const { refusal, submit } = useSubmit()

const { preferences } = session.data
const language = shallowRef(preferences.language)
const difficulty = shallowRef(preferences.difficulty)
const missesAllowed = shallowRef(preferences.missesAllowed)
const deck = shallowRef(preferences.decks[game]?.replace('missed:', 'list:') ?? 'all')
const isList = computed(() => parseDeck(deck.value).kind !== 'pack')

const lists = computed(() => session.data.lists)
const loaded = useLoaded(async () => (GAMES[game].hasDecks ? api.getCategories(language.value, game) : []))
const categories = computed(() =>
  (loaded.value ?? [])
    .map(({ id }) => ({ id, name: t(`categories.${id}`) }))
    .sort(
      (a, b) => Number(a.id === LARGE_LIST) - Number(b.id === LARGE_LIST) || a.name.localeCompare(b.name),
    ),
)

watch(categories, () => {
  const offered = [...categories.value.map(({ id }) => id), ...lists.value.map(({ id }) => `list:${id}`)]
  if (!offered.includes(deck.value)) deck.value = 'all'
})

const choose = () =>
  submit(async () => {
    const decks = { ...preferences.decks, ...(GAMES[game].hasDecks && { [game]: deck.value }) }
    const choice = {
      language: language.value,
      difficulty: difficulty.value,
      missesAllowed: missesAllowed.value,
      decks,
    }
    await play.start({ kind: 'deal', choice })
    emit('started')
  })
</script>

<template>
  <BaseDialog :title="t('deck.title')" :refusal="refusal" @close="emit('close')" @submit="choose">
    <div class="fields">
      <SelectField
        v-model="language"
        :label="t('deck.language')"
        :options="LANGUAGES"
        :name-of="languageName"
        :disabled="isList"
      />
      <template v-if="GAMES[game].hasDecks">
        <LabeledField v-slot="{ id }" :label="t('deck.category')">
          <select :id="id" v-model="deck">
            <option value="all">{{ t('deck.all') }}</option>
            <optgroup v-if="lists.length > 0" :label="t('tabs.lists')">
              <option v-for="list in lists" :key="list.id" :value="`list:${list.id}`">{{ list.name }}</option>
            </optgroup>
            <optgroup :label="t('deck.builtIn')">
              <option v-for="category in categories" :key="category.id" :value="category.id">
                {{ category.name }}
              </option>
            </optgroup>
          </select>
        </LabeledField>
        <SelectField
          v-model="difficulty"
          :label="t('deck.difficulty')"
          :options="['any', ...DIFFICULTIES]"
          :name-of="(level) => t(`deck.${level}`)"
          :disabled="isList"
        />
        <SelectField
          v-if="GAMES[game].hasAllowance"
          v-model="missesAllowed"
          :label="t('deck.missesAllowed')"
          :options="ALLOWANCES"
          :name-of="String"
        />
      </template>
    </div>
    <p v-if="deck === LARGE_LIST" class="note small">{{ t('deck.largeNote') }}</p>
    <template #actions>
      <button class="button primary">{{ t('deck.play') }}</button>
    </template>
  </BaseDialog>
</template>
