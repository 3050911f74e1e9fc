import { rankOf } from '../../engine/cards.js';
import { legalMoves, play } from '../../engine/moves.js';
import { isColumn, isWon, type Position, topOf } from '../../engine/position.js';
import { only } from '../../journal/entries.js';
import { puzzleOf } from '../play/puzzle.js';
import { type Change, withScreen } from '../screen.js';
import { type Dealt, remember, settingsOf } from '../state.js';

/** Each is also the key of its text, and the name under which it is stored as seen. */
export type Tip = 'tipBase' | 'tipReserve' | 'tipWrap' | 'tipRedeal';

function kingFitsOnAce(position: Position): boolean {
  return legalMoves(position).some((move) => {
    if (move.type === 'draw' || rankOf(move.card) !== 'K' || !isColumn(move.to)) return false;
    return topOf(position, move.to) !== undefined;
  });
}

/** The moment at which each tip first matters, after a move of the player's. */
const MOMENTS: [Tip, (change: Change, position: Position) => boolean][] = [
  ['tipReserve', ({ steps }) => steps.some(({ cause }) => cause === 'refill')],
  ['tipRedeal', (_, position) => position.stock.length === 0 && play(position, { type: 'draw' }).ok],
  ['tipWrap', (_, position) => kingFitsOnAce(position)],
];

/** Shows the tip that this change calls for, if the player has not had it. The first is seen only once they move. */
export function giveTip(state: Dealt, change: Change): Dealt {
  const { game } = state.table;
  const { position, cursor } = game.history;
  const isNew = (tip: Tip): boolean => !only('tip', state.player).some(({ name }) => name === tip);
  const hasMoved = change.kind === 'move' && change.cause === 'player';
  const isDeal = change.kind === 'deal' && game.origin.deck !== undefined && cursor === 0;
  const isPlain = settingsOf(state).controls !== 'none' && state.mode.type !== 'watching' && !puzzleOf(state);
  const due = MOMENTS.filter(([tip, matters]) => hasMoved && isNew(tip) && matters(change, position)).map(
    ([tip]) => tip,
  );
  const tip = isPlain && !isWon(position) ? (isDeal ? (['tipBase'] as const).filter(isNew) : due).at(0) : undefined;
  const seen = hasMoved ? (['tipBase', tip] as const).flatMap((name) => (name && isNew(name) ? name : [])) : [];
  return remember(
    withScreen(state, { tip }),
    seen.map((name) => ({ kind: 'tip', name })),
  );
}
