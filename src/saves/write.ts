import { isOneOf } from '../base/checks.js';
import { CanfieldError } from '../base/errors.js';
import { pilesOf, type Position } from '../engine/position.js';
import { changedRules, DEFAULT_RULES, formatRules, type Rules } from '../engine/rules.js';
import { MAX_SAVE_LENGTH, type Save, startGame, VERSION_1_RULES } from './format.js';
import { fromPosition } from './origin.js';
import { hiddenCards } from './sight.js';

/** The rules as a save has them, in the oldest version that can hold them. */
export function formatSavedRules(rules: Rules): { version: number; rules: string } {
  const unusual = Object.keys(changedRules(DEFAULT_RULES, rules));
  if (unusual.every((name) => isOneOf(VERSION_1_RULES, name))) {
    return { version: 1, rules: VERSION_1_RULES.map((name) => rules[name]).join() };
  }
  return { version: 2, rules: formatRules(rules) };
}

const formatTable = (position: Position): string =>
  [position.base, position.redealsUsed, ...pilesOf(position).map((cards) => cards.join(''))].join();

export function formatSave({ origin, history, elapsedMs, assisted, counts, unseen }: Save): string {
  const { seed, deck, start, terms } = origin;
  const { version, rules } = formatSavedRules(start.rules);
  const seenEarlier = hiddenCards(history.end).filter((card) => !unseen.includes(card));
  const fields = {
    canfield: version,
    seed: seed === null ? undefined : encodeURIComponent(seed),
    rules,
    deck: deck?.join(''),
    table: deck ? undefined : formatTable(start),
    goal: terms?.goal,
    limit: terms?.maxMoves,
    reveal: terms?.reveal,
    moves: history.codes.join(''),
    at: history.cursor,
    ms: elapsedMs,
    assisted: assisted ? 1 : 0,
    hints: counts.hints || undefined,
    undos: counts.undos || undefined,
    restarts: counts.restarts || undefined,
    seen: seenEarlier.join('') || undefined,
  };
  const present = Object.entries(fields).filter(([, value]) => value !== undefined);
  const text = [...present.map(([name, value]) => `${name}=${value}`), 'end'].join(';');
  if (text.length > MAX_SAVE_LENGTH) {
    throw new CanfieldError('This game cannot be saved: it is over the limit of 4 MB.');
  }
  return text;
}

/** A save that starts at the given position, ready for the element's `load()`. */
export function createSave(position: Position): string {
  return formatSave(startGame(fromPosition(position)));
}
