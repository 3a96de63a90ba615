<script setup lang="ts">
import { Delete, Space } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { directionOf } from '../../../shared/language/scripts'
import type { RoundView } from '../../../shared/round/view'
import { useSession } from '../../app/useSession'
import { t } from '../../i18n'
import { keyRows } from '../../play/key-rows'
import { JOINERS, spellingKeys } from './keys'

const MOST_BESIDE_TOOLS = 11
const ERASE = ''
const NAMES: Record<string, string> = { "'": 'apostrophe', '-': 'hyphen', ' ': 'space', [ERASE]: 'erase' }

const { round } = defineProps<{ round: RoundView }>()
const emit = defineEmits<{ type: [text: string]; erase: [] }>()
const session = useSession()

const keys = computed(() => spellingKeys(round))
const rows = computed(() => {
  const letters = keyRows(keys.value.plain, round.language, session.data.settings.keyLayout)
  const { marked } = keys.value
  const tools = [...JOINERS, ERASE]
  return [...letters, ...(marked.length > MOST_BESIDE_TOOLS ? [marked, tools] : [[...marked, ...tools]])]
})

// The keys are one stop for Tab; the arrows move among them.
const visited = shallowRef<string>()
const tabStop = computed(() => rows.value.flat().find((key) => key === visited.value) ?? rows.value[0]?.[0])

function moveFocus({ key, target, currentTarget }: KeyboardEvent): void {
  const buttons = [...(currentTarget as HTMLElement).querySelectorAll('button')]
  const at = buttons.indexOf(target as HTMLButtonElement)
  const row = rows.value[0]?.length ?? 1
  const right = directionOf(round.keys) === 'rtl' ? -1 : 1
  const targets: Record<string, number> = {
    ArrowLeft: at - right,
    ArrowRight: at + right,
    ArrowUp: at - row,
    ArrowDown: Math.min(at + row, buttons.length - 1),
    Home: 0,
    End: buttons.length - 1,
  }
  buttons[targets[key] ?? -1]?.focus()
}
</script>

<template>
  <!-- A click leaves the focus, and the caret, in the field. -->
  <div
    class="keys"
    :dir="directionOf(round.keys)"
    role="toolbar"
    :aria-label="t('keys.label')"
    @keydown="moveFocus"
    @mousedown.prevent
  >
    <div v-for="(row, index) in rows" :key="index">
      <button
        v-for="key in row"
        :key="key"
        :class="{ marked: keys.marked.includes(key), tool: NAMES[key] }"
        :aria-label="NAMES[key] && t(`spell.keys.${NAMES[key]}`)"
        :tabindex="key === tabStop ? 0 : -1"
        @focus="visited = key"
        @click="key === ERASE ? emit('erase') : emit('type', key)"
      >
        <Delete v-if="key === ERASE" />
        <Space v-else-if="key === ' '" />
        <span v-else :lang="round.language">{{ /^\p{M}/u.test(key) ? `◌${key}` : key }}</span>
      </button>
    </div>
  </div>
</template>

<style scoped>
.keys {
  display: grid;
  gap: 0.25rem;
}
.keys > div {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0.25rem;
}

button {
  display: grid;
  place-content: center;
  width: clamp(var(--target), 4.4vw, 3.4rem);
  height: clamp(var(--target), 6.2vh, 3.2rem);
  border: 1px solid var(--line);
  border-bottom-width: 0.25rem;
  border-radius: var(--radius);
  background: var(--surface);
  font: 700 1.4rem / 1 var(--font-letters);
}
.marked {
  background: var(--sun-soft);
}
.tool {
  background: var(--sunken);
}
button:hover {
  border-color: var(--accent);
  background: var(--accent-soft);
}
button:active {
  translate: 0 0.1rem;
}

/* In a small window the rows run on, which saves one. */
@media (height < 700px) {
  .keys {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
  }
  .keys > div {
    display: contents;
  }
}
</style>
