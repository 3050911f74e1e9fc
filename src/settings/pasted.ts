// Finds the game in whatever a player pastes: a seed, cards, a save or a link, alone or inside a message.
import { messageOf } from '../base/errors.js';
import { attributeOf } from '../engine/options.js';
import { completeRules, pickRules, RULE_NAMES, type Rules } from '../engine/rules.js';
import { normaliseSeed } from '../engine/shuffle.js';
import { cleanText, parseDeck } from '../engine/text.js';
import { findCards, type FoundCards } from '../notation/cards.js';
import { positionOf } from '../notation/position.js';
import { findSaves, isWhole } from '../saves/find.js';
import { MAX_SAVE_LENGTH, type Save, startGame } from '../saves/format.js';
import { fromDeck, fromPosition, fromSeed } from '../saves/origin.js';
import { openingOfSave, parseSave } from '../saves/read.js';
import { formatSave } from '../saves/write.js';
import { DAILY, isUnset, presetOf, readSetting } from './settings.js';

/** One way to read the text. `daily` is today's deal, and a game has a `day` if it is of that day's deal, and `opens` if its sender has said how to open it. */
export type PastedGame = (Save & { day?: string; opens?: 'deal' | 'watch' }) | typeof DAILY;

/** The likeliest reading comes first. With none, `fault` says why, unless the text is blank. */
export interface Pasted {
  readings: PastedGame[];
  fault?: 'cutOff' | 'damaged' | 'twoGames' | 'noGame' | 'badCards';
  /** What is wrong with bad cards. */
  cause?: unknown;
  /** If the text is cards, they are here as it has them. In the reading, the unknown ones have been placed. */
  written?: { cards: FoundCards; rules: Rules };
}

/** Joiners and selectors shape an emoji or a Persian or Indic word, and are part of what it looks like. */
const SHAPING =
  /(?<=\p{Extended_Pictographic}|\p{Emoji_Modifier}|\ufe0f)(?:\u200d|\ufe0f)|(?<=[\u0600-\u0dff])(?:\u200c|\u200d)/u;
const INVISIBLE = new RegExp(`(${SHAPING.source})|\\p{Default_Ignorable_Code_Point}`, 'gu');
const FULL_WIDTH = /[\uff01-\uff5e\p{Space_Separator}]/gu;

