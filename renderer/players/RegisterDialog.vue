<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { PICTURES, type Picture } from '../../shared/choices'
import { LIMITS } from '../../shared/limits'
import { api } from '../api'
import { useScreen } from '../app/useScreen'
import { useSession } from '../app/useSession'
import { t } from '../i18n'
import BaseDialog from '../ui/BaseDialog.vue'
import { useLoaded, useSubmit } from '../ui/composables'
import LabeledField from '../ui/LabeledField.vue'
import SelectField from '../ui/SelectField.vue'
import { fullName } from './names'
import { LAYOUTS, readRegister, type Layout, type Register } from './register'

/** Room for a full register with every column that a school's system exports. */
const MOST_CHARACTERS = 300 * LIMITS.register

const emit = defineEmits<{ close: [] }>()
const session = useSession()
const screen = useScreen()
const { refusal, submit } = useSubmit()
const text = shallowRef('')
const layout = shallowRef<Layout>()
const chosenPicture = shallowRef<Picture>()
const handOut = useLoaded(api.getHandOut)
const picture = computed(() => chosenPicture.value ?? handOut.value?.picture)

const register = computed((): Register => {
  const taken = session.data.players.map(({ userName }) => userName)
  return text.value.length > MOST_CHARACTERS ? { rows: [] } : readRegister(text.value, taken, layout.value)
})
const added = computed(() => register.value.rows.flatMap(({ names, skipped }) => (skipped ? [] : names)))

/** Those who are not added come first, where they cannot be missed. */
const shown = computed(() =>
  register.value.rows.toSorted((a, b) => Number(!a.skipped) - Number(!b.skipped)).slice(0, LIMITS.register),
)

function fault(): string {
  const { rows } = register.value
  if (text.value.length > MOST_CHARACTERS || rows.length > LIMITS.register)
    return t('register.tooMany', { limit: LIMITS.register })
  const long = rows.find(({ skipped }) => skipped === 'tooLong')?.names.userName
  if (long) return `${long.slice(0, LIMITS.name)}…: ${t('errors.nameTooLong', { limit: LIMITS.name })}`
  return added.value.length > 0 ? '' : t(rows.length > 0 ? 'register.noneNew' : 'register.empty')
}

const save = () =>
  submit(async () => {
    if ((refusal.value = fault())) return
    const { length } = await api.addPlayers(added.value, picture.value ?? (await api.getHandOut()).picture)
    screen.report = { text: t('import.players', { n: length }), failed: false }
    emit('close')
  })
</script>

<template>
  <BaseDialog wide :title="t('register.title')" :refusal="refusal" @close="emit('close')" @submit="save">
    <div class="sides">
      <div class="side">
        <LabeledField v-slot="{ id }" class="grow" :label="t('register.names')">
          <textarea
            :id="id"
            v-model="text"
            autofocus
            spellcheck="false"
            :placeholder="t('register.hint')"
            @input="refusal = ''"
          />
        </LabeledField>
        <SelectField
          v-if="register.layout"
          :model-value="register.layout"
          :label="t('register.layout')"
          :options="LAYOUTS"
          :name-of="(one) => t(`register.layouts.${one}`)"
          @update:model-value="layout = $event"
        />
      </div>
      <div class="side">
        <p class="caption" role="status">{{ t('register.count', { n: added.length }) }}</p>
        <ul class="sheet grow" tabindex="0" :aria-label="t('preview.title')">
          <li v-for="({ names, skipped }, at) in shown" :key="at" :class="{ skipped }">
            <component :is="skipped ? 's' : 'b'">{{ names.userName.slice(0, 200) }}</component>
            {{ ' ' }}
            <span class="small">{{ skipped ? t(`register.skipped.${skipped}`) : fullName(names) }}</span>
          </li>
        </ul>
      </div>
    </div>
    <div class="row pictures" role="radiogroup" aria-labelledby="register-picture">
      <span id="register-picture" class="caption">{{ t('register.picture') }}</span>
      <label v-for="one in PICTURES" :key="one" class="choice">
        <input type="radio" name="picture" :checked="picture === one" @change="chosenPicture = one" />
        {{ t(`pictures.${one}`) }}
      </label>
    </div>
    <template #actions>
      <button type="button" class="button" @click="emit('close')">{{ t('app.cancel') }}</button>
      <button class="button primary">{{ t('app.save') }}</button>
    </template>
  </BaseDialog>
</template>

<style scoped>
.sides {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 16rem), 1fr));
  gap: 1rem;
}
.side {
  display: flex;
  flex-direction: column;
  gap: 0.15rem;
  height: clamp(11rem, 100vh - 18rem, 28rem);
}
.side > .field.grow {
  grid-template-rows: auto 1fr;
}
ul {
  padding-block: 0.3rem;
}
li {
  padding: 0.1rem 0.7rem;
  overflow-wrap: anywhere;
}
.skipped {
  background: var(--sun-soft);
}
.pictures {
  gap: 0 1rem;
  margin-block: -0.4rem;
}
</style>
