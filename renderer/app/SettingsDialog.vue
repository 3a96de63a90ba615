<script setup lang="ts">
import { KEY_LAYOUTS, PICTURES, THEMES, type Picture } from '../../shared/choices'
import { isBuiltIn, LANGUAGES } from '../../shared/language/languages'
import type { Settings } from '../../shared/preferences'
import { api } from '../api'
import { PICTURE_VIEWS } from '../games/hangman/picture-views'
import { languageName, t } from '../i18n'
import VoiceStatus from '../speech/VoiceStatus.vue'
import { useSession } from '../state/useSession'
import BaseDialog from '../ui/BaseDialog.vue'
import { useSubmit } from '../ui/composables'
import SelectField from '../ui/SelectField.vue'
import PupilsViewSettings from './PupilsViewSettings.vue'

const CHOICES = { language: ['system', ...LANGUAGES], theme: THEMES, keyLayout: KEY_LAYOUTS } as const

const session = useSession()
const { refusal, submit } = useSubmit()
const change = (changes: Partial<Settings>) => submit(() => api.setSettings(changes))
const choosePicture = (picture: Picture) => submit(() => session.setPreferences({ picture }))
</script>

<template>
  <BaseDialog :title="t('settings.title')" :refusal="refusal">
    <div class="fields">
      <SelectField
        v-for="(options, name) in CHOICES"
        :key="name"
        :model-value="session.data.settings[name]"
        :label="t(`settings.${name}`)"
        :options="options"
        :name-of="(value) => (isBuiltIn(value) ? languageName(value) : t(`settings.${value}`))"
        @update:model-value="change({ [name]: $event })"
      />
      <label class="choice">
        <input
          type="checkbox"
          :checked="session.data.settings.sound"
          @change="change({ sound: !session.data.settings.sound })"
        />
        {{ t('settings.sound') }}
      </label>
    </div>
    <VoiceStatus class="small muted" :language="session.data.preferences.language" />
    <fieldset>
      <legend>{{ t('settings.picture', { name: session.nameOf(session.data.playerId) }) }}</legend>
      <div class="pictures">
        <label v-for="picture in PICTURES" :key="picture">
          <span class="sample"
            ><component
              :is="PICTURE_VIEWS[picture]"
              :misses="picture === 'gallows' ? 3 : 0"
              status="open"
              :hits="0"
          /></span>
          <span class="choice">
            <input
              type="radio"
              name="picture"
              :checked="session.data.preferences.picture === picture"
              @change="choosePicture(picture)"
            />
            {{ t(`pictures.${picture}`) }}
          </span>
        </label>
      </div>
    </fieldset>
    <PupilsViewSettings />
  </BaseDialog>
</template>

<style scoped>
.pictures {
  display: grid;
  grid-template-columns: repeat(3, 1fr);
  gap: var(--space-6);
  margin-top: var(--space-3);
}
.pictures label {
  display: grid;
  align-content: start;
  justify-items: center;
  cursor: pointer;
}
.sample {
  width: 100%;
  aspect-ratio: 1;
  contain: strict;
}
</style>
