import { attributeOf } from './settings.js';

/** The address of this page that opens a `deal`, a `position` to play on from, or a `replay`. */
export function linkTo(opening, { seed, position, score }, save) {
  const rules = Object.entries(position.rules).map(([name, value]) => [attributeOf(name), value]);
  // A game with no seed can be passed on only as a save.
  const query = new URLSearchParams(opening === 'deal' && seed !== null ? [['seed', seed], ...rules] : { game: save });
  if (score !== null) query.set('scoring', 'casino');
  if (opening === 'replay') query.set('replay', '');
  return new URL(`?${query}`, location.href).href;
}
