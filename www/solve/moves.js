// Moves in words, for someone who makes them with their own cards.
import { formatMoves, playPartial } from '../engine.js';
import { faceOf, isKnown, namePile } from './cards.js';

/** The words for a step, as text and cards. */
export function describeStep({ cause, cards, from, to }) {
  if (to === 'stock') return ['Turn the waste over'];
  if (from === 'stock') return isKnown(cards.at(-1)) ? ['Draw to reach ', faceOf(cards.at(-1))] : ['Draw'];
  const card = faceOf(cards[0]);
  if (cause === 'refill') return [card, ` from the reserve fills ${namePile(to)}`];
  const target = to.startsWith('foundation') ? 'its foundation' : namePile(to);
  if (cause === 'auto-play') return [card, ` goes to ${target} by itself`];
  const source = from.startsWith('column') ? namePile(from) : `the ${from}`;
  return [card, `${cards.length > 1 ? ' and the cards on it' : ''} from ${source} to ${target}`];
}

export const describeSteps = (steps) =>
  steps.flatMap((step, index) => {
    const [first, ...rest] = describeStep(step);
    if (!index) return [first, ...rest];
    return steps[index - 1].to === 'waste' ? [', which', ...rest] : ['; ', first, ...rest];
  });

/** A row for each play, and one for each row of draws, with the position before it and the mark that shows it. */
export function rowsOf(start, moves) {
  const rows = [];
  let position = start;
  let draws = 0;
  for (const move of moves) {
    const { position: after, steps } = playPartial(position, [move]);
    const [{ from, cards }, ...setOff] = steps;
    draws = from === 'stock' ? draws + 1 : 0;
    const row = { position, mark: move.type === 'draw' ? 'stock' : formatMoves([move]), words: describeSteps(steps) };
    if (draws > 1) {
      row.position = rows.pop().position;
      row.words[0] = `Draw ${draws === 2 ? 'twice' : `${draws} times`}${isKnown(cards.at(-1)) ? ' to reach ' : ''}`;
    }
    if (setOff.length) draws = 0;
    rows.push(row);
    position = after;
  }
  return rows;
}
