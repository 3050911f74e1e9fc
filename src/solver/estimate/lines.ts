import { type Move, playLegal } from '../../engine/moves.js';
import type { Position } from '../../engine/position.js';

export const DRAW: Move = { type: 'draw' };

export const positionAfter = (start: Position, legal: Move[]): Position =>
  legal.reduce((position, move) => playLegal(position, move).position, start);

export const isSameMove = (one: Move, other: Move): boolean =>
  one.type === 'draw' ? other.type === 'draw' : other.type === 'play' && one.card === other.card && one.to === other.to;
