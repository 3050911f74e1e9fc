import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { HydratedGame } from './HydratedGame.tsx';

console.log(renderToString(createElement(HydratedGame)));
