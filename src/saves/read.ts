import { isCount, isOneOf } from '../base/checks.js';
import { CanfieldError, quote } from '../base/errors.js';
import { isCard, ORDERED_DECK } from '../engine/cards.js';
import { validateDeck } from '../engine/deck.js';
import { type Option, parseOption } from '../engine/options.js';
import { PILES } from '../engine/position.js';
import { completeRules, RULE_NAMES, RULES, type Rules } from '../engine/rules.js';
import { normaliseSeed, shuffle } from '../engine/shuffle.js';
import { expandCode } from './code.js';
import { findSaves, isWhole } from './find.js';
import { type Counts, MAX_COUNT, MAX_ELAPSED_MS, MAX_SAVE_LENGTH, type Save, VERSION_1_RULES } from './format.js';
import { History } from './history.js';
import { fromDeck, fromPosition, type Origin } from './origin.js';
import { hiddenCards } from './sight.js';
import type { Terms } from './terms.js';
import { TURN_CODES } from './turns.js';

const VERSIONS = [1, 2];
const MOST_FIELDS = 40;
const TURNS_BETWEEN_PAUSES = 100;

type Fields = Map<string, string>;

/** Whether this is a save, exactly as written, of a version that only a later release can read. */
export const isLaterSave = (save: string): boolean =>
  Number(/^canfield=(\d+);/.exec(save)?.[1]) > Math.max(...VERSIONS);

function fail(fault: string): never {
  throw new CanfieldError(`This save cannot be opened: ${fault}.`);
}

function parseFields(text: unknown): Fields {
  if (typeof text !== 'string') fail(`a save is text, not ${quote(text)}`);
  if (text.length > MAX_SAVE_LENGTH) fail('it is over the limit of 4 MB');
  const saves = findSaves(text);
  if (saves.length === 0) fail(`a save starts with "canfield=", not ${quote(text)}`);
  if (saves.length > 1) fail('the text holds more than one save');
  const isCode = !/^canfield/i.test(saves[0]);
  const save = isCode ? expandCode(saves[0]) : saves[0];
  if (!save) fail(isWhole(saves[0]) ? 'its code is damaged' : 'its code is cut short');
  const [head, ...parts] = save.split(';', MOST_FIELDS);
  const version = head.split('=')[1];
  if (!VERSIONS.includes(Number(version))) {
    fail(`it has version ${version}, and this release reads versions ${VERSIONS.join(' and ')}`);
  }
  // A full stop or a signature may follow.
  const end = parts.findIndex((part) => part.startsWith('end'));
  if (end < 0) fail('it is cut short, with no ";end"');
  if (parts.slice(end + 1).some((part) => /^(moves|at)=/.test(part))) fail('the text holds more than one save');
  const fields = new Map([['canfield', version]]);
  for (const [name, value] of parts.slice(0, end).map((part) => part.split('=', 2))) {
    if (fields.has(name)) fail(`${quote(name)} is there twice, as if two saves had been run together`);
    fields.set(name, value);
  }
  const seed = fields.get('seed');
  if (isCode && seed !== undefined) fields.set('deck', shuffle(parseSeed(seed)).join(''));
  return fields;
}

const field = (fields: Fields, name: string): string => fields.get(name) ?? fail(`"${name}" is missing`);
const numberOrText = (text: string): number | string => (/^\d+$/.test(text) ? Number(text) : text);
/** One card more than a deck is enough to refuse a pile, so the rest is not split. */
const splitCards = (text: string): string[] => text.slice(0, 2 * (ORDERED_DECK.length + 1)).match(/..?/g) ?? [];

function countField(fields: Fields, name: string, most: number): number {
  const value = numberOrText(field(fields, name));
  if (isCount(value) && value <= most) return value;
  fail(`"${name}" cannot be ${quote(value)}; it is a whole number up to ${most}`);
}

function parseCounts(fields: Fields): Counts {
  const optional = (name: string): number => (fields.has(name) ? countField(fields, name, MAX_COUNT) : 0);
  return { hints: optional('hints'), undos: optional('undos'), restarts: optional('restarts') };
}

