// A rosette on a trellis, in a few paths. Gradients could draw it too, but cost several times as much to style and paint.
import { shape } from './path.js';

const [WIDTH, HEIGHT] = [84, 124];
const MESH = 14;
const PETALS = 8;

const circle = (radius: number, x: number = 0, y: number = 0): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 0 0 ${2 * radius} 0a${radius} ${radius} 0 0 0 ${-2 * radius} 0`;

const TRELLIS = Array.from({ length: 13 }, (_, line) => {
  const x = (line - 6) * MESH;
  return `M${x - 43} -62l86 124M${x + 43} -62l-86 124`;
}).join('');

const ROSETTE = Array.from({ length: PETALS }, (_, petal) => {
  const angle = (2 * Math.PI * petal) / PETALS;
  return circle(12.4, 12.9 * Math.cos(angle), 12.9 * Math.sin(angle));
}).join('');

/** Draws the pattern into a card's `.back`, unless it is there. Most backs are never seen, and stay empty. */
export function drawBack(back?: Element | null): void {
  if (!back || back.firstChild) return;
  const layers = {
    trellis: TRELLIS,
    medallion: circle(29),
    rosette: ROSETTE,
    boss: circle(3),
    keyline: `M${-WIDTH / 2} ${-HEIGHT / 2}h${WIDTH}v${HEIGHT}h${-WIDTH}z`,
  };
  const paths = Object.entries(layers).map(([name, d]) => shape('path', { class: name, d }));
  back.append(shape('svg', { viewBox: `${-WIDTH / 2} ${-HEIGHT / 2} ${WIDTH} ${HEIGHT}` }, ...paths));
}
