// The game that a page has written out by hand, with `position` and `moves`.
import { CanfieldError } from '../base/errors.js';
import { completeRules, pickRules } from '../engine/rules.js';
import { normaliseSeed } from '../engine/shuffle.js';
import { parseDeck } from '../engine/text.js';
import { type Line, parseMoves, playLine } from '../notation/moves.js';
import { parsePosition } from '../notation/position.js';
import { fingerprint } from '../saves/fingerprint.js';
import { type Save, startGame } from '../saves/format.js';
import { History } from '../saves/history.js';
import { fromDeck, fromPosition, fromSeed, type Origin } from '../saves/origin.js';
import { formatSave } from '../saves/write.js';
import { DAILY, SettingError, type Settings } from './settings.js';

export interface Written {
  game: Save;
  comments: Line['comments'];
  /** Equal for two pages with the same cards, rules and moves. It is stored, so it must never change. */
  tag: string;
}

/** A game comes with a fault if only its moves are at fault. It then has those that could be made. */
export interface WrittenOrFault {
  written?: Written;
  fault?: SettingError;
}

function originOf(asked: Settings, save?: Save): Origin {
  const rules = completeRules(pickRules(asked));
  if (save) return save.origin;
  if (asked.position) return fromPosition(parsePosition(asked.position, rules));
  if (asked.deal) return fromDeck(parseDeck(asked.deal), rules);
  const seed = normaliseSeed(asked.seed ?? '');
  if (seed && seed !== DAILY) return fromSeed(seed, rules);
  throw new CanfieldError('Moves need cards that never change: give a position, a deal, or a seed other than daily.');
}

/** `save` is the page's `game`, which outranks its `position`. */
export function* readWritten(asked: Settings, save?: Save): Generator<void, WrittenOrFault> {
  const { position, moves } = asked;
  if (!moves && (!position || save)) return {};
  const faultIn = (name: 'position' | 'moves', cause: unknown): SettingError =>
    new SettingError(name, asked[name], cause);
  let origin: Origin;
  try {
    origin = originOf(asked, save);
  } catch (cause) {
    return { fault: faultIn(position ? 'position' : 'moves', cause) };
  }
  const history = new History(origin.start);
  let comments: Line['comments'] = new Map();
  let fault: SettingError | undefined;
  try {
    const line = parseMoves(moves ?? '');
    comments = line.comments;
    yield* playLine(history, line.turns);
  } catch (cause) {
    fault = faultIn('moves', cause);
  }
  const game = startGame(origin, history);
  return { written: { game, comments, tag: `written;${fingerprint(formatSave(game))}` }, fault };
}
