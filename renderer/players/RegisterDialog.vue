<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { PICTURES, type Picture } from '../../shared/choices'
import { LIMITS } from '../../shared/limits'
import {
  LAYOUTS,
  MAX_REGISTER_LENGTH,
  type Layout,
  type Register,
  type RegisterRow,
} from '../../shared/players/register'
import { api } from '../api'
import { explain, t } from '../i18n'
import { fullName } from '../state/names'
import { useScreen } from '../state/useScreen'
import BaseDialog from '../ui/BaseDialog.vue'
import { useLoaded, useSubmit } from '../ui/composables'
import LabeledField from '../ui/LabeledField.vue'
import SelectField from '../ui/SelectField.vue'

const emit = defineEmits<{ close: [] }>()
const screen = useScreen()
const { refusal, submit } = useSubmit()
const text = shallowRef('')
const layout = shallowRef<Layout>()
const chosenPicture = shallowRef<Picture>()
const handOut = useLoaded(api.getHandOut)
const picture = computed(() => chosenPicture.value ?? handOut.value?.picture)

const isTooLong = computed(() => text.value.length > MAX_REGISTER_LENGTH)

async function read(): Promise<Register> {
  return isTooLong.value ? { rows: [] } : api.readRegister(text.value, { layout: layout.value })
}

const namesToAdd = (rows: RegisterRow[]) => rows.flatMap(({ names, skipped }) => (skipped ? [] : names))

const preview = useLoaded(read, (error) => (refusal.value = explain(error)))
const previewRows = computed(() => preview.value?.rows ?? [])
const count = computed(() => namesToAdd(previewRows.value).length)

/** Those who are not added come first, where they cannot be missed. */
const shown = computed(() =>
  previewRows.value.toSorted((a, b) => Number(!a.skipped) - Number(!b.skipped)).slice(0, LIMITS.register),
)

function faultIn(rows: RegisterRow[]): string {
  if (isTooLong.value || rows.length > LIMITS.register)
    return t('register.tooMany', { limit: LIMITS.register })
  const long = rows.find(({ skipped }) => skipped === 'tooLong')?.names.userName
  if (long) return `${long.slice(0, LIMITS.name)}…: ${t('errors.nameTooLong', { limit: LIMITS.name })}`
  if (namesToAdd(rows).length > 0) return ''
  return t(rows.length > 0 ? 'register.noneNew' : 'register.empty')
}

/** The preview may be a keystroke behind, and more may be typed while the text is read. */
async function readLatest(): Promise<Register> {
  const asked = { text: text.value, layout: layout.value }
  const register = await read()
  return asked.text === text.value && asked.layout === layout.value ? register : readLatest()
}

const save = () =>
  submit(async () => {
    const { rows } = await readLatest()
    refusal.value = faultIn(rows)
    if (refusal.value) return
    const added = await api.addPlayers(namesToAdd(rows), picture.value ?? (await api.getHandOut()).picture)
    screen.report = { text: t('import.players', { n: added.length }), failed: false }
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
          v-if="preview?.layout"
          :model-value="layout ?? preview.layout"
          :label="t('register.layout')"
          :options="LAYOUTS"
          :name-of="(one) => t(`register.layouts.${one}`)"
          @update:model-value="layout = $event"
        />
      </div>
      <div class="side">
        <p class="caption" role="status">{{ t('register.count', { n: count }) }}</p>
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
  gap: var(--space-8);
}
.side {
  display: flex;
  flex-direction: column;
  gap: var(--space-1);
  height: clamp(11rem, 100vh - 18rem, 28rem);
}
.side > .field.grow {
  grid-template-rows: auto 1fr;
}
ul {
  padding-block: var(--space-3);
}
li {
  padding: var(--space-1) var(--space-6);
  overflow-wrap: anywhere;
}
.skipped {
  background: var(--sun-soft);
}
.pictures {
  gap: 0 var(--space-8);
  margin-block: calc(-1 * var(--space-4));
}
</style>
