import type { Move } from '../../engine/moves.js';
import { isAllKnown, type View } from '../../solver/estimate/arrangements.js';
import type { Assessment } from '../../solver/estimate/assess.js';
import type { Line } from '../../solver/estimate/hindsight.js';
import { looksFirst } from '../../solver/estimate/plans.js';
import { explainMistake, type MistakeReason } from './mistake-reasons.js';

/** A move that clearly did worse than another, on what the player had seen. */
export interface Mistake {
  /** Counted from 1. */
  move: number;
  played: Move;
  /** The better line from the position before the move. It uses nothing unseen, and does not start with `played`. */
  instead: Move[];
  /** The figure before the move, which `instead` keeps, and the figure after it, not counting any card that it showed. */
  chances: { played: number; best: number };
  reason: MistakeReason;
  /** The index in `instead` of the move that the reason speaks of. */
  keyMove: number;
  /** The position before the move, and what was unseen then. */
  view: View;
}

const PLAYS_AFTER_KEY = 2;

export const costOf = ({ chances }: Mistake): number => chances.best - chances.played;

/** The point of drawing first is to see the whole stock, so the line goes on until it has. */
function drawsThroughStock({ position, unseen }: View): Move[] {
  const { stock, rules } = position;
  const depth = stock.length - stock.findIndex((card) => unseen.includes(card));
  return Array.from({ length: Math.ceil(depth / rules.draw) }, () => ({ type: 'draw' }));
}

/** With every card known a line runs on to the end of the game. Its point is made a few plays after the key move. */
function openingOf(line: Move[], keyMove: number): Move[] {
  const laterPlays = [...line.keys()].filter((index) => index > keyMove && line[index].type === 'play');
  return line.slice(0, (laterPlays[PLAYS_AFTER_KEY - 1] ?? line.length) + 1);
}

/** The mistakes of the stretch that starts after so many moves of the line. */
export function mistakesIn(line: Line, start: number, { figures, mistakes }: Assessment): Mistake[] {
  return mistakes.flatMap(({ index, better }) => {
    const { played, ...view } = line[start + index];
    const [before, after] = [figures[index], figures[index + 1]];
    if (!played || !before || !after) return [];
    const { reason, keyMove } = explainMistake(view, played, better);
    const looksOn = reason.type === 'tooSoon' && looksFirst(view);
    const whole = looksOn ? drawsThroughStock(view) : better;
    const instead = isAllKnown(view) ? openingOf(whole, keyMove) : whole;
    const chances = { played: after.mean, best: before.mean };
    return {
      move: start + index + 1,
      played,
      instead,
      chances,
      reason,
      keyMove: looksOn ? instead.length - 1 : keyMove,
      view,
    };
  });
}
