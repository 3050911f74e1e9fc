import { autoFinish } from '../engine/finish.js';
import { isWon, type Position } from '../engine/position.js';
import { isStuck } from '../engine/progress.js';
import type { Save } from '../saves/format.js';
import { History } from '../saves/history.js';
import type { Origin } from '../saves/origin.js';
import { Clock } from './clock.js';

/** Enough for a page to build its own toolbar. */
export interface GameState {
  /** The seed that gives this deck, or `null` for a given deal or position. */
  seed: string | null;
  position: Position;
  status: 'playing' | 'stuck' | 'won';
  /** Moves made and not undone. An auto finish counts as one. */
  moves: number;
  elapsedMs: number;
  canUndo: boolean;
  canRedo: boolean;
  canFinish: boolean;
  /** Whether the solver has helped with this game. */
  assisted: boolean;
}

type Judgement = Pick<GameState, 'position' | 'status' | 'canFinish'>;

function judge(position: Position): Judgement {
  if (isWon(position)) return { position, status: 'won', canFinish: false };
  return { position, status: isStuck(position) ? 'stuck' : 'playing', canFinish: autoFinish(position) !== undefined };
}

/** One game in progress. */
export class Game implements Save {
  readonly history: History;
  readonly clock: Clock;
  assisted: boolean;
  /** Kept, so that the searches behind it are made once for each position. */
  #judgement?: Judgement;

  constructor(
    readonly origin: Origin,
    { history = new History(origin.start), elapsedMs = 0, assisted = false }: Partial<Save> = {},
  ) {
    this.history = history;
    this.clock = new Clock(elapsedMs);
    this.assisted = assisted;
  }

  get elapsedMs(): number {
    return this.clock.elapsedMs;
  }

  get state(): GameState {
    const { position, cursor, codes } = this.history;
    if (this.#judgement?.position !== position) this.#judgement = judge(position);
    return {
      seed: this.origin.seed,
      ...this.#judgement,
      moves: cursor,
      elapsedMs: this.elapsedMs,
      canUndo: cursor > 0,
      canRedo: cursor < codes.length,
      assisted: this.assisted,
    };
  }
}
