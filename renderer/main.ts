import { createPinia } from 'pinia'
import { createApp } from 'vue'
import App from './App.vue'
import { holdLoadUntilFocus } from './app/hold-load'
import { i18n } from './i18n'
import { ignoreStrayClicks } from './ui/double-clicks'
import './styles/fonts.css'
import './styles/tokens.css'
import './styles/base.css'
import './styles/controls.css'

holdLoadUntilFocus()
ignoreStrayClicks()
createApp(App).use(createPinia()).use(i18n).mount('#app')
