// Moves with their comments, as in `draw 7H>2 {The reserve comes first. [reserve]} 7C>home`.
import { CanfieldError, messageOf, quote } from '../base/errors.js';
import type { Move, Refusal } from '../engine/moves.js';
import type { Position } from '../engine/position.js';
import { parseCard } from '../engine/text.js';
import type { History } from '../saves/history.js';
import { FINISH, formatTurn, type Turn } from '../saves/turns.js';
import { type Mark, parseMarks } from './marks.js';
import { checkLength, itemsOf, parseDestination } from './words.js';

const MAX_LENGTH = 100_000;
const MAX_COMMENT_LENGTH = 1000;
/** The second of each pair is what a Japanese or Chinese keyboard types. */
const COMMENT = /[{｛]([^{}｛｝]*)[}｝]/;
/** Authors who know chess number their moves. */
const MOVE_NUMBER = /(^|\s)\d+\./g;
const MARKS = /[[［]([^[\]［］]*)[\]］]/g;

export interface Comment {
  text: string;
  marks: Mark[];
}

export interface Line {
  turns: Turn[];
  /** By the number of moves made. The one at 0 comes before the first move. */
  comments: Map<number, Comment>;
}

function parseTurn(item: string, number: number): Turn {
  if (/^(draw|redeal)$/i.test(item)) return { type: 'draw' };
  if (/^finish$/i.test(item)) return FINISH;
  const [from, target = '', ...more] = item.split('>');
  const [card, to] = [parseCard(from), parseDestination(target)];
  if (card && to && !more.length) return { type: 'play', card, to };
  if (/[{}]/.test(item)) throw new CanfieldError(`After move ${number - 1}, a comment needs both its { and its }.`);
  throw new CanfieldError(
    `Move ${number}, ${quote(item)}, is not a move. Moves are draw, finish, a card to a column (7H-2), or 7H-home.`,
  );
}

function parseComment(written: string, after: number): Comment {
  try {
    checkLength(written, 'It', MAX_COMMENT_LENGTH);
    const marks = [...written.matchAll(MARKS)].flatMap(([, inside]) => parseMarks(inside));
    const text = written.replace(MARKS, '');
    if (/[[\]［］]/.test(text)) {
      throw new CanfieldError('Square brackets hold marks, and need both their [ and their ].');
    }
    return { text: text.replace(/\s+/g, ' ').trim(), marks };
  } catch (cause) {
    const place = after ? `after move ${after}` : 'before the first move';
    throw new CanfieldError(`The comment ${place} cannot be read. ${messageOf(cause)}`);
  }
}

export function parseMoves(text: unknown): Line {
  checkLength(text, 'Moves', MAX_LENGTH);
  const turns: Turn[] = [];
  const written = new Map<number, string>();
  for (const [index, part] of text.split(COMMENT).entries()) {
    if (index % 2) written.set(turns.length, (written.get(turns.length)?.concat(' ') ?? '') + part);
    else for (const item of itemsOf(part.replace(MOVE_NUMBER, ' '))) turns.push(parseTurn(item, turns.length + 1));
  }
  return { turns, comments: new Map([...written].map(([after, part]) => [after, parseComment(part, after)])) };
}

const formatMove = (turn: Turn): string =>
  turn.type === 'play' ? `${turn.card}>${turn.to === 'foundation' ? 'home' : turn.to.at(-1)}` : turn.type;

/** Writes moves, such as the `turns` of `readSave`, as the `moves` attribute reads them. */
export const formatMoves = (moves: (Move | { type: 'finish' })[]): string => moves.map(formatMove).join(' ');

/** A written move that the rules refuse. It keeps enough for the table to say why, in the player's language. */
export class IllegalMoveError extends CanfieldError {
  constructor(
    number: number,
    readonly turn: Turn,
    readonly reason: Refusal,
    readonly position: Position,
  ) {
    super(`Move ${number}, ${formatMove(turn)}, is refused (${reason}).`);
  }
}

/** Makes the turns, and yields now and then. It throws at an illegal one, and those before it stay made. */
export function* playLine(history: History, turns: Turn[]): Generator<void, void> {
  for (const turn of turns) {
    const result = history.take(formatTurn(turn));
    if (!result.ok) throw new IllegalMoveError(history.cursor + 1, turn, result.reason, history.position);
    yield;
  }
}
