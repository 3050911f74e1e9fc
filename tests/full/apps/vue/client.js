import 'canfield-game/lang/de';
import { createApp, createSSRApp } from 'vue';
import Game from './Game.vue';

const target = document.querySelector('#app');
(target.hasChildNodes() ? createSSRApp : createApp)(Game).mount(target);
