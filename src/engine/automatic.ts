import { foundationFor, foundationRefusal } from './building.js';
import { type Card, rankAfter, rankOf } from './cards.js';
import { applyStep, COLUMNS, type Pile, type Position, type Step, topOf } from './position.js';

/** A position, and the steps that led to it. */
export interface Played {
  position: Position;
  steps: Step[];
}

const HOMEWARD_ORDER: Pile[] = ['reserve', ...COLUMNS, 'waste'];

/** The step that takes a pile's top card home, if it can go. */
function stepHome(position: Position, from: Pile): Step | undefined {
  const card = topOf(position, from);
  if (!card || foundationRefusal(position, card)) return undefined;
  return { cause: 'auto-play', cards: [card], from, to: foundationFor(position, card) };
}

/** The top cards that could go home now, in the order that auto-play and auto finish take them. */
export const homewardSteps = (position: Position): Step[] =>
  HOMEWARD_ORDER.flatMap((from) => stepHome(position, from) ?? []);

function goesByItself({ rules, base }: Position, card: Card): boolean {
  if (rules.autoPlay === 'base') return rankOf(card) === base || rankOf(card) === rankAfter(base);
  return rules.autoPlay === 'all';
}

function nextRefill(position: Position): Step | undefined {
  if (position.rules.reserve === 'open') return undefined;
  const card = position.reserve.at(-1);
  const empty = COLUMNS.find((column) => !topOf(position, column));
  return card && empty && { cause: 'refill', cards: [card], from: 'reserve', to: empty };
}

function nextAutoPlay(position: Position): Step | undefined {
  for (const from of HOMEWARD_ORDER) {
    const card = topOf(position, from);
    const step = card && goesByItself(position, card) && stepHome(position, from);
    if (step) return step;
  }
  return undefined;
}

/** The refill or auto-play that is due, if any is. */
export const nextAutomaticStep = (position: Position): Step | undefined =>
  nextRefill(position) ?? nextAutoPlay(position);

/** Makes `first`, if given, and then automatic moves until none is due. */
export function settle(position: Position, first?: Step): Played {
  const steps: Step[] = [];
  for (let step = first ?? nextAutomaticStep(position); step; step = nextAutomaticStep(position)) {
    steps.push(step);
    position = applyStep(position, step);
  }
  return { position, steps };
}