function parseSeed(encoded: string): string {
  try {
    return normaliseSeed(decodeURIComponent(encoded));
  } catch {
    fail(`the seed ${quote(encoded)} is damaged`);
  }
}

function parseRule(name: string, text: string | undefined): [string, unknown] {
  if (!isOneOf(RULE_NAMES, name)) fail(`this release has no rule ${quote(name)}`);
  const rule: Option = RULES[name];
  return [name, parseOption(rule, text ?? '') ?? fail(`the rule ${name} cannot be ${quote(text)}`)];
}

function parseRules(fields: Fields): Rules {
  const items = field(fields, 'rules').split(',');
  const written =
    Number(field(fields, 'canfield')) === 1
      ? VERSION_1_RULES.map((name, index) => [name, items[index]])
      : items.filter(Boolean).map((item) => item.split(':'));
  return completeRules(Object.fromEntries(written.map(([name, text]) => parseRule(name, text))));
}

function parseTable(text: string, rules: Rules): Origin {
  const [base, redealsUsed, ...piles] = text.split(',');
  if (piles.length !== PILES.length) fail(`the table must have ${PILES.length} piles`);
  const [stock, waste, reserve, ...rest] = piles.map(splitCards);
  const [foundations, columns] = [rest.slice(0, 4), rest.slice(4)];
  return fromPosition({
    rules,
    base,
    redealsUsed: numberOrText(redealsUsed),
    reserve,
    stock,
    waste,
    foundations,
    columns,
  });
}

function parseTerms(fields: Fields): Terms | undefined {
  const [goal, reveal] = [fields.get('goal'), fields.get('reveal')];
  if (goal !== undefined && goal !== 'win' && goal !== 'reserve' && !isCard(goal)) {
    fail(`there is no goal ${quote(goal)}`);
  }
  if (reveal !== undefined && reveal !== 'reserve') fail(`${quote(reveal)} cannot be revealed`);
  const maxMoves = fields.has('limit') ? countField(fields, 'limit', Number.MAX_SAFE_INTEGER) : undefined;
  return (goal ?? reveal) && { goal, maxMoves, reveal };
}

function parseOrigin(fields: Fields): Origin {
  const rules = parseRules(fields);
  const table = fields.get('table');
  if (table) return { ...parseTable(table, rules), terms: parseTerms(fields) };
  const seed = fields.has('seed') ? parseSeed(field(fields, 'seed')) : null;
  const deck = validateDeck(splitCards(field(fields, 'deck')));
  if (seed !== null && shuffle(seed).join() !== deck.join()) fail(`the seed ${quote(seed)} does not give its deck`);
  return fromDeck(deck, rules, seed);
}

/** How the sender of a save means it to be opened, if they say. */
export function openingOfSave(text: string): 'deal' | 'watch' | undefined {
  const opening = parseFields(text).get('open');
  return isOneOf(['deal', 'watch'] as const, opening) ? opening : undefined;
}

/** Replays a save through the engine, pausing now and then so that a very long one can be read in slices. */
export function* parseSave(text: unknown): Generator<void, Save> {
  const fields = parseFields(text);
  const origin = parseOrigin(fields);
  const elapsedMs = countField(fields, 'ms', MAX_ELAPSED_MS);
  const assisted = countField(fields, 'assisted', 1) === 1;
  const counts = parseCounts(fields);
  // This much can be checked before a long replay.
  countField(fields, 'at', field(fields, 'moves').length);
  const history = new History(origin.start);
  for (const [code] of field(fields, 'moves').matchAll(TURN_CODES)) {
    const result = history.take(code);
    if (!result.ok) fail(`move ${history.cursor + 1}, ${quote(code)}, is refused (${result.reason})`);
    if (history.cursor % TURNS_BETWEEN_PAUSES === 0) yield;
  }
  history.moveTo(countField(fields, 'at', history.cursor));
  const seen = fields.get('seen') ?? '';
  const unseen = hiddenCards(history.end).filter((card) => !seen.includes(card));
  return { origin, history, elapsedMs, assisted, counts, unseen };
}
