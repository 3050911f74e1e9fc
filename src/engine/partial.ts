// A position of which some cards are unknown. The rules are played on stand-ins, which no result may depend on.
import { isList, isObject } from '../base/checks.js';
import { CanfieldError, quote } from '../base/errors.js';
import { nextAutomaticStep, settle } from './automatic.js';
import { type Card, isKnown, type MaybeCard, ORDERED_DECK, UNKNOWN } from './cards.js';
import { type Move, play } from './moves.js';
import { applyStep, type Position, type Step } from './position.js';
import { validateTable } from './validate.js';

/** A position in which `'?'` is a card that is not known. An automatic move may still be due in it. */
export interface PartialPosition extends Omit<Position, 'reserve' | 'stock' | 'waste'> {
  reserve: (Card | '?')[];
  stock: (Card | '?')[];
  waste: (Card | '?')[];
}

/** A draw may turn cards that are not known. */
export interface PartialStep extends Omit<Step, 'cards'> {
  cards: (Card | '?')[];
}

const HIDING = ['reserve', 'stock', 'waste'] as const;

/** The cards that lie somewhere among the unknown ones. */
export function unnamedIn({ reserve, stock, waste, foundations, columns }: PartialPosition): Card[] {
  const named = [reserve, stock, waste, foundations, columns].flat(2);
  return ORDERED_DECK.filter((card) => !named.includes(card));
}

/** One way in which the cards might lie. */
export function withStandIns(partial: PartialPosition, order: Card[] = unnamedIn(partial)): Position {
  const left = [...order];
  const [reserve, stock, waste] = HIDING.map((pile) =>
    partial[pile].flatMap((card) => (card === UNKNOWN ? left.splice(0, 1) : [card])),
  );
  return { ...partial, reserve, stock, waste };
}

const hide = (cards: Card[], unnamed: Card[]): MaybeCard[] =>
  cards.map((card) => (unnamed.includes(card) ? UNKNOWN : card));

/** The opposite of `withStandIns`. */
export function withUnknown(position: Position, unnamed: Card[]): PartialPosition {
  const [reserve, stock, waste] = HIDING.map((pile) => hide(position[pile], unnamed));
  return { ...position, reserve, stock, waste };
}

/** The pile on which an unknown card has turned up, if one has. Play cannot go on until it is named. */
export function pileToName({ rules, reserve, waste }: PartialPosition): 'reserve' | 'waste' | undefined {
  if (reserve.slice(rules.reserve === 'open' ? 0 : -1).includes(UNKNOWN)) return 'reserve';
  return waste.at(-1) === UNKNOWN ? 'waste' : undefined;
}

/** Returns a copy of the data if it is a partial position: 52 cards, known or not, in lawful piles. */
export function validatePartial(data: unknown): PartialPosition {
  if (!isObject(data) || !HIDING.every((pile) => isList(data[pile]))) {
    throw new CanfieldError(`Not a valid position: it needs a reserve, a stock and a waste, and is ${quote(data)}.`);
  }
  const partial = data as unknown as PartialPosition;
  const unnamed = unnamedIn(partial);
  const position = validateTable(withStandIns(partial, unnamed));
  const unknown = HIDING.flatMap((pile) => partial[pile]).filter((card) => !isKnown(card));
  if (unknown.length > unnamed.length) throw new CanfieldError('Not a valid position: it has more than 52 cards.');
  return withUnknown(position, unnamed);
}

/** `playPartial` for a position known to be valid. It leaves out the moves that follow an unknown card. */
export function playUntilUnknown(
  start: PartialPosition,
  moves: Move[],
): { position: PartialPosition; steps: PartialStep[]; made: number } {
  const unnamed = unnamedIn(start);
  const steps: PartialStep[] = [];
  let position = withStandIns(start, unnamed);
  let made = 0;
  const nextMove = (): Step | undefined => {
    if (made === moves.length) return undefined;
    const result = play(position, moves[made++]);
    if (!result.ok) throw new CanfieldError(`Move ${made} is refused (${result.reason}).`);
    return result.steps[0];
  };
  while (!pileToName(withUnknown(position, unnamed))) {
    const step = nextAutomaticStep(position) ?? nextMove();
    if (!step) break;
    steps.push({ ...step, cards: hide(step.cards, unnamed) });
    position = applyStep(position, step);
  }
  return { position: withUnknown(position, unnamed), steps, made };
}

/**
 * Makes the automatic moves that are due, and then `moves`. It stops at once when an unknown card turns up, and
 * `toName` is then its pile: put the real card in its place to go on. It throws at a move that cannot be made.
 */
export function playPartial(
  position: PartialPosition,
  moves: Move[] = [],
): { position: PartialPosition; steps: PartialStep[]; toName: 'reserve' | 'waste' | null } {
  if (!isList(moves)) throw new CanfieldError(`The moves must be a list, not ${quote(moves)}.`);
  const { made, ...played } = playUntilUnknown(validatePartial(position), moves);
  const toName = pileToName(played.position) ?? null;
  if (made < moves.length) {
    throw new CanfieldError(`Move ${made + 1} must wait until the card that shows in the ${toName} is named.`);
  }
  return { ...played, toName };
}

/** One way in which the cards might lie, ready to be played. */
export const arrangePartial = (partial: PartialPosition, order?: Card[]): Position =>
  settle(withStandIns(partial, order)).position;
