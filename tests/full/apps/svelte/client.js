import 'canfield-game/lang/de';
import { hydrate, mount } from 'svelte';
import Game from './Game.svelte';

const target = document.querySelector('#app');
(target.hasChildNodes() ? hydrate : mount)(Game, { target });
