// A beginner who makes every play in sight, in no special order, and draws when there is none. Habits change that.
// It is made for the standard rules, in draw 3 or draw 1, and never takes a move back.

import type { Card } from '../../src/engine/cards.js';
import { playLegal } from '../../src/engine/moves.js';
import { isWon, type Position } from '../../src/engine/position.js';
import { type Chance, chancesInWaste, chancesOnTable } from './chances.js';
import type { Habit, Taken } from './habits.js';

/** What the player keeps in mind during one pass through the stock. */
interface Pass {
  taken: Taken;
  isFruitful: boolean;
  /** The pass before brought nothing, so the next play is made even if a habit would put it off. */
  isLastResort: boolean;
  /** For a player who starts from the last card: the last seen in this pass, and the one seen in the pass before. */
  lastPassedOver?: Card;
  startAt?: Card;
}

const FRESH_PASS: Readonly<Pass> = { taken: { inPass: 0, sinceDraw: 0 }, isFruitful: false, isLastResort: false };

/** None when it is time to give up, which is after three passes in a row with no play at the latest. */
function passAfter({ isFruitful, isLastResort, lastPassedOver, startAt }: Pass): Pass | undefined {
  if (isFruitful) return { ...FRESH_PASS };
  if (isLastResort) return undefined;
  return lastPassedOver && !startAt
    ? { ...FRESH_PASS, startAt: lastPassedOver }
    : { ...FRESH_PASS, isLastResort: true };
}

const countUndealt = ({ stock, waste }: Position): number => stock.length + waste.length;

function take(position: Position, { card, to, uncovering }: Chance): Position {
  const uncovered = uncovering ? playLegal(position, uncovering).position : position;
  const wentByItself = uncovering && uncovered.foundations.some((cards) => cards.includes(card));
  return wentByItself ? uncovered : playLegal(uncovered, { type: 'play', card, to }).position;
}

function allowedBy(habits: Habit[], chances: Chance[], position: Position, pass: Pass): Chance[] {
  return chances.filter((chance) =>
    habits.every(
      (habit) => !habit.overlooks?.(chance) && (pass.isLastResort || !habit.putsOff?.(chance, position, pass.taken)),
    ),
  );
}

function favourite(habits: Habit[], chances: Chance[], whims: Card[]): Chance {
  let best = chances;
  for (const { prefers } of habits) {
    if (prefers && best.some(prefers)) best = best.filter(prefers);
  }
  return best.toSorted((one, other) => whims.indexOf(one.card) - whims.indexOf(other.card))[0];
}

/**
 * Whether the player wins the deal. Of plays that its habits rank alike, it makes the one whose card comes first in
 * `whims`: a shuffled deck, so that the choice is random, but the same with and without a habit.
 */
export function winsWith(habits: Habit[], start: Position, whims: Card[]): boolean {
  const startsFromLast = habits.some((habit) => habit.startsFromLast);
  let position = start;
  let onTable = chancesOnTable(start);
  let pass: Pass | undefined = { ...FRESH_PASS };
  while (!isWon(position)) {
    let inWaste = allowedBy(habits, chancesInWaste(position), position, pass);
    const isLooking = startsFromLast && !pass.isLastResort && !(pass.startAt && pass.taken.inPass);
    if (isLooking && inWaste.length && inWaste[0].card !== pass.startAt) {
      pass.lastPassedOver = inWaste[0].card;
      inWaste = [];
    }
    const chances = [...allowedBy(habits, onTable, position, pass), ...inWaste];
    const before = position;
    if (chances.length) {
      position = take(position, favourite(habits, chances, whims));
    } else {
      if (!position.stock.length) pass = passAfter(pass);
      if (countUndealt(position)) position = playLegal(position, { type: 'draw' }).position;
    }
    // A draw, too, can take a card from the waste, which goes home by itself.
    const count = countUndealt(before) - countUndealt(position);
    if (!pass) break;
    pass.taken = { inPass: pass.taken.inPass + count, sinceDraw: (chances.length ? pass.taken.sinceDraw : 0) + count };
    if (chances.length || count) {
      pass = { ...pass, isFruitful: true, isLastResort: false };
      onTable = chancesOnTable(position);
    }
  }
  return isWon(position);
}
