import { foundationFor, foundationRefusal } from './building.js';
import { type Card, rankAfter, rankOf } from './cards.js';
import { applyStep, COLUMNS, type Pile, type Position, type Step, topOf } from './position.js';

/** A position, and the steps that led to it. */
export interface Outcome {
  position: Position;
  steps: Step[];
}

const HOMEWARD_ORDER: Pile[] = ['reserve', ...COLUMNS, 'waste'];

/** The top cards that could go home now, in the order that auto-play and auto finish take them. */
export const homewardSteps = (position: Position): Step[] =>
  HOMEWARD_ORDER.flatMap((from): Step[] => {
    const card = topOf(position, from);
    if (!card || foundationRefusal(position, card)) return [];
    return [{ cause: 'auto-play', cards: [card], from, to: foundationFor(position, card) }];
  });

function goesByItself({ rules, base }: Position, card: Card): boolean {
  if (rules.autoPlay === 'base') return rankOf(card) === base || rankOf(card) === rankAfter(base);
  return rules.autoPlay === 'all';
}

/** The refill or auto-play that is due, if any is. */
export function nextAutomaticStep(position: Position): Step | undefined {
  const card = position.reserve.at(-1);
  const empty = COLUMNS.find((column) => !topOf(position, column));
  if (card && empty) return { cause: 'refill', cards: [card], from: 'reserve', to: empty };
  return homewardSteps(position).find(({ cards }) => goesByItself(position, cards[0]));
}

/** Makes `first`, if given, and then automatic moves until none is due. */
export function settle(position: Position, first?: Step): Outcome {
  const steps: Step[] = [];
  for (let step = first ?? nextAutomaticStep(position); step; step = nextAutomaticStep(position)) {
    steps.push(step);
    position = applyStep(position, step);
  }
  return { position, steps };
}
