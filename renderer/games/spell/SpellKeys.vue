<script setup lang="ts">
import { Check, Delete, Space } from '@lucide/vue'
import { computed } from 'vue'
import { directionOf } from '../../../shared/language/scripts'
import type { PlainKey } from '../../../shared/locales/keys'
import type { RoundView } from '../../../shared/round/view'
import { t } from '../../i18n'
import { keyRows } from '../../play/key-rows'
import { useSession } from '../../state/useSession'
import { moveFocus, useTabStop } from '../../ui/arrow-keys'
import { JOINERS, spellingKeys } from './keys'

const MOST_BESIDE_TOOLS = 8
const ERASE = ''
const SEND = '\n'
const NAMES: Record<string, PlainKey> = {
  "'": 'spell.keys.apostrophe',
  '-': 'spell.keys.hyphen',
  ' ': 'spell.keys.space',
  [ERASE]: 'spell.keys.erase',
}

const { round } = defineProps<{ round: RoundView }>()
const emit = defineEmits<{ type: [text: string]; erase: []; send: [] }>()
const session = useSession()

const keys = computed(() => spellingKeys(round))
const rows = computed(() => {
  const letters = keyRows(keys.value.plain, round.language, session.data.settings.keyLayout)
  const { marked } = keys.value
  const tools = [...JOINERS, ERASE, SEND]
  return [...letters, ...(marked.length > MOST_BESIDE_TOOLS ? [marked, tools] : [[...marked, ...tools]])]
})

const { tabIndexOf, visit } = useTabStop(() => rows.value.flat())

function press(key: string): void {
  if (key === ERASE) emit('erase')
  else if (key === SEND) emit('send')
  else emit('type', key)
}
</script>

<template>
  <!-- A click leaves the focus, and the caret, in the field. -->
  <div
    class="keys"
    :class="`as-${session.data.settings.keyLayout}`"
    :dir="directionOf(round.keys)"
    role="toolbar"
    :aria-label="t('keys.label')"
    @keydown="moveFocus($event, 'grid')"
    @mousedown.prevent
  >
    <div v-for="(row, index) in rows" :key="index">
      <button
        v-for="key in row"
        :key="key"
        :class="{ marked: keys.marked.includes(key), tool: NAMES[key], send: key === SEND }"
        :aria-label="NAMES[key] && t(NAMES[key])"
        :tabindex="tabIndexOf(key)"
        @focus="visit(key)"
        @click="press(key)"
      >
        <Delete v-if="key === ERASE" />
        <template v-else-if="key === SEND"><Check />{{ t('spell.check') }}</template>
        <Space v-else-if="key === ' '" />
        <span v-else :lang="round.language">{{ /^\p{M}/u.test(key) ? `◌${key}` : key }}</span>
      </button>
    </div>
  </div>
</template>

<style scoped>
.keys {
  display: grid;
  gap: var(--space-2);
}
.keys > div {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: var(--space-2);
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
  font: 700 var(--text-2xl) / 1 var(--font-letters);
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
.send,
.send:hover {
  display: flex;
  align-items: center;
  gap: var(--space-3);
  width: auto;
  padding-inline: var(--space-7);
  border-color: var(--accent-deep);
  color: var(--on-accent);
  background: var(--accent);
  font: 700 var(--text-l) / 1 var(--font-ui);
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
  /* A keyboard is known by its rows, so only its last one runs on. */
  .as-keyboard > div:nth-child(-n + 2) {
    display: flex;
    width: 100%;
  }
}
</style>
