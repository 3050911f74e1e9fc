import { type Card, ORDERED_DECK, RANKS } from '../../../engine/cards.js';
import type { Scene } from '../../../table/geometry/placement.js';
import type { Pose } from './flight.js';

export const CELEBRATION_MS = 3600;
/** When the rosette has formed, and when it breaks up. */
const FORMED_MS = 1000;
const TURNED_MS = 2500;
/** From one rank's leaving to the next's. */
const STAGGER_MS = 40;

/** A card leaves its foundation, wheels round the table with the others as a rosette, and goes home again. */
export function wheel({ layout, position, placements }: Scene, card: Card, startMs: number): Pose[] {
  const { table, card: size } = layout;
  const { x, y, level } = placements[card];
  const toCentre = `${(table.width - size.width) / 2 - x}px, ${(table.height - size.height) / 2 - y}px`;
  const radius = (Math.min(table.width, table.height) - size.height) * 0.48;
  const pose = (ms: number, shift: string, turns: number, outward: number): Pose => ({
    ms: startMs + ms,
    transform: `translate(${shift}) rotate(${turns}turn) translateY(${-outward}px)`,
    easing: 'ease-in-out',
  });
  // Top cards leave first and come back last.
  const waitMs = (RANKS.length - 1 - level) * STAGGER_MS;
  const angle = position.foundations.flat().indexOf(card) / ORDERED_DECK.length;
  return [
    pose(waitMs, '0', 0, 0),
    pose(FORMED_MS, toCentre, angle, radius),
    pose(TURNED_MS, toCentre, angle + 0.5, radius),
    pose(CELEBRATION_MS - waitMs, '0', 2, 0),
  ];
}

/** The notice of the win keeps out of the way until the rosette breaks up. */
export const entrance = (startMs: number): Pose[] => [
  { ms: startMs + TURNED_MS, transform: 'scale(0)' },
  { ms: startMs + TURNED_MS + 270, transform: 'scale(1.06)' },
  { ms: startMs + TURNED_MS + 400, transform: 'scale(1)' },
];
