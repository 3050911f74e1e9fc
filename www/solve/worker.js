import { analyse } from '../solver.js';

addEventListener('message', ({ data }) => postMessage(analyse(data)));
