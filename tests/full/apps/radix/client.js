import { createElement } from 'react';
import { createRoot } from 'react-dom/client';
import { GameDialog } from './GameDialog.tsx';

createRoot(document.querySelector('#app')).render(createElement(GameDialog));
