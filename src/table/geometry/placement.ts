import type { Card } from '../../engine/cards.js';
import { cardsIn, isColumn, isFoundation, type Pile, PILES, type Position } from '../../engine/position.js';
import { fannedCount, isSpread } from '../../game/play/places.js';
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

export type Placements = Record<Card, Placement>;

/** The table as it is shown: a position, laid out. */
export interface Scene {
  layout: Layout;
  position: Position;
  placements: Placements;
}

/** The stock and the reserve look as thick as they are, by one edge for so many cards. */
const CARDS_PER_EDGE = 5;
const EDGES_PER_CARD_WIDTH = 130;
/** How many cards of a folded column stay open: at its bottom, at its top, and on each side of the one in focus. */
const STAY_OPEN = { bottom: 2, top: 4, nearFocus: 2 };

/** The strip that shows of each covered card. A very long column folds, except at its ends and round `focus`. */
function strips(cards: Card[], room: number, loose: number, focus?: Card): number[] {
  const covered = cards.slice(0, -1);
  if (cards.length <= READABLE_COLUMN) return covered.map(() => Math.min(loose, room / covered.length));
  const focused = cards.findIndex((card) => card === focus);
  const isOpen = (level: number): boolean =>
    level < STAY_OPEN.bottom ||
    level >= covered.length - STAY_OPEN.top ||
    (focused >= 0 && Math.abs(level - focused) <= STAY_OPEN.nearFocus);
  const openCount = covered.filter((_, level) => isOpen(level)).length;
  const open = Math.min(loose, room / (READABLE_COLUMN - 1));
  const folded = Math.min(loose, (room - open * openCount) / (covered.length - openCount));
  return covered.map((_, level) => (isOpen(level) ? open : folded));
}

/** The cards of a pile squared up, face up. */
const squared = ({ piles }: Layout, pile: Pile, cards: Card[]): Placement[] =>
  cards.map((_, level) => ({
    ...piles[pile],
    pile,
    level,
    faceUp: true,
    buried: level < cards.length - 1,
    squeeze: 1,
  }));

function placeColumn(layout: Layout, pile: Pile, cards: Card[], focus?: Card): Placement[] {
  const { height } = layout.card;
  const room = layout.floor - layout.piles[pile].y - height;
  const uncovered = isColumn(pile) ? Math.max(room - layout.cover, cards.length) : room;
  const shown = strips(cards, uncovered, layout.strip, focus);
  let down = 0;
  return squared(layout, pile, cards).map((placement, level) => {
    const strip = shown[level] ?? height;
    const y = placement.y + Math.round(down);
    down += strip;
    const squeeze = Math.min(1, Math.max(strip, room / (READABLE_COLUMN - 1)) / layout.index);
    return { ...placement, y, buried: false, squeeze };
  });
}

function placeWaste(layout: Layout, position: Position): Placement[] {
  const firstFanned = position.waste.length - fannedCount(position);
  return squared(layout, 'waste', position.waste).map((placement, level) => {
    const along = Math.max(0, level - firstFanned);
    const [x, y] = [placement.x + along * layout.fan.x, placement.y + along * layout.fan.y];
    return { ...placement, x, y, buried: level < firstFanned };
  });
}

function placeFaceDown(layout: Layout, pile: Pile, cards: Card[]): Placement[] {
  return squared(layout, pile, cards).map((placement, level) => {
    const isTop = !placement.buried;
    const lift = (Math.ceil(level / CARDS_PER_EDGE) * layout.card.width) / EDGES_PER_CARD_WIDTH;
    return {
      ...placement,
      x: placement.x - lift,
      y: placement.y - lift / 2,
      faceUp: pile === 'reserve' && isTop,
      buried: !isTop && level % CARDS_PER_EDGE > 0,
    };
  });
}

function placePile(layout: Layout, position: Position, pile: Pile, focus?: Card): Placement[] {
  const cards = cardsIn(position, pile);
  if (isSpread(position, pile, layout.showsReserve)) return placeColumn(layout, pile, cards, focus);
  if (isFoundation(pile)) return squared(layout, pile, cards);
  return pile === 'waste' ? placeWaste(layout, position) : placeFaceDown(layout, pile, cards);
}

/** Where all 52 cards lie. */
export function placeCards(layout: Layout, position: Position, focus?: Card): Placements {
  const entries = PILES.flatMap((pile) => {
    const cards = cardsIn(position, pile);
    return placePile(layout, position, pile, focus).map((placement, level) => [cards[level], placement]);
  });
  return Object.fromEntries(entries) as Placements;
}

/** The box round a pile, or round its cards from `from` to the top. */
export function boxOf({ layout, position, placements }: Scene, pile: Pile, from?: Card): Box {
  const top = cardsIn(position, pile).at(-1);
  const last = top ? placements[top] : layout.piles[pile];
  const bottom = pile === 'waste' || isSpread(position, pile, layout.showsReserve) ? layout.piles[pile] : last;
  const first = from ? placements[from] : bottom;
  const { width, height } = layout.card;
  return { x: first.x, y: first.y, width: last.x - first.x + width, height: last.y - first.y + height };
}

/** The part of a card that no other covers. */
export function stripOf({ layout, position, placements }: Scene, card: Card): Box {
  const { x, y, pile, level } = placements[card];
  const cover = cardsIn(position, pile).at(level + 1);
  const next = cover ? placements[cover] : { x, y };
  return { x, y, width: next.x - x || layout.card.width, height: next.y - y || layout.card.height };
}
