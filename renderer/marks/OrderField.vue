<script setup lang="ts">
import { t } from '../i18n'
import SelectField from '../ui/SelectField.vue'
import { ORDERS, useMarksChoices } from './useMarksChoices'

const choices = useMarksChoices()
</script>

<template>
  <SelectField
    v-model="choices.order"
    :label="t('marks.order')"
    :options="ORDERS"
    :name-of="(order) => t(`marks.${order}`)"
  />
</template>
