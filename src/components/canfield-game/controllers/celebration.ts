import { type Card, ORDERED_DECK, RANKS } from '../../../engine/cards.js';
import type { Scene } from '../../../table/placement.js';
import { translateTo } from '../views/geometry.js';

const DURATION_MS = 4800;
/** From one rank's leaving to the next's. */
const STAGGER_MS = 56;
const BANNER_MS = 450;
/** The shares of the whole at which the rosette has formed, and has turned once. */
const FORMED = 0.3;
const TURNED = 0.72;

function wheelFrames({ layout, placements }: Scene, card: Card, index: number): Keyframe[] {
  const { table, card: size } = layout;
  const centre = { x: (table.width - size.width) / 2, y: (table.height - size.height) / 2 };
  const radius = (Math.min(table.width, table.height) - size.height) * 0.48;
  const atHome = (offset: number, turns: number, easing: string): Keyframe => ({
    offset,
    easing,
    translate: translateTo(placements[card]),
    transform: `rotate(${turns}turn) translateY(0px)`,
  });
  const inRing = (offset: number, turns: number): Keyframe => ({
    offset,
    easing: 'ease-in-out',
    translate: translateTo(centre),
    transform: `rotate(${turns}turn) translateY(${-radius}px)`,
  });
  // Top cards leave first and come back last.
  const wait = ((RANKS.length - 1 - placements[card].level) * STAGGER_MS) / DURATION_MS;
  const angle = index / ORDERED_DECK.length;
  return [
    atHome(0, 0, 'linear'),
    atHome(wait, 0, 'ease-in-out'),
    inRing(FORMED, angle),
    inRing(TURNED, angle + 1),
    atHome(1 - wait, 2, 'linear'),
    atHome(1, 2, 'linear'),
  ];
}

/** The cards leave the foundations, wheel round the table as a rosette, and go home again. */
export function celebrate(
  scene: Scene,
  nodes: ReadonlyMap<Card, HTMLElement>,
  delay: number,
  banner?: Element | null,
): Animation[] {
  const wheel = scene.position.foundations
    .flat()
    .map((card, index) => nodes.get(card)?.animate(wheelFrames(scene, card, index), { delay, duration: DURATION_MS }));
  const entrance = banner?.animate({ scale: [0, 1.08, 1] }, { delay, duration: BANNER_MS, fill: 'backwards' });
  return [...wheel, entrance].filter((animation) => animation !== undefined);
}
