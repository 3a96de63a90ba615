<script setup lang="ts">
import { shallowRef, watch } from 'vue'
import { GAMES, hasCodes, type GameId } from '../../shared/games'
import { LANGUAGES } from '../../shared/language/languages'
import { LIMITS } from '../../shared/limits'
import { api } from '../api'
import { languageName, t } from '../i18n'
import { screenOf } from '../play/game-screen'
import type { SecretWanted } from '../play/match-moves'
import { useRound } from '../play/useRound'
import { useSession } from '../state/useSession'
import BaseDialog from '../ui/BaseDialog.vue'
import { useSubmit } from '../ui/composables'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import ChallengeCode from './ChallengeCode.vue'

const { game, forMatch = undefined } = defineProps<{ game: GameId; forMatch?: SecretWanted }>()
const emit = defineEmits<{ close: []; started: [] }>()
const { playerId, preferences } = useSession().data
const choice = forMatch?.words ?? preferences
const play = useRound()
const { refusal, submit } = useSubmit()

const secret = shallowRef('')
const shown = shallowRef(false)
const clue = shallowRef('')
const language = shallowRef(choice.language)
const missesAllowed = shallowRef(String(choice.missesAllowed))
const code = shallowRef('')
watch([secret, language, missesAllowed], () => (code.value = ''))

const request = () => ({
  secret: secret.value,
  clue: clue.value,
  language: language.value,
  // An empty field must be refused, not read as 0.
  missesAllowed: missesAllowed.value === '' ? -1 : Number(missesAllowed.value),
})

const start = () =>
  submit(async () => {
    if (forMatch) await forMatch.send(request())
    else if (!(await play.start({ kind: 'secret', ...request() }))) return emit('close')
    emit('started')
  })
const makeCode = () => submit(async () => (code.value = await api.getSecretCode(playerId, game, request())))
</script>

<template>
  <BaseDialog
    :title="
      forMatch?.setter
        ? t('match.setterTitle', { name: forMatch.setter })
        : t(screenOf(game).secretTitle ?? 'secret.button')
    "
    :refusal="refusal"
    @close="emit('close')"
    @submit="start"
  >
    <p v-if="forMatch" class="muted">{{ t(forMatch.setter ? 'match.setterText' : 'match.secretText') }}</p>
    <div class="secret">
      <TextField v-model="secret" :label="t('secret.field')" :type="shown ? 'text' : 'password'" autofocus />
      <label class="choice"
        ><input v-model="shown" type="checkbox" role="switch" />{{ t('secret.show') }}</label
      >
    </div>
    <TextField
      v-if="GAMES[game].pool !== 'letters'"
      v-model="clue"
      :label="t('round.clue')"
      :placeholder="t('app.optional')"
    />
    <div class="fields">
      <SelectField
        v-model="language"
        :label="t('deck.language')"
        :options="LANGUAGES"
        :name-of="languageName"
      />
      <TextField
        v-if="GAMES[game].allowance"
        v-model="missesAllowed"
        :label="t('deck.missesAllowed')"
        type="number"
        min="0"
        :max="LIMITS.missesAllowed"
      />
    </div>
    <ChallengeCode v-if="code" :code="code" />
    <p v-if="code && clue.trim()" class="note small">{{ t('secret.clueNotInCode') }}</p>
    <template #actions>
      <button v-if="!forMatch && hasCodes(game)" type="button" class="button" @click="makeCode">
        {{ t('secret.makeCode') }}
      </button>
      <button class="button primary">{{ t('secret.start') }}</button>
    </template>
  </BaseDialog>
</template>

<style scoped>
.secret {
  display: grid;
  grid-template-columns: 1fr auto;
  align-items: end;
  gap: var(--space-7);
}
</style>
