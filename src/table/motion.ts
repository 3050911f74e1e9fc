import { settle } from '../engine/automatic.js';
import { type Card, ORDERED_DECK } from '../engine/cards.js';
import { layOut } from '../engine/deal.js';
import { applyStep, pileOf, PILES, type Position, type Step, withPiles } from '../engine/position.js';
import type { Rules } from '../engine/rules.js';
import { type Placement, placeCards, type Placements, type Scene } from './placement.js';

/** How the table came to be as it is. */
export interface Story {
  from: Position;
  steps: Step[];
}

/** One stretch of a card's way: at `startMs` it sets off for `to`. */
export interface Leg {
  startMs: number;
  to: Placement;
}

export const GLIDE_MS = 280;
/** From one step to the next: slow enough for the eye to follow each card, unless there are very many. */
const STEP_MS = 240;
const DEALING_STEP_MS = 32;
const LONGEST_STORY_MS = 3600;
const DRAW_STAGGER_MS = 45;

/** The deal, card by card from a full stock, with the automatic moves that follow it. */
export function dealStory(deck: Card[], rules: Rules): Story {
  const dealt = layOut(deck, rules);
  const laidOut = deck.filter((card) => !dealt.stock.includes(card));
  const piles = PILES.map((pile) => (pile === 'stock' ? [...dealt.stock, ...[...laidOut].reverse()] : []));
  const steps = laidOut.map((card): Step => ({
    cause: 'player',
    cards: [card],
    from: 'stock',
    to: pileOf(dealt, card),
  }));
  return { from: withPiles(dealt, piles), steps: [...steps, ...settle(dealt).steps] };
}

const isDealing = ({ from, to }: Step): boolean => from === 'stock' && to !== 'waste';

const differ = (a: Placement, b: Placement): boolean => a.x !== b.x || a.y !== b.y || a.faceUp !== b.faceUp;

/** The position after each step of a story, and when that step begins. */
export function timeline({ from, steps }: Story): { position: Position; step: Step; startMs: number }[] {
  const pace = Math.min(STEP_MS, LONGEST_STORY_MS / steps.length);
  let [position, startMs] = [from, 0];
  return steps.map((step, index) => {
    if (index > 0) startMs += isDealing(step) ? DEALING_STEP_MS : pace;
    position = applyStep(position, step);
    return { position, step, startMs };
  });
}

/** The legs that take each card from where it is to its place in the scene. Cards that stay put are left out. */
export function planMotion(start: Placements, scene: Scene, story?: Story): Map<Card, Leg[]> {
  const plan = new Map<Card, Leg[]>();
  const goTo = (placements: Placements, startMs: number, drawn: Card[] = []): void => {
    for (const card of ORDERED_DECK) {
      const to = placements[card];
      const legs = plan.get(card) ?? [];
      if (!differ(legs.at(-1)?.to ?? start[card], to)) continue;
      const staggered = startMs + Math.max(0, drawn.indexOf(card)) * DRAW_STAGGER_MS;
      plan.set(card, [...legs, { startMs: Math.max(staggered, legs.at(-1)?.startMs ?? 0), to }]);
    }
  };
  const moments = story ? timeline(story) : [];
  for (const [index, { position, step, startMs }] of moments.entries()) {
    const placements = index === moments.length - 1 ? scene.placements : placeCards(scene.layout, position);
    goTo(placements, startMs, step.to === 'waste' ? step.cards : []);
  }
  if (!moments.length) goTo(scene.placements, 0);
  return plan;
}
