import 'canfield-game/lang/de';
import { createElement, StrictMode } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { Game } from './Game.tsx';
import { HydratedGame } from './HydratedGame.tsx';

const target = document.querySelector('#app');
const strictly = (component) => createElement(StrictMode, null, createElement(component));
if (target.hasChildNodes()) hydrateRoot(target, strictly(HydratedGame));
else createRoot(target).render(strictly(Game));
