// Which cards are seen to move, when, and in what order they lie meanwhile.
import { settle } from '../../engine/automatic.js';
import { type Card, ORDERED_DECK } from '../../engine/cards.js';
import { layOut } from '../../engine/deal.js';
import {
  applyStep,
  cardsIn,
  COLUMNS,
  FOUNDATIONS,
  isFoundation,
  type Pile,
  PILES,
  type Position,
  type Step,
  withPiles,
} from '../../engine/position.js';
import type { Rules } from '../../engine/rules.js';
import type { Change } from '../../game/screen.js';
import type { Snapshot } from '../../game/snapshot.js';
import { deckOf } from '../../journal/attempt.js';
import { placeCards, type Placement, type Placements, type Scene } from './placement.js';

/** How the table came to be as it is. */
export interface Story {
  from: Position;
  steps: Step[];
}

export interface News {
  story?: Story;
  isDeal: boolean;
  isWin: boolean;
}

/** One stretch of a card's way: at `startMs` it sets off for `to`. */
export interface Leg {
  startMs: number;
  to: Placement;
}

/** A moment at which cards leave their piles, and must be raised above the others. */
export interface Lift {
  startMs: number;
  cards: Card[];
  /** Where all the cards are bound from then on. */
  placements: Placements;
}

export interface Motion {
  /** The way of each card that is seen to move or to turn. */
  flights: Map<Card, Leg[]>;
  /** The first is at once. */
  lifts: Lift[];
  durationMs: number;
}

/** Each card's `z-index`. */
export type Heights = Partial<Record<Card, number>>;

export const GLIDE_MS = 280;
/** From one step to the next: slow enough for the eye to follow each card, unless there are very many. */
const STEP_MS = 240;
const DEALING_STEP_MS = 90;
const LONGEST_STORY_MS = 3600;
/** Between the cards that leave the stock together. */
const STAGGER_MS = 45;

/** The deal, pile by pile from a full stock, with the automatic moves that follow it. */
export function dealStory(deck: Card[], rules: Rules): Story {
  const dealt = layOut(deck, rules);
  const steps = (['reserve', ...FOUNDATIONS, ...COLUMNS] as const)
    .map((to): Step => ({ cause: 'player', cards: cardsIn(dealt, to), from: 'stock', to }))
    .filter(({ cards }) => cards.length);
  const stock = [...dealt.stock, ...steps.flatMap(({ cards }) => cards).reverse()];
  const piles = PILES.map((pile) => (pile === 'stock' ? stock : []));
  return { from: withPiles(dealt, piles), steps: [...steps, ...settle(dealt).steps] };
}

const isDealing = ({ from, to }: Step): boolean => from === 'stock' && to !== 'waste';

export const differ = (a: Placement, b: Placement): boolean => a.x !== b.x || a.y !== b.y || a.faceUp !== b.faceUp;

/** Where the cards are bound from a certain time on, and the step that sends them. */
interface Beat {
  startMs: number;
  placements: Placements;
  step?: Step;
}

function beatsOf(scene: Scene, story?: Story): Beat[] {
  if (!story?.steps.length) return [{ startMs: 0, placements: scene.placements }];
  const { from, steps } = story;
  const pace = Math.min(STEP_MS, LONGEST_STORY_MS / steps.length);
  let [position, startMs] = [from, 0];
  return steps.map((step, index) => {
    if (index > 0) startMs += isDealing(step) ? DEALING_STEP_MS : pace;
    position = applyStep(position, step);
    const placements = index === steps.length - 1 ? scene.placements : placeCards(scene.layout, position);
    return { startMs, placements, step };
  });
}

/** Plans how the cards get from where they are to their places in the scene. `dropped` are let go from a drag. */
export function planMotion(start: Placements, scene: Scene, story?: Story, dropped: Card[] = []): Motion {
  const flights = new Map<Card, Leg[]>();
  const lifts: Lift[] = [{ startMs: 0, cards: dropped, placements: start }];
  let before = start;
  for (const { startMs, placements, step } of beatsOf(scene, story)) {
    const staggered = step?.from === 'stock' ? step.cards.filter((card) => !placements[card].buried) : [];
    for (const card of ORDERED_DECK.filter((each) => differ(before[each], placements[each]))) {
      const legs = flights.get(card) ?? [];
      const ownStartMs = startMs + Math.max(0, staggered.indexOf(card)) * STAGGER_MS;
      flights.set(card, [...legs, { startMs: Math.max(ownStartMs, legs.at(-1)?.startMs ?? 0), to: placements[card] }]);
    }
    const cards = step?.cards ?? ORDERED_DECK.filter((card) => before[card].pile !== placements[card].pile);
    // Cards that wait face down in the stock look alike in any order, so a whole deal is lifted at once.
    const isAtOnce = !startMs || (step && isDealing(step));
    if (isAtOnce) lifts[0] = { startMs: 0, cards: [...lifts[0].cards, ...cards], placements };
    else lifts.push({ startMs, cards, placements });
    before = placements;
  }
  for (const [card, legs] of flights) {
    // A buried face is drawn, and so must not be in its new pile before the cards that cover it.
    const isUnseen = ({ to }: Leg): boolean => to.buried && (!to.faceUp || to.pile === start[card].pile);
    if (start[card].buried && legs.every(isUnseen)) flights.delete(card);
  }
  const durationMs = Math.max(0, ...[...flights.values()].flat().map(({ startMs }) => startMs + GLIDE_MS));
  return { flights, lifts, durationMs };
}

/** When each card that goes home gets there, the earliest first. */
export function landingsIn({ flights }: Motion, start: Placements): number[] {
  const goingHome = [...flights].filter(([card]) => !isFoundation(start[card].pile));
  const lastLegs = goingHome.flatMap(([, legs]) => legs.find(({ to }) => isFoundation(to.pile)) ?? []);
  return lastLegs.map(({ startMs }) => startMs + GLIDE_MS).sort((a, b) => a - b);
}

/** Puts the lifted cards above all others, the first highest, and keeps each pile in order. No card comes down. */
export function restack(before: Heights, { cards, placements }: Omit<Lift, 'startMs'>): Heights {
  const top = Math.max(ORDERED_DECK.length, ...Object.values(before)) + cards.length;
  const heights: Heights = {};
  const beneath: Partial<Record<Pile, number>> = {};
  for (const card of [...ORDERED_DECK].sort((a, b) => placements[a].level - placements[b].level)) {
    const { pile } = placements[card];
    const own = cards.includes(card) ? top - cards.indexOf(card) : (before[card] ?? 0);
    heights[card] = Math.max(own, (beneath[pile] ?? 0) + 1);
    beneath[pile] = heights[card];
  }
  return heights;
}

/** The last change of the game, as the eye should follow it. */
export function newsOf({ kind, cause, from, steps, isJump }: Change, { origin, state }: Snapshot): News {
  const isDeal = kind === 'deal' || (kind === 'follow' && (!from || deckOf(from.origin) !== deckOf(origin)));
  const isWin = kind !== 'deal' && kind !== 'follow' && state.status === 'won';
  if (kind === 'follow') return { isDeal, isWin };
  if (kind !== 'deal') {
    return { isDeal, isWin, story: from && { from: from.history.position, steps: isJump ? [] : steps } };
  }
  const { deck, start } = origin;
  return {
    isDeal,
    isWin,
    story: deck && cause !== 'restore' && !state.moves ? dealStory(deck, start.rules) : undefined,
  };
}