/** Past this length, only a save is looked for. */
const MAX_MESSAGE_LENGTH = 10_000;
const LINK = /(?:https?:\/\/|www\.|\S\?(?=[\w-]+=))[^\s<>"“”[\]]*/gi;
/** A seed that the element makes up: a daily one, a graded one, or a random one that no word could be. */
const MADE_UP = /(?<![\w-])(?:\d{4}-\d\d-\d\d|[emh]-[2-9a-z]{5}|(?=[a-z]*\d)[2-9a-z]{8})(?:-\d+)?(?![\w-])/i;
const QUOTED = /["“„«「`]\s?([^"“”„«»「」`]+?)\s?["”“»」`]/;
const AFTER_LABEL = /(?:\b(?:seed|deal|code)\b(?: is\b)?[\s:=#]+|(?<!\S)#)([^\s,.;:!?]+)/i;

const FAULTS = {
  cutOff: 'part of the game is missing',
  damaged: 'the game is damaged, or comes from a newer version',
  twoGames: 'the text holds more than one game',
  noGame: 'there is no game in the text',
};

/** Why the text has no reading, in English, for an error. */
export const explainRefusal = ({ fault = 'noGame', cause }: Pasted): string =>
  fault === 'badCards' ? `These cards cannot be used. ${messageOf(cause)}` : `This cannot be opened: ${FAULTS[fault]}.`;

const refusal = (fault: Pasted['fault']): Pasted => ({ readings: [], fault });

/** Text as it looks: without invisible marks, and with full-width letters and digits made plain. */
const asItLooks = (typed: string): string =>
  typed.replace(INVISIBLE, '$1').replace(FULL_WIDTH, (character) => character.normalize('NFKC'));

/** What `read` gives, as a list that is empty if it throws. */
function tried<Result>(read: () => Result): Result[] {
  try {
    return [read()];
  } catch {
    return [];
  }
}

const dealSeed = (seed: string, rules: Rules): PastedGame =>
  normaliseSeed(seed) === DAILY ? DAILY : startGame(fromSeed(normaliseSeed(seed), rules));

function* readSaveIn(text: string, saves: string[]): Generator<void, Pasted> {
  try {
    const opens = /[?&](?:amp;)?replay\b/.test(text) ? 'watch' : openingOfSave(text);
    return { readings: [{ ...(yield* parseSave(text)), opens }] };
  } catch {
    if (saves.length > 1) return refusal('twoGames');
    return refusal(isWhole(saves[0]) ? 'damaged' : 'cutOff');
  }
}

/** Gives nothing if the text does not look like cards. */
function readCardsIn(text: string, rules: Rules): Pasted | undefined {
  let written: Pasted['written'];
  try {
    const cards = findCards(text);
    if (!cards) return undefined;
    written = { cards, rules };
    const origin = Array.isArray(cards)
      ? fromDeck(parseDeck(cards.join()), rules)
      : fromPosition(positionOf(cards, rules, text));
    return { readings: [startGame(origin)], written };
  } catch (cause) {
    return { ...refusal('badCards'), cause, written };
  }
}

/** A link may name a seed or cards, and rules as a tag's attributes do. */
function dealLink(query: URLSearchParams, seed?: string): Pasted {
  const given = RULE_NAMES.flatMap((name) => {
    const value = query.get(attributeOf(name));
    return isUnset(name, value) ? [] : [[name, readSetting(name, value)] as const];
  });
  const preset = presetOf(readSetting('variant', query.get('variant')));
  const rules = pickRules({ ...preset, ...Object.fromEntries(given) });
  if (!seed) return readCardsIn(query.get('cards') ?? '', completeRules(rules)) ?? refusal('cutOff');
  const day = normaliseSeed(seed) === DAILY && readSetting('date', query.get('date'));
  return { readings: [day ? { ...startGame(fromSeed(day, rules)), day } : dealSeed(seed, rules)] };
}

function* readLink(link: string): Generator<void, Pasted> {
  const query = new URLSearchParams(link.replace(/^[^?#]*[?#]|[.,;:!)]+$/g, '').replace(/&(?:amp;|#0*38;)+/gi, '&'));
  // A mail filter's link holds the real one as a value.
  const wrapped = [...query.values()].find((value) => findSaves(value).length);
  if (wrapped) return yield* readSaveIn(wrapped, findSaves(wrapped));
  const seed = query.get('seed')?.trim();
  if (!seed && !query.has('cards')) return refusal(query.has('game') ? 'cutOff' : 'noGame');
  return tried(() => dealLink(query, seed))[0] ?? refusal('damaged');
}

/** A message may hold other addresses too, and the same link more than once. */
function* readLinks(links: string[]): Generator<void, Pasted> {
  const games = new Map<string, Pasted>();
  for (const link of links) {
    const read = yield* readLink(link);
    const names = read.readings.map((reading) => (reading === DAILY ? reading : formatSave(reading)));
    if (read.fault !== 'noGame') games.set(String(names), read);
  }
  const [first = refusal('noGame'), second] = games.values();
  return second ? refusal('twoGames') : first;
}

/** Any one line is a seed, so a message that names one can have two readings. A shared result's lines are not. */
function readSeeds(text: string, rules: Rules): Pasted {
  const named = MADE_UP.exec(text)?.[0] ?? QUOTED.exec(text)?.[1] ?? AFTER_LABEL.exec(text)?.[1];
  const whole = /\n| · /.test(text) ? [] : [text];
  const seeds = named?.trim() && named !== text ? [named, ...whole] : whole;
  const readings = seeds.flatMap((seed) => tried(() => dealSeed(seed, rules)));
  return readings.length ? { readings } : refusal('noGame');
}

/** `rules` are for a seed or cards that come without any. */
export function* readPasted(pasted: string, rules: Rules): Generator<void, Pasted> {
  if (pasted.length > MAX_SAVE_LENGTH) return refusal('noGame');
  const saves = findSaves(pasted);
  if (saves.length) return yield* readSaveIn(pasted, saves);
  if (pasted.length > MAX_MESSAGE_LENGTH) return refusal('noGame');
  const text = asItLooks(pasted).trim();
  if (!text) return { readings: [] };
  const links = text.match(LINK);
  if (links) return yield* readLinks(links);
  // What is left of a save that has lost its start or nearly all of its end.
  if (/canfield=|;(?:moves|at|ms)=/i.test(cleanText(text))) return refusal('cutOff');
  return readCardsIn(text, rules) ?? readSeeds(text, rules);
}
