<script setup lang="ts">
import { shallowRef, watch } from 'vue'
import { GAMES, type GameId } from '../../shared/games'
import { LANGUAGES } from '../../shared/language/languages'
import { LIMITS } from '../../shared/limits'
import { api } from '../api'
import BaseDialog from '../ui/BaseDialog.vue'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import { useSubmit } from '../ui/composables'
import { languageName, t } from '../i18n'
import { useRound } from './useRound'
import { useSession } from '../app/useSession'
import ChallengeCode from './ChallengeCode.vue'

const { game } = defineProps<{ game: GameId }>()
const emit = defineEmits<{ close: []; started: [] }>()
const { playerId, preferences } = useSession().data
const play = useRound()
const { refusal, submit } = useSubmit()

const secret = shallowRef('')
const shown = shallowRef(false)
const language = shallowRef(preferences.language)
const missesAllowed = shallowRef(String(preferences.missesAllowed))
const code = shallowRef('')
watch([secret, language, missesAllowed], () => (code.value = ''))

const request = () => ({
  secret: secret.value,
  language: language.value,
  // An empty field must be refused, not read as 0.
  missesAllowed: missesAllowed.value === '' ? -1 : Number(missesAllowed.value),
})

const start = () =>
  submit(async () => ((await play.start({ kind: 'secret', ...request() })) ? emit('started') : emit('close')))
const makeCode = () => submit(async () => (code.value = await api.getSecretCode(playerId, game, request())))
</script>

<template>
  <BaseDialog :title="t(`secret.title.${game}`)" :refusal="refusal" @close="emit('close')" @submit="start">
    <div class="secret">
      <TextField v-model="secret" :label="t('secret.field')" :type="shown ? 'text' : 'password'" autofocus />
      <label class="choice"
        ><input v-model="shown" type="checkbox" role="switch" />{{ t('secret.show') }}</label
      >
    </div>
    <div class="fields">
      <SelectField
        v-model="language"
        :label="t('deck.language')"
        :options="LANGUAGES"
        :name-of="languageName"
      />
      <TextField
        v-if="GAMES[game].hasAllowance"
        v-model="missesAllowed"
        :label="t('deck.missesAllowed')"
        type="number"
        min="0"
        :max="LIMITS.missesAllowed"
      />
    </div>
    <ChallengeCode v-if="code" :code="code" />
    <template #actions>
      <button type="button" class="button" @click="makeCode">{{ t('secret.makeCode') }}</button>
      <button class="button primary">{{ t('secret.start') }}</button>
    </template>
  </BaseDialog>
</template>

<style scoped>
.secret {
  display: grid;
  grid-template-columns: 1fr auto;
  align-items: end;
  gap: 0.8rem;
}
</style>
