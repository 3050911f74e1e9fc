// One game as a value: its cards, its turns and its counts. No function here changes the game that it is given.
import type { Played } from '../engine/automatic.js';
import type { Card } from '../engine/cards.js';
import { autoFinish } from '../engine/finish.js';
import type { PlayResult } from '../engine/moves.js';
import type { Position } from '../engine/position.js';
import { type Counts, MAX_COUNT, NO_COUNTS, type Save } from '../saves/format.js';
import { hiddenCards, unturned } from '../saves/sight.js';
import { statusOf } from '../saves/summary.js';

/** Enough for a page to build its own toolbar. */
export interface GameState {
  /** The seed that gives this deck, or `null` for a given deal or position. */
  seed: string | null;
  /** The date of a daily deal, such as `2026-12-25`. Otherwise `null`. */
  day: string | null;
  position: Position;
  status: 'playing' | 'stuck' | 'won';
  /** Moves made and not undone. An auto finish counts as one. */
  moves: number;
  elapsedMs: number;
  /** Whether there is a move to take back, and `undos` allows it. */
  canUndo: boolean;
  canRedo: boolean;
  canFinish: boolean;
  /** Whether the solver has helped with this deck. */
  assisted: boolean;
  /** How often each has been used in this game. A restart does not reset them. */
  counts: { hints: number; undos: number; restarts: number };
  /** Under `scoring="casino"`: 5 for each card home that the solver did not play, less 52 for the deal. Otherwise `null`. */
  score: number | null;
}

export interface Game extends Save {
  /** What was unseen when each turn was taken. A save does not hold this, so a reopened game has gaps. */
  unseenAt?: (Card[] | undefined)[];
}

type Standing = Pick<GameState, 'status' | 'canFinish'>;

/** Kept, so that the searches behind them are made once for each position. */
const judgements = new WeakMap<Position, Standing>();

export function judge({ history: { position } }: Game): Standing {
  const known = judgements.get(position);
  if (known) return known;
  const status = statusOf(position);
  const judgement = { status, canFinish: status === 'playing' && autoFinish(position) !== undefined };
  judgements.set(position, judgement);
  return judgement;
}

const hasSeenStock = ({ origin, unseen }: Game): boolean =>
  !unturned(origin.start).some((card) => unseen.includes(card));

/** The engine sees every card. The player is told that the game is stuck only once they could know. */
export const isPlainlyStuck = (game: Game): boolean => judge(game).status === 'stuck' && hasSeenStock(game);

/** The game is unchanged if the turn is refused. */
export function take(game: Game, code: string): { game: Game; result: PlayResult } {
  const history = game.history.copy();
  const result = history.take(code);
  if (!result.ok) return { game, result };
  const unseenAt = game.unseenAt?.slice() ?? [];
  unseenAt[game.history.cursor] = game.unseen;
  const hidden = hiddenCards(history.position);
  return { game: { ...game, history, unseenAt, unseen: game.unseen.filter((card) => hidden.includes(card)) }, result };
}

/** The game with so many of its turns made, and the steps of the last of them. */
export function atMove(game: Game, moves: number): { game: Game; steps: Played['steps'] } {
  const history = game.history.copy();
  return { steps: history.moveTo(moves).steps, game: { ...game, history } };
}

export const counting = (game: Game, name: keyof Counts): Game => ({
  ...game,
  counts: { ...game.counts, [name]: Math.min(game.counts[name] + 1, MAX_COUNT) },
});

export const hasUndoLeft = ({ counts }: Game, undos: number | 'unlimited'): boolean =>
  undos === 'unlimited' || counts.undos < undos;

/** The game without the turns that could be redone. */
export function soFar(game: Game): Game {
  const history = game.history.copy();
  history.codes.length = history.cursor;
  return { ...game, history };
}

/** The same game with only so many of its first moves, and its time forgotten. */
export const restarted = (game: Game, moves: number): Game =>
  counting({ ...soFar(atMove(game, moves).game), elapsedMs: 0, unseenAt: undefined }, 'restarts');

/** Someone else's game, to play on from. The clock and the counts are the player's own. */
export const takenOver = (game: Game): Game => ({ ...game, elapsedMs: 0, counts: NO_COUNTS });

/** How many of their turns two games have in common, from the start. */
export function sharedMoves({ history: { codes } }: Game, other: Game): number {
  const parting = codes.findIndex((code, index) => code !== other.history.codes[index]);
  return parting < 0 ? codes.length : parting;
}
