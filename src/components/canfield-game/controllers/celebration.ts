import { type Card, ORDERED_DECK, RANKS } from '../../../engine/cards.js';
import type { Scene } from '../../../table/placement.js';

const DURATION_MS = 3600;
/** From one rank's leaving to the next's. */
const STAGGER_MS = 40;
const BANNER_MS = 400;
/** The shares of the whole at which the rosette has formed, and has made its turn. */
const FORMED = 0.28;
const TURNED = 0.7;

/** A card leaves its foundation, wheels round the table with the others as a rosette, and goes home again. */
export function wheel(node: HTMLElement, { layout, position, placements }: Scene, card: Card): Animation {
  const { table, card: size } = layout;
  const { x, y, level } = placements[card];
  const toCentre = `${(table.width - size.width) / 2 - x}px, ${(table.height - size.height) / 2 - y}px`;
  const radius = (Math.min(table.width, table.height) - size.height) * 0.48;
  const frame = (offset: number, shift: string, turns: number, outward: number): Keyframe => ({
    offset,
    easing: 'ease-in-out',
    transform: `translate(${shift}) rotate(${turns}turn) translateY(${-outward}px)`,
  });
  // Top cards leave first and come back last.
  const wait = ((RANKS.length - 1 - level) * STAGGER_MS) / DURATION_MS;
  const angle = position.foundations.flat().indexOf(card) / ORDERED_DECK.length;
  const frames = [
    frame(0, '0', 0, 0),
    frame(wait, '0', 0, 0),
    frame(FORMED, toCentre, angle, radius),
    frame(TURNED, toCentre, angle + 0.5, radius),
    frame(1 - level * (STAGGER_MS / DURATION_MS), '0', 2, 0),
    frame(1, '0', 2, 0),
  ];
  return node.animate(frames, DURATION_MS);
}

/** Keeps the notice of the win out of the way until the rosette breaks up. The wheel starts after `waitMs`. */
export function bringInLate(banner: Element, waitMs: number): Animation {
  const duration = waitMs + DURATION_MS * TURNED + BANNER_MS;
  const offset = [0, 1 - BANNER_MS / duration, 1 - BANNER_MS / 3 / duration, 1];
  return banner.animate({ transform: ['scale(0)', 'scale(0)', 'scale(1.06)', 'none'], offset }, duration);
}
