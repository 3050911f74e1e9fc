import type { Point } from '../../../table/geometry/layout.js';
import { GLIDE_MS, type Leg } from '../../../table/geometry/motion.js';
import type { Placement } from '../../../table/geometry/placement.js';
import { drawBack } from '../../cards/back.js';

/** How a card is seen at a certain time, and how it goes on from there. */
export interface Pose {
  ms: number;
  transform: string;
  easing?: string;
}

const EASING = 'cubic-bezier(0.3, 0, 0.15, 1)';
/** Chromium runs the main thread for each of an animation's last frames. So each is too long, and a timer finishes it. */
const SPARE_MS = 200;
/** An animation begins a frame or two after it is made. */
const START_LAG_MS = 50;

/** How far a card is seen from its place. */
export function shiftOf(node: Element): Point {
  const { m41: x, m42: y } = new DOMMatrix(getComputedStyle(node).transform);
  return { x, y };
}

/** Readies a card, which is already in its place, to be seen going there. Gives its poses on the way. */
export function takeOff(node: HTMLElement, start: Placement, legs: Leg[]): Pose[] {
  const end = legs[legs.length - 1].to;
  // A card that ends face down has no face to show.
  const showsBack = ({ faceUp }: Placement): boolean => end.faceUp && !faceUp;
  const turns = showsBack(start) || legs.some(({ to }) => showsBack(to));
  if (turns || !end.faceUp) drawBack(node.querySelector('.back'));
  node.dataset.flight = turns ? 'turning' : '';
  const at = (placement: Placement, ms: number): Pose => {
    const turn = turns ? `perspective(700px) rotateY(${showsBack(placement) ? 180 : 0}deg)` : '';
    return { ms, transform: `translate(${placement.x - end.x}px, ${placement.y - end.y}px) ${turn}`, easing: EASING };
  };
  return legs.flatMap(({ startMs, to }, index) => [
    at(legs[index - 1]?.to ?? start, startMs),
    at(to, Math.min(startMs + GLIDE_MS, legs[index + 1]?.startMs ?? Infinity)),
  ]);
}

/**
 * The compositor plays this by itself, because it is one animation of `transform`. The waits before the first pose and
 * after the last are keyframes too: during a `delay` the main thread would run at every frame.
 */
export function animate(node: Element, poses: Pose[], durationMs: number, speed: number): Animation {
  const endMs = durationMs + SPARE_MS * speed;
  const held = [{ ...poses[0], ms: 0 }, ...poses, { ...poses[poses.length - 1], ms: endMs }];
  return node.animate(
    held.map(({ ms, ...keyframe }) => ({ ...keyframe, offset: ms / endMs })),
    endMs / speed,
  );
}

/** Finishes the animations soon after they have come to rest. One that began late is left to end by itself. */
export const finishAtRest = (animations: Animation[], restMs: number): ReturnType<typeof setTimeout> =>
  setTimeout(() => {
    for (const animation of animations) if (Number(animation.currentTime) >= restMs) animation.finish();
  }, restMs + START_LAG_MS);
