import type { Position } from '../../engine/position.js';
import { type Origin, underRules } from '../../saves/origin.js';

/** The same cards with auto-play off. */
export const withoutAutoPlay = (origin: Origin): Origin =>
  underRules(origin, { ...origin.start.rules, autoPlay: 'off' });

/** The start to try if a deal cannot be won: auto-play takes cards that a player could have built on. */
export const startWithoutAutoPlay = (origin: Origin): Position | undefined =>
  origin.start.rules.autoPlay === 'off' ? undefined : withoutAutoPlay(origin).start;
