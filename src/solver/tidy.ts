import { has, wasteTop } from './board.js';
import { type Board, cardOf, drawsOf, encode, Place, placeOf, Slot, Step } from './layout.js';
import { countSteps, makeStep, nextStep, type Plan } from './plan.js';

const TRIALS_PER_SLICE = 128;

const goesHome = (move: number): boolean => placeOf(move) === Place.Home;

/**
 * The plans worth trying in place of this one: without its first move, or with another move first, be it a later one,
 * the same card to the other parent, or the waste's top card to a column. Between two draws only that card is new.
 */
function variations(board: Board, plan: Plan, drawing: boolean): Plan[] {
  const waste = wasteTop(board);
  const plans = drawing || goesHome(plan[0]) ? [] : [plan.slice(1)];
  const parkings = waste < 0 ? [] : [encode(waste, Place.Parent), encode(waste, Place.Empty)];
  for (const planned of [...plan, plan[0] ^ encode(0, Place.OtherParent), ...parkings]) {
    const card = cardOf(planned);
    const move = encode(card, placeOf(planned));
    if (move === plan[0] || (drawing && card !== waste)) continue;
    const step = nextStep(board, move);
    if (step >= Step.Draw || cardOf(step) !== card) continue;
    const replaced = plan.findIndex((other) => cardOf(other) === card && !goesHome(other));
    plans.push([move, ...plan.filter((_, index) => index !== replaced)]);
  }
  return plans;
}

/** Spells a plan out as steps, changing to a variation whenever that wins sooner. Also gives the plan it followed. */
function* walk(start: Board, plan: Plan, left: number): Generator<void, [steps: number[], followed: Plan]> {
  const board = start.slice();
  const trial = start.slice();
  const steps: number[] = [];
  const followed: Plan = [];
  for (let draws = 0, trials = 0; left;) {
    const before = left;
    if (nextStep(board, plan[0]) === Step.None) {
      const passed = plan.shift()!;
      // Its card went home by itself, but not without those draws.
      if (draws) followed.push(passed);
      draws = 0;
      continue;
    }
    for (const variation of variations(board, plan, draws > 0)) {
      if (++trials % TRIALS_PER_SLICE === 0) yield;
      trial.set(board);
      // Other things being equal, a card goes home at the first chance.
      const count = countSteps(trial, variation, goesHome(variation[0]) && !goesHome(plan[0]) ? left : left - 1);
      if (count <= left) [plan, left] = [variation, count];
    }
    const step = nextStep(board, plan[0]);
    if (left < before || step === Step.None) continue;
    if (step === Step.Draw) {
      draws++;
      if (drawsOf(plan[0])) plan[0] -= Step.Draw;
    } else {
      followed.push(encode(cardOf(step), placeOf(step), has(board, Slot.Talon, cardOf(step)) ? 0 : draws));
      draws = 0;
      if (cardOf(step) === cardOf(plan[0])) plan.shift();
    }
    makeStep(board, step);
    steps.push(step);
    left--;
  }
  return [steps, [...followed, ...plan]];
}

/** Shortens a winning line, going over it until nothing is gained, and spells it out as single draws and plays. */
export function* tidy(start: Board, plan: Plan): Generator<void, number[]> {
  for (let steps: number[] = [], limit = Infinity; ; limit = steps.length) {
    const count = countSteps(start.slice(), plan, limit);
    if (count === Infinity) return steps;
    [steps, plan] = yield* walk(start, plan, count);
    if (steps.length === limit) return steps;
  }
}
