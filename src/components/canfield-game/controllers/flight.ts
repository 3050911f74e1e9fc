import type { Point } from '../../../table/layout.js';
import { GLIDE_MS, type Leg } from '../../../table/motion.js';
import type { Placement } from '../../../table/placement.js';
import { drawBack } from '../../cards/back.js';

const EASING = 'cubic-bezier(0.3, 0, 0.15, 1)';

/** How far a card is seen from its place. */
export function shiftOf(node: Element): Point {
  const { m41: x, m42: y } = new DOMMatrix(getComputedStyle(node).transform);
  return { x, y };
}

/**
 * Lets a card, which is already in its place, be seen going there. The compositor plays this by itself, because it is
 * one animation of `transform`. Waits are keyframes too: during a `delay` the main thread runs at every frame.
 */
export function fly(node: HTMLElement, start: Placement, legs: Leg[], durationMs: number): Animation {
  const end = legs[legs.length - 1].to;
  // A card that ends face down has no face to show.
  const showsBack = ({ faceUp }: Placement): boolean => end.faceUp && !faceUp;
  const turns = showsBack(start) || legs.some(({ to }) => showsBack(to));
  const at = (placement: Placement, ms: number): Keyframe => {
    const turn = turns ? `perspective(700px) rotateY(${showsBack(placement) ? 180 : 0}deg)` : '';
    const transform = `translate(${placement.x - end.x}px, ${placement.y - end.y}px) ${turn}`;
    return { transform, offset: ms / durationMs, easing: EASING };
  };
  const path = legs.flatMap(({ startMs, to }, index) => [
    at(legs[index - 1]?.to ?? start, startMs),
    at(to, Math.min(startMs + GLIDE_MS, legs[index + 1]?.startMs ?? durationMs)),
  ]);
  if (turns || !end.faceUp) drawBack(node.querySelector('.back'));
  node.dataset.flight = turns ? 'turning' : '';
  return node.animate([at(start, 0), ...path, at(end, durationMs)], durationMs);
}
