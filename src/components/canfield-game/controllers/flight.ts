import type { Point } from '../../../table/layout.js';
import { GLIDE_MS, type Leg } from '../../../table/motion.js';
import type { Placement } from '../../../table/placement.js';
import { stackingOf, translateTo } from '../views/geometry.js';

const EASING = 'cubic-bezier(0.3, 0, 0.15, 1)';

export const landingTime = (legs: Leg[]): number => legs[legs.length - 1].startMs + GLIDE_MS;

function flip(node: HTMLElement, startMs: number): Animation[] {
  const face = node.querySelector('.face');
  if (!face) return [];
  return [
    node.animate({ transform: ['none', 'scale(0, 1.08)', 'none'] }, { delay: startMs, duration: GLIDE_MS }),
    face.animate({ opacity: [0, 0] }, startMs + GLIDE_MS / 2),
  ];
}

/** Lets a card, which is already in its place, be seen going there. */
export function fly(node: HTMLElement, start: Placement, legs: Leg[], wasDragged: boolean): Animation[] {
  const duration = landingTime(legs);
  const at = (point: Point, offset: number): Keyframe => ({ translate: translateTo(point), offset, easing: EASING });
  const stacked = (zIndex: number, offset: number): Keyframe => ({ zIndex, offset, easing: 'step-end' });
  const path = [at(start, 0)];
  const heights = [stacked(stackingOf(start, 'resting'), 0)];
  let flipMs: number | undefined;
  for (const [index, { startMs, to }] of legs.entries()) {
    const from = legs[index - 1]?.to ?? start;
    const leaves = startMs / duration;
    const lands = Math.min(startMs + GLIDE_MS, legs[index + 1]?.startMs ?? duration) / duration;
    const isAloft = wasDragged || to.pile !== from.pile;
    path.push(at(from, leaves), at(to, lands));
    heights.push(stacked(stackingOf(to, isAloft ? 'flying' : 'resting'), leaves));
    heights.push(stacked(stackingOf(to, 'resting'), lands));
    if (to.faceUp && !from.faceUp) flipMs = startMs;
  }
  // The height is an animation of its own, so that the glide can run off the main thread.
  const flight = [node.animate(path, duration), node.animate(heights, duration)];
  return flipMs === undefined ? flight : [...flight, ...flip(node, flipMs)];
}
