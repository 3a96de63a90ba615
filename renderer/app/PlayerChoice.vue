<script setup lang="ts">
import { BookImage, Check, UserPlus } from '@lucide/vue'
import { computed, onMounted, shallowRef, useTemplateRef } from 'vue'
import { searchable } from '../../shared/language/text'
import { t } from '../i18n'
import { fullName } from '../state/names'
import { useSession } from '../state/useSession'
import { moveFocus } from '../ui/arrow-keys'
import PlayerAvatar from '../ui/PlayerAvatar.vue'

const ROWS = 8
const MOST_COLUMNS = 5

/** Pupils type their names, however small the class. */
const { isForClass } = defineProps<{ isForClass: boolean }>()
const emit = defineEmits<{ select: [playerId: string]; add: []; album: [] }>()
const session = useSession()
const typed = shallowRef('')
const field = useTemplateRef('field')
// `autofocus` serves a click on the menu, and this a menu that opens by itself.
onMounted(() => field.value?.focus())

const columns = computed(() => Math.min(MOST_COLUMNS, Math.ceil(session.players.length / ROWS)))

const hasSearch = computed(() => isForClass || columns.value > 1)

/** Those whose name is what was typed come first, then those whose name begins so. */
const found = computed(() => {
  const wanted = searchable(typed.value.trim())
  const ranked = session.players.map((player) => {
    const name = searchable(session.nameOf(player.id))
    const tests = [
      name === wanted,
      name.startsWith(wanted),
      `${name} ${searchable(fullName(player))}`.includes(wanted),
    ]
    return { id: player.id, rank: tests.indexOf(true) }
  })
  return ranked.filter(({ rank }) => rank >= 0).sort((a, b) => a.rank - b.rank)
})

function takeFirst(event: KeyboardEvent): void {
  if (event.isComposing) return
  event.preventDefault()
  if (typed.value.trim() && found.value[0]) emit('select', found.value[0].id)
}
</script>

<template>
  <div
    class="choices"
    :class="{ many: columns > 1 }"
    :style="{ '--columns': columns }"
    @keydown="moveFocus($event, 'column', 'input, button')"
  >
    <input
      v-if="hasSearch"
      ref="field"
      v-model="typed"
      autofocus
      autocomplete="off"
      spellcheck="false"
      :aria-label="t('players.find')"
      :placeholder="t('players.find')"
      @keydown.enter="takeFirst"
    />
    <ul v-if="found.length > 0">
      <li v-for="({ id }, at) in found" :key="id">
        <button
          class="button quiet"
          :class="{ first: at === 0 && typed.trim() }"
          :autofocus="!hasSearch && id === session.data.playerId"
          :aria-current="id === session.data.playerId"
          @click="emit('select', id)"
        >
          <PlayerAvatar :player-id="id" />
          <span class="grow">{{ session.nameOf(id) }}</span>
          <Check v-if="id === session.data.playerId" />
        </button>
      </li>
    </ul>
    <p v-else class="muted" role="status">{{ t('players.noneFound') }}</p>
    <button class="button quiet add" @click="emit('add')"><UserPlus />{{ t('players.add') }}</button>
    <button v-if="!isForClass" class="button quiet album" @click="emit('album')">
      <BookImage />{{ t('album.title') }}
    </button>
  </div>
</template>

<style scoped>
.choices {
  width: min(17rem, 100vw - 3rem);
}
.many {
  display: grid;
  grid-template-columns: 1fr auto auto;
  gap: var(--space-3);
  width: min(var(--columns) * 12rem, 100vw - 3rem);
}
.many :is(ul, p) {
  grid-column: 1 / -1;
}
.many .add {
  grid-area: 1 / 2;
}
.many .album {
  grid-area: 1 / 3;
}
ul {
  columns: 8.5rem var(--columns);
  column-gap: 0;
}
li {
  break-inside: avoid;
}
p {
  padding: var(--space-6);
}
.button.quiet {
  display: flex;
  justify-content: flex-start;
  width: 100%;
  color: var(--ink);
  text-align: start;
  overflow-wrap: anywhere;
  outline-offset: -3px;
}
.many li .button {
  padding-inline: var(--space-3);
  font-size: var(--text-s);
}
.many li .grow {
  overflow: hidden;
  overflow-wrap: normal;
  text-overflow: ellipsis;
}
.button[aria-current='true'] {
  background: var(--accent-soft);
}
.button.first {
  border-color: var(--accent);
}
</style>
