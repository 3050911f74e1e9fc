import { rankOf } from '../engine/cards.js';
import { legalMoves, play } from '../engine/moves.js';
import { isColumn, type Position, topOf } from '../engine/position.js';
import type { Change, Report } from '../game/state.js';
import type { Snapshot } from '../game/snapshot.js';
import type { Words } from '../lang/words.js';
import { describeBuilding, describeGestures } from './rule-texts.js';

/** Each is also the key of its text, and the name under which it is stored as seen. */
export type Tip = 'tipBase' | 'tipReserve' | 'tipWrap' | 'tipRedeal';

/** The lines of a tip. The first one, at the deal, tells a newcomer all that the first move needs. */
export function describeTip(words: Words, tip: Tip, { state: { position }, settings }: Snapshot): string[] {
  const text = words.text(tip, { rank: words.rank(position.base) });
  if (tip !== 'tipBase') return [text];
  return [text, describeBuilding(words, position.rules, settings), describeGestures(words, settings)];
}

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

/** The tip that this change calls for, if the player has not had it. */
export function tipFor(change: Change, snapshot: Snapshot): Tip | undefined {
  const { state, settings, tipsSeen, origin, replay, puzzle } = snapshot;
  if (settings.controls === 'none' || replay || puzzle || state.status === 'won') return undefined;
  const isNew = (tip: Tip): boolean => !tipsSeen.includes(tip);
  if (change.kind === 'deal') return origin.deck && state.moves === 0 && isNew('tipBase') ? 'tipBase' : undefined;
  if (change.kind !== 'move' || change.cause !== 'player') return undefined;
  return MOMENTS.find(([tip, matters]) => isNew(tip) && matters(change, state.position))?.[0];
}

/** The tip at the deal counts as seen only once the player has moved. */
export function tipsToNote(reports: Report[], showing: Tip | undefined, { tipsSeen }: Snapshot): Tip[] {
  const hasMoved = reports.some(
    (report) => report.type === 'change' && report.kind === 'move' && report.cause === 'player',
  );
  const shown: Tip[] = showing ? ['tipBase', showing] : ['tipBase'];
  return hasMoved ? shown.filter((tip) => !tipsSeen.includes(tip)) : [];
}
