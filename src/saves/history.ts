import type { Played } from '../engine/automatic.js';
import type { PlayResult } from '../engine/moves.js';
import type { Position } from '../engine/position.js';
import { parseTurn, SOLVER_MARK, takeTurn } from './turns.js';

/** Keeping every position would make a long game heavy; keeping none would make undo slow. */
const CHECKPOINT_INTERVAL = 32;

/** The turns of a game, as their codes, with a cursor that undo and redo move. */
export class History {
  codes: string[] = [];
  #checkpoints: Position[];
  #cursor = 0;
  #position: Position;

  constructor(start: Position) {
    this.#position = start;
    this.#checkpoints = [start];
  }

  get cursor(): number {
    return this.#cursor;
  }

  get position(): Position {
    return this.#position;
  }

  /** The position after the last turn, be it undone or not. */
  get end(): Position {
    return this.#cursor === this.codes.length ? this.#position : this.outcomeAt(this.codes.length).position;
  }

  /** Whether the solver played the turn that led here. */
  get playedBySolver(): boolean {
    return this.codes[this.#cursor - 1]?.endsWith(SOLVER_MARK) ?? false;
  }

  copy(): History {
    const copy = new History(this.#position);
    copy.codes = [...this.codes];
    copy.#checkpoints = [...this.#checkpoints];
    copy.#cursor = this.#cursor;
    return copy;
  }

  /** Takes a turn at the cursor. If it is allowed, the turns that could be redone are forgotten. */
  take(code: string): PlayResult {
    const result = takeTurn(this.#position, parseTurn(code));
    if (result.ok) {
      this.codes.length = this.#cursor;
      this.#checkpoints.length = Math.floor(this.#cursor / CHECKPOINT_INTERVAL) + 1;
      this.codes.push(code);
      this.#cursor++;
      this.#position = result.position;
      if (this.#cursor % CHECKPOINT_INTERVAL === 0) this.#checkpoints.push(result.position);
    }
    return result;
  }

  /** The position after so many turns, and the steps of the last of them. */
  outcomeAt(cursor: number): Played {
    const checkpoint = Math.floor(Math.max(cursor - 1, 0) / CHECKPOINT_INTERVAL);
    let outcome: Played = { position: this.#checkpoints[checkpoint], steps: [] };
    for (const code of this.codes.slice(checkpoint * CHECKPOINT_INTERVAL, cursor)) {
      const result = takeTurn(outcome.position, parseTurn(code));
      if (!result.ok) throw new Error(`The turn ${code} of the history is refused (${result.reason}).`);
      outcome = result;
    }
    return outcome;
  }

  moveTo(cursor: number): Played {
    const outcome = this.outcomeAt(cursor);
    this.#cursor = cursor;
    this.#position = outcome.position;
    return outcome;
  }
}
