import { createPinia } from 'pinia'
import { createApp } from 'vue'
import App from './app/App.vue'
import { holdLoadUntilFocus } from './app/hold-load'
import { GAME_SCREENS } from './games'
import { setGameScreens } from './play/game-screen'
import { ignoreStrayClicks } from './ui/double-clicks'
import './styles/fonts.css'
import './styles/tokens.css'
import './styles/base.css'
import './styles/controls.css'

// Otherwise the first layout would look up the system's fonts, and be done again when these arrive.
for (const font of ['1em Nunito', '700 1em Andika']) void document.fonts.load(font)
holdLoadUntilFocus()
ignoreStrayClicks()
setGameScreens(GAME_SCREENS)
createApp(App).use(createPinia()).mount('#app')
