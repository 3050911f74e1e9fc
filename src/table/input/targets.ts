import { destinationsOf } from '../../coach/hints/useful-moves.js';
import type { Card } from '../../engine/cards.js';
import type { Destination } from '../../engine/moves.js';
import { cardsIn, isColumn, type Pile, PILES } from '../../engine/position.js';
import { destinationFor, type Target } from '../../game/play/places.js';
import type { Box, Point } from '../geometry/layout.js';
import { boxOf, type Scene } from '../geometry/placement.js';

/** A card that is only nudged stays where it was; one that is half way to a neighbour goes there. */
const OWN_PILE_WEIGHT = 0.3;

const contains = (box: Box, { x, y }: Point): boolean =>
  x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;

const overlap = (a: Box, b: Box): number =>
  Math.max(0, Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)) *
  Math.max(0, Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y));

/** The felt below a column means that column. */
function reachOf(scene: Scene, pile: Pile): Box {
  const box = boxOf(scene, pile);
  return isColumn(pile) ? { ...box, height: scene.layout.floor - box.y } : box;
}

/** Judged by where the cards will come to rest, so that input during an animation is not lost. */
export function targetAt(scene: Scene, point: Point): Target | undefined {
  const { layout, position, placements } = scene;
  const pile = PILES.find((each) => contains(reachOf(scene, each), point));
  if (!pile) return undefined;
  const card = cardsIn(position, pile).findLast((each) => {
    const placement = placements[each];
    return placement.faceUp && contains({ ...placement, ...layout.card }, point);
  });
  return { pile, card };
}

/** The legal pile that a dropped card overlaps most; failing that any pile, to be refused; nothing if it is back home. */
export function dropTarget(
  scene: Scene,
  card: Card,
  shift: Point,
  legal: Destination[] = destinationsOf(scene.position, card),
): Pile | undefined {
  const from = scene.placements[card];
  const dropped = { x: from.x + shift.x, y: from.y + shift.y, ...scene.layout.card };
  const area = (pile: Pile): number =>
    overlap(dropped, reachOf(scene, pile)) * (pile === from.pile ? OWN_PILE_WEIGHT : 1);
  const touched = PILES.filter((pile) => area(pile) > 0).sort((a, b) => area(b) - area(a));
  const pile = touched.find((each) => each === from.pile || legal.includes(destinationFor(each))) ?? touched[0];
  return pile === from.pile ? undefined : pile;
}
