<script setup lang="ts">
import { Check, CircleAlert, X } from '@lucide/vue'
import { useTimeoutFn } from '@vueuse/core'
import { computed, shallowRef, useTemplateRef, watch } from 'vue'
import type { RoundView } from '../../shared/round/view'
import { t } from '../i18n'
import { missesLeftText } from './board-wording'
import { screenOf, type Message } from './game-screen'

/** `passive`: the game has a field of its own to type in. */
const { round, message } = defineProps<{ round: RoundView; message: Message; passive?: boolean }>()
const emit = defineEmits<{ text: [text: string] }>()
const field = useTemplateRef('field')
defineExpose({ focus: () => field.value?.focus({ preventScroll: true }) })

const ICONS = { hit: Check, miss: X, refusal: CircleAlert, hint: undefined, plain: undefined }
const icon = computed(() => ICONS[message.tone])
// The focus rests here all through play, so it is drawn only for someone who came by Tab.
const tabbed = shallowRef(false)

// A fresh element for each message, so that the same words twice are heard twice.
const serial = shallowRef(0)
// Two live regions that change together are spoken in any order, and the result must come before the board.
const BOARD_AFTER_MS = 400
const boardDelay = useTimeoutFn(() => undefined, BOARD_AFTER_MS)
const isBoardDue = computed(() => message.withBoard && round.status === 'open' && !boardDelay.isPending.value)
watch(
  () => message,
  () => {
    serial.value++
    boardDelay.start()
  },
)

function takeText(event: Event): void {
  if (!field.value || (event instanceof InputEvent && event.isComposing)) return
  const text = field.value.value.trim()
  field.value.value = ''
  if (text) emit('text', text)
}
</script>

<template>
  <div class="line" :class="[message.tone, { tabbed }]">
    <p data-testid="message" aria-live="polite" aria-atomic="true">
      <span :key="serial"><component :is="icon" v-if="icon" />{{ message.text }}</span>
    </p>
    <!-- Input methods need a text field, and in one a screen reader passes letters on instead of navigating. -->
    <input
      v-if="!passive"
      ref="field"
      :aria-label="t('round.typeHere')"
      inputmode="none"
      autocomplete="off"
      spellcheck="false"
      @keyup.tab="tabbed = true"
      @blur="tabbed = false"
      @input="takeText"
      @compositionend="takeText"
    />
    <p class="unseen" aria-live="polite" aria-atomic="true">
      <span v-if="isBoardDue"
        >{{ screenOf(round.game).spokenBoard(round) }}. {{ missesLeftText(round) }}</span
      >
    </p>
  </div>
</template>

<style scoped>
.line {
  position: relative;
  display: grid;
  flex: none;
  align-self: center;
  place-content: center;
  width: min(100%, 33em);
  min-height: var(--target);
  padding: var(--space-1) var(--space-3);
  border-radius: var(--radius);
  color: var(--muted);
  font-size: max(var(--text-l), var(--far-text));
  font-weight: 800;
  line-height: 1.2;
  text-align: center;
  overflow-wrap: anywhere;
}

.hit {
  color: var(--hit);
}
.miss {
  color: var(--miss);
}
.hint {
  color: var(--ink);
}
.refusal {
  color: var(--ink);
}
.lucide {
  margin-inline-end: var(--space-3);
  vertical-align: -0.2em;
}
.refusal span {
  display: block;
  animation: shake 0.25s;
}

input {
  position: absolute;
  inset: 0;
  border: 0;
  border-radius: inherit;
  -webkit-text-fill-color: transparent;
  background: none;
  caret-color: transparent;
  /* A blinking caret, even an unseen one, would keep the CPU from resting. */
  caret-animation: manual;
  cursor: default;
  forced-color-adjust: none;
}

input:focus-visible {
  outline: none;
}
.tabbed input:focus-visible {
  outline: 2px solid;
  outline-offset: -2px;
}

@keyframes shake {
  25% {
    translate: -0.25rem;
  }
  75% {
    translate: 0.25rem;
  }
}

@media (forced-colors: active) {
  .tabbed input:focus-visible {
    outline-color: Highlight;
  }
}
</style>
