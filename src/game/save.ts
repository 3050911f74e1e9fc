import type { Card, Rank } from '../engine/cards.js';
import { validateDeck } from '../engine/deck.js';
import { CanfieldError, quote } from '../engine/errors.js';
import { cleanText } from '../engine/notation.js';
import { pilesOf, type Position, withPiles } from '../engine/position.js';
import { formatRules, isCount, RULE_NAMES, type Rules } from '../engine/rules.js';
import { normaliseSeed, shuffle } from '../engine/shuffle.js';
import { checkPosition, validatePosition } from '../engine/validate.js';
import { Clock } from './clock.js';
import { fromDeck, Game, type Origin } from './game.js';
import { readSetting } from './settings.js';
import { TURN_CODES } from './turns.js';

// docs/seeds-and-saves.md specifies the format. Every version ever released must stay readable.
const VERSION = 1;
const MAX_LENGTH = 4 * 2 ** 20;
const TURNS_BETWEEN_PAUSES = 100;

type Fields = Partial<Record<string, string>>;

function fail(fault: string): never {
  throw new CanfieldError(`This save cannot be opened: ${fault}.`);
}

export function formatSave({ origin: { seed, deck, start }, history, clock, assisted }: Game): string {
  const table = [start.base, start.redealsUsed, ...pilesOf(start).map((cards) => cards.join(''))];
  const text = [
    `canfield=${VERSION}`,
    ...(seed === null ? [] : [`seed=${encodeURIComponent(seed)}`]),
    `rules=${formatRules(start.rules)}`,
    deck ? `deck=${deck.join('')}` : `table=${table.join()}`,
    `moves=${history.codes.join('')}`,
    `at=${history.cursor}`,
    `ms=${clock.elapsedMs}`,
    `assisted=${+assisted}`,
    'end',
  ].join(';');
  if (text.length > MAX_LENGTH) throw new CanfieldError('This game cannot be saved: it is over the limit of 4 MB.');
  return text;
}

/** A save that starts at the given position, ready for the element's `load()`. */
export const createSave = (position: Position): string =>
  formatSave(new Game({ seed: null, start: validatePosition(position) }));

function parseFields(text: unknown): Fields {
  if (typeof text !== 'string') fail(`a save is text, not ${quote(text)}`);
  if (text.length > MAX_LENGTH) fail('it is over the limit of 4 MB');
  // Mail and chat wrap long lines, and people copy the quotes along with the text.
  const parts = cleanText(text)
    .replace(/[\s"“”`]+/g, '')
    .split(';', 20);
  const version = /^canfield=(\d{1,9})$/.exec(parts[0])?.[1];
  if (!version) fail(`a save starts with "canfield=", not ${quote(text)}`);
  if (+version !== VERSION) fail(`it has version ${version}, and this release reads version ${VERSION}`);
  if (parts.pop() !== 'end') fail('it is cut short, or has text after ";end"');
  return Object.fromEntries(parts.map((part) => part.split('=')));
}

const field = (fields: Fields, name: string): string => fields[name] ?? fail(`"${name}" is missing`);
const numberOrText = (text: string): number | string => (/^\d+$/.test(text) ? +text : text);
const splitCards = (text: string): Card[] => (text.match(/..?/g) ?? []) as Card[];

function countField(fields: Fields, name: string, most: number = Infinity): number {
  const value = numberOrText(field(fields, name));
  return isCount(value) && value <= most ? value : fail(`"${name}" cannot be ${quote(value)}`);
}

function parseSeed(encoded: string): string {
  try {
    return normaliseSeed(decodeURIComponent(encoded));
  } catch {
    fail(`the seed ${quote(encoded)} is damaged`);
  }
}

function parseOrigin(fields: Fields): Origin {
  const values = field(fields, 'rules').split(',');
  const read = (name: keyof Rules, index: number): unknown[] => {
    try {
      return [name, readSetting(name, values[index] || '?')];
    } catch {
      fail(`the rule ${name} cannot be ${quote(values[index])}`);
    }
  };
  const rules: Rules = Object.fromEntries(RULE_NAMES.map(read));
  if (fields.table) {
    const [base, redealsUsed, ...piles] = fields.table.split(',');
    if (piles.length !== 11) fail('the table must have 11 piles');
    const head = { rules, base: base as Rank, redealsUsed: numberOrText(redealsUsed) as number };
    return { seed: null, start: checkPosition(withPiles(head, piles.map(splitCards))) };
  }
  const seed = fields.seed === undefined ? null : parseSeed(fields.seed);
  const origin = fromDeck(validateDeck(splitCards(field(fields, 'deck'))), rules, seed);
  if (seed !== null && shuffle(seed).join('') !== fields.deck) fail(`the seed ${quote(seed)} does not give its deck`);
  return origin;
}

/** Replays a save through the engine, pausing now and then so that a very long one can be read in slices. */
export function* parseSave(text: unknown): Generator<void, Game> {
  const fields = parseFields(text);
  const game = new Game(parseOrigin(fields));
  const { history } = game;
  game.clock = new Clock(countField(fields, 'ms'));
  game.assisted = countField(fields, 'assisted', 1) === 1;
  for (const [code] of field(fields, 'moves').matchAll(TURN_CODES)) {
    const result = history.take(code);
    if (!result.ok) fail(`move ${history.cursor + 1}, ${quote(code)}, is refused (${result.reason})`);
    if (history.cursor % TURNS_BETWEEN_PAUSES === 0) yield;
  }
  history.moveTo(countField(fields, 'at', history.cursor));
  return game;
}
