import { createSSRApp } from 'vue';
import { renderToString } from 'vue/server-renderer';
import Game from './Game.vue';

console.log(await renderToString(createSSRApp(Game)));
