import {
  BOTTOMS,
  type Board,
  COLUMNS,
  DRAW_MOVE,
  EMPTY_COLUMNS,
  HOME,
  TALON,
  TO_EMPTY,
  TO_HOME,
  WASTE_SIZE,
  cardAbove,
  cardOf,
  copy,
  draw,
  drawsOf,
  encode,
  fits,
  has,
  isClear,
  placeOf,
  reserveTop,
  settle,
  shift,
  stacked,
  tops,
  wanted,
  wasteTop,
} from './board.js';

/**
 * A plan is a line read loosely, so that it survives small changes: each of its moves draws until its card turns up,
 * takes the twin of a parent that is not free, and is passed over if it cannot be made.
 */
type Plan = number[];

const NOTHING = -1;
const TRIALS_PER_SLICE = 128;

const withoutDraws = (move: number): number => move % DRAW_MOVE;

/** The single draw or play that a planned move needs next. */
function nextStep(board: Board, move: number): number {
  const card = cardOf(move);
  const side = card >> 5;
  let to = placeOf(move);
  if (has(board, HOME, card)) return NOTHING;
  if (drawsOf(move)) return DRAW_MOVE;
  if (to === TO_HOME) {
    if (!(wanted(board, side) & (1 << card))) return NOTHING;
    if (board[COLUMNS + side] & ~tops(board, side) & (1 << card)) {
      const above = cardAbove(board, card);
      return fits(board, above, side ^ 1) ? encode(above, side ^ 1, 0) : NOTHING;
    }
  } else if (to === TO_EMPTY) {
    if (!board[EMPTY_COLUMNS] || has(board, BOTTOMS, card)) return NOTHING;
  } else if (!fits(board, card, to) && (stacked(board, side) & (1 << card) || !fits(board, card, (to ^= 1)))) {
    return NOTHING;
  }
  if (has(board, COLUMNS, card) || card === reserveTop(board) || card === wasteTop(board)) return encode(card, to, 0);
  return has(board, TALON, card) ? DRAW_MOVE : NOTHING;
}

function make(board: Board, step: number): boolean {
  if (step !== DRAW_MOVE) shift(board, cardOf(step), placeOf(step));
  else if (!draw(board)) return false;
  settle(board);
  return true;
}

/** Plays a plan out and counts its steps: Infinity if it does not win within `limit`. */
function length(board: Board, plan: Plan, limit: number): number {
  let count = 0;
  for (let move of plan) {
    for (let step, redeals = 0; (step = nextStep(board, move)) !== NOTHING;) {
      if (++count > limit || !make(board, step)) return Infinity;
      if (step !== DRAW_MOVE) {
        if (cardOf(step) === cardOf(move)) break;
      } else if (!board[WASTE_SIZE] && ++redeals > 2) return Infinity;
      else if (drawsOf(move)) move -= DRAW_MOVE;
    }
    if (placeOf(move) === TO_HOME && !has(board, HOME, cardOf(move))) return Infinity;
  }
  return isClear(board) ? count : Infinity;
}

/** The plans worth trying in place of this one, each with whether it is preferred when just as long. */
function* variations(board: Board, plan: Plan, drawing: boolean): Generator<[Plan, boolean]> {
  const [first, ...rest] = plan;
  if (!drawing) {
    if (placeOf(first) !== TO_HOME) yield [rest, true];
    if (placeOf(first) < TO_EMPTY) yield [[first ^ encode(0, 1, 0), ...rest], false];
    if (drawsOf(first)) yield [[withoutDraws(first), ...rest], true];
  }
  for (let index = 1; index < plan.length; index++) {
    const move = withoutDraws(plan[index]);
    if (drawing && cardOf(move) !== wasteTop(board)) continue;
    const step = nextStep(board, move);
    if (step === NOTHING || step === DRAW_MOVE || cardOf(step) !== cardOf(move)) continue;
    yield [[move, ...plan.slice(0, index), ...plan.slice(index + 1)], placeOf(move) === TO_HOME];
  }
}

/**
 * Shortens a winning line and spells it out as single draws and plays. Before each step it tries leaving the next move
 * out, and making a later one now, and keeps whatever wins soonest. It goes over the line until nothing is gained.
 */
export function* tidy(start: Board, plan: Plan): Generator<void, number[]> {
  const board = start.slice();
  const trial = start.slice();
  let trials = 0;
  for (let steps: number[] = [], limit = Infinity; ; limit = steps.length) {
    const done: Plan = [];
    copy(start, board);
    copy(start, trial);
    let left = length(trial, plan, limit);
    if (left === Infinity) return steps;
    const before = left;
    steps = [];
    let draws = 0;
    while (left) {
      if (nextStep(board, plan[0]) === NOTHING) {
        const skipped = plan.shift()!;
        if (draws) done.push(skipped);
        draws = 0;
        continue;
      }
      let best = plan;
      const was = left;
      for (const [variation, preferred] of variations(board, plan, draws > 0)) {
        if (++trials % TRIALS_PER_SLICE === 0) yield;
        copy(board, trial);
        const count = length(trial, variation, preferred && best === plan ? left : left - 1);
        if (count <= left) [best, left] = [variation, count];
      }
      const dropped = best.length < plan.length;
      plan = best;
      if (dropped || left < was) continue;
      const step = nextStep(board, plan[0]);
      const fromTalon = has(board, TALON, cardOf(step));
      make(board, step);
      steps.push(step);
      left--;
      if (step === DRAW_MOVE) {
        draws++;
        if (drawsOf(plan[0])) plan[0] -= DRAW_MOVE;
      } else {
        done.push(step + (fromTalon ? 0 : draws * DRAW_MOVE));
        draws = 0;
        if (cardOf(step) === cardOf(plan[0])) plan.shift();
      }
    }
    if (steps.length === before) return steps;
    plan = [...done, ...plan];
  }
}
