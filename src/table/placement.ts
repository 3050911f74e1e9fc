import type { Card } from '../engine/cards.js';
import { cardsIn, isColumn, isFoundation, type Pile, PILES, type Position } from '../engine/position.js';
import { type Box, type Layout, type Point, READABLE_COLUMN } from './layout.js';

export interface Placement extends Point {
  pile: Pile;
  /** Its place in the pile, the bottom card being 0. */
  level: number;
  faceUp: boolean;
  /** Wholly hidden by the cards on it. */
  buried: boolean;
  /** How much its index must shrink to fit the strip that shows: 1 is not at all. */
  squeeze: number;
}

export type Placements = Map<Card, Placement>;

/** In card widths: the strip that a full-size index needs, and the strip that a short column shows. */
const INDEX_STRIP = 0.3;
const LOOSE_STRIP = 0.33;
/** The stock and the reserve look as thick as they are, by one edge for so many cards. */
const CARDS_PER_EDGE = 5;

/** How many of the waste's cards show. */
export const fannedCount = ({ waste, rules }: Position): number => Math.min(waste.length, rules.draw);

/** The strip that shows of each covered card. A very long column folds, except at its ends and round `focus`. */
function strips(cards: Card[], room: number, loose: number, focus?: Card): number[] {
  const covered = cards.slice(0, -1);
  const even = Math.min(loose, room / covered.length);
  if (cards.length <= READABLE_COLUMN) return covered.map(() => even);
  const focused = cards.indexOf(focus!);
  const isOpen = covered.map(
    (_, level) => level < 2 || level >= covered.length - 4 || (focused >= 0 && Math.abs(level - focused) <= 2),
  );
  const openCount = isOpen.filter(Boolean).length;
  const open = Math.min(loose, room / (READABLE_COLUMN - 1));
  const folded = Math.min(loose, (room - open * openCount) / (covered.length - openCount));
  return isOpen.map((each) => (each ? open : folded));
}

/** Where all 52 cards lie. */
export function placeCards(layout: Layout, position: Position, focus?: Card): Placements {
  const placements: Placements = new Map();
  const { width, height } = layout.card;
  for (const pile of PILES) {
    const cards = cardsIn(position, pile);
    const origin = layout.piles[pile];
    const shown = isColumn(pile) ? strips(cards, layout.floor - origin.y - height, width * LOOSE_STRIP, focus) : [];
    let down = 0;
    cards.forEach((card, level) => {
      const above = cards.length - 1 - level;
      const placement = { ...origin, pile, level, faceUp: true, buried: above > 0, squeeze: 1 };
      if (isColumn(pile)) {
        placement.y += Math.round(down);
        placement.buried = false;
        placement.squeeze = Math.max(0.5, Math.min(1, (shown[level] ?? width) / (width * INDEX_STRIP)));
        down += shown[level];
      } else if (pile === 'waste') {
        const fanned = Math.max(0, fannedCount(position) - 1 - above);
        placement.x += fanned * layout.fan.x;
        placement.y += fanned * layout.fan.y;
        placement.buried = above >= fannedCount(position);
      } else if (!isFoundation(pile)) {
        const lift = (Math.ceil(level / CARDS_PER_EDGE) * width) / 130;
        placement.x -= lift;
        placement.y -= lift / 2;
        placement.faceUp = pile === 'reserve' && !above;
        placement.buried &&= level % CARDS_PER_EDGE > 0;
      }
      placements.set(card, placement);
    });
  }
  return placements;
}

/** The table as it is shown: a position, laid out. */
export interface Scene {
  layout: Layout;
  position: Position;
  placements: Placements;
}

/** The box round a pile, or round its cards from `from` to the top. */
export function boxOf({ layout, position, placements }: Scene, pile: Pile, from?: Card): Box {
  const cards = cardsIn(position, pile);
  const last = placements.get(cards.at(-1)!) ?? layout.piles[pile];
  const first = placements.get(from!) ?? (pile === 'waste' || isColumn(pile) ? layout.piles[pile] : last);
  const { width, height } = layout.card;
  return { x: first.x, y: first.y, width: last.x - first.x + width, height: last.y - first.y + height };
}
