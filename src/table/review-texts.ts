import { type Move, playLegal } from '../engine/moves.js';
import type { Position } from '../engine/position.js';
import type { Words } from '../lang/words.js';
import { MAX_REVIEWED_MOVES, type ReviewProgress } from '../coach/review.js';
import type { Snapshot } from '../game/snapshot.js';
import type { TurningPoint } from '../solver/coach/judge.js';
import { positionAfter } from '../solver/coach/position-after.js';
import { looksOver } from './knowledge.js';
import { describeStep } from './speech.js';

export function offersReview(snapshot: Snapshot): boolean {
  const { settings, review, replay, state } = snapshot;
  const isAllowed = settings.hints !== 'off' || review !== undefined || looksOver(snapshot);
  return isAllowed && (replay?.length ?? state.moves) <= MAX_REVIEWED_MOVES;
}

/** A chance is never rounded to 0% or 100%. */
export function formatChance(words: Words, chance: number | null): string {
  if (chance === null) return words.text('notSure');
  const count = Number.isInteger(chance) ? 100 * chance : Math.min(Math.max(Math.round(100 * chance), 1), 99);
  return words.text('percent', { count });
}

function describeMove(words: Words, position: Position, move: Move): string {
  if (move.type === 'draw') return words.text(position.stock.length ? 'draw' : 'redeal');
  return describeStep(words, playLegal(position, move).steps[0]);
}

function describeInstead(words: Words, start: Position, moves: Move[]): string {
  const last = moves[moves.length - 1];
  const position = positionAfter(start, moves.slice(0, -1));
  const isLater = moves.length > 1 && last.type === 'play';
  return words.text(isLater ? 'insteadLater' : 'instead', { move: describeMove(words, position, last) });
}

/** What a review has found, in words. */
export interface Summary {
  deal: string;
  /** What became of a deal that could be won. */
  course: string[];
  blame?: { cause: TurningPoint['cause']; title: string; text: string };
}

function blameOf(words: Words, { cause, chances }: TurningPoint): Summary['blame'] {
  if (!chances) return undefined;
  const titles = { mistake: 'mistake', luck: 'badLuck', unsure: 'notSure' } as const;
  const texts = { mistake: 'mistakeWhy', luck: 'badLuckWhy', unsure: 'notSureWhy' } as const;
  const [played, best] = [chances.played, chances.best].map((chance) => formatChance(words, chance));
  return { cause, title: words.text(titles[cause]), text: words.text(texts[cause], { played, best }) };
}

export function summaryOf(words: Words, { findings, lastWinnable, isWon }: ReviewProgress): Summary | undefined {
  if (!findings) return undefined;
  const { deal, turningPoint } = findings;
  if (deal !== 'winnable') return { deal: words.text(deal === 'unknown' ? 'dealUnsure' : 'neverWinnable'), course: [] };
  const opening = words.text('dealWinnable');
  if (!turningPoint || !lastWinnable) {
    return { deal: opening, course: [words.text(isWon ? 'neverLost' : 'notLostYet')] };
  }
  const { move, isProved, played, instead } = turningPoint;
  const course = [
    words.text(isProved ? 'lostAt' : 'doubtfulAt', { count: move, move: describeMove(words, lastWinnable, played) }),
    describeInstead(words, lastWinnable, instead),
  ];
  return { deal: opening, course, blame: blameOf(words, turningPoint) };
}

export const speakSummary = ({ deal, course, blame }: Summary): string =>
  [deal, ...course, ...(blame ? [`${blame.title}:`, blame.text] : [])].join(' ');

/** The graph in words: each move at which the chance that is shown changes. */
export function turnsOfChance(words: Words, { chances }: ReviewProgress): { moves: number; text: string }[] {
  const shown = chances.map((chance) => formatChance(words, chance));
  return shown.flatMap((chance, moves) => {
    const text = words.text(moves ? 'chanceAfter' : 'chanceAtDeal', { count: moves, chance });
    return chance === shown[moves - 1] ? [] : [{ moves, text }];
  });
}
