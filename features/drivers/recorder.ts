import { deal, isWon, type Move, play, type Position, type Refusal, shuffle, type Step } from '../../src/engine.js';
import { autoFinish } from '../../src/engine/finish.js';
import { isStuck } from '../../src/engine/progress.js';
import { parsePosition } from '../../src/notation/position.js';
import type { Attempt, Opening, Sight } from './driver.js';

export type Action = Attempt | { type: 'undo' | 'redo' | 'restart' | 'finish' };

export interface Recorded {
  action: Action;
  before: Position;
  /** All that the engine moved, or why it refused. */
  result: Step[] | Refusal;
  after: Position;
}

function startOf(opening: Opening): Position {
  if ('position' in opening) return opening.position;
  if ('deck' in opening) return deal(opening.deck, opening.rules);
  if ('seed' in opening && !opening.winnable) return deal(shuffle(opening.seed), opening.rules);
  const { position, moves } = 'properties' in opening ? (opening.properties as Record<string, string>) : ({} as never);
  if (position && !moves) return parsePosition(position);
  throw new Error('The engine alone cannot open this game.');
}

/** The part of a driver that needs only the engine. It notes what an example does, for its picture and its cases. */
export class Recorder {
  opening?: Opening;
  readonly record: Recorded[] = [];
  #positions: Position[] = [];
  #moves = 0;

  get start(): Position {
    return this.#positions[0];
  }

  get position(): Position {
    return this.#positions[this.#moves];
  }

  async open(opening: Opening): Promise<void> {
    if (this.opening) throw new Error('Only one game can be recorded.');
    this.opening = opening;
    this.#positions = [startOf(opening)];
  }

  async look(): Promise<Partial<Sight>> {
    const { position } = this;
    const unlessWon = isStuck(position) ? 'stuck' : 'playing';
    return {
      position,
      status: isWon(position) ? 'won' : unlessWon,
      moves: this.#moves,
      canUndo: this.#moves > 0,
      canRedo: this.#moves < this.#positions.length - 1,
      canFinish: !isWon(position) && Boolean(autoFinish(position)),
    };
  }

  async play(attempt: Attempt): Promise<Step[] | Refusal> {
    const played = play(this.position, attempt as Move);
    const result = played.ok ? played.steps : played.reason;
    this.#note(attempt, result, () => played.ok && this.#advance(played.position));
    return result;
  }

  async finish(): Promise<void> {
    const { position, steps } = autoFinish(this.position)!;
    this.#note({ type: 'finish' }, steps, () => this.#advance(position));
  }

  async undo(): Promise<void> {
    this.#note({ type: 'undo' }, [], () => this.#moves--);
  }

  async redo(): Promise<void> {
    this.#note({ type: 'redo' }, [], () => this.#moves++);
  }

  async restart(): Promise<void> {
    this.#note({ type: 'restart' }, [], () => {
      this.#positions = [this.start];
      this.#moves = 0;
    });
  }

  #advance(position: Position): void {
    this.#positions = [...this.#positions.slice(0, ++this.#moves), position];
  }

  #note(action: Action, result: Step[] | Refusal, change: () => unknown): void {
    const before = this.position;
    change();
    this.record.push({ action, before, result, after: this.position });
  }
}
