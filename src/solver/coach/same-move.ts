import type { Move } from '../../engine/moves.js';

export const isSameMove = (one: Move, other: Move): boolean =>
  one.type === 'draw' ? other.type === 'draw' : other.type === 'play' && one.card === other.card && one.to === other.to;
