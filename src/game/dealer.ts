import { parseDeck } from '../engine/notation.js';
import { formatRules, type Rules } from '../engine/rules.js';
import { normaliseSeed } from '../engine/shuffle.js';
import { fromDeck, fromSeed, Game, type Origin, underRules } from './game.js';
import type { Entry } from './records.js';
import { DAILY, dailySeed, firstWinnable, randomSeed, today } from './seeds.js';
import { cardsAskedFor, rulesOf, type Settings } from './settings.js';
import { inSlices } from './slices.js';

/** A game about to go on the table. */
export type Deal = Pick<Entry, 'game' | 'source'> & { day?: string | null };

const given = (origin: Origin): Deal => ({ game: new Game(origin), source: 'given' });

async function pick(candidate: (attempt: number) => string, rules: Rules, winnable: boolean): Promise<Game> {
  return new Game(fromSeed(winnable ? await inSlices(firstWinnable(candidate, rules)) : candidate(1), rules));
}

async function dealDaily(day: string, rules: Rules, winnable: boolean): Promise<Deal> {
  return { game: await pick((attempt) => dailySeed(day, attempt), rules, winnable), source: 'daily', day };
}

/** Deals the seed, or a fresh random one if there is none. */
export async function dealSeed(seed: string | number | null | undefined, settings: Settings): Promise<Deal> {
  const rules = rulesOf(settings);
  const text = normaliseSeed(seed ?? '');
  if (text === DAILY) return dealDaily(today(), rules, settings.winnable);
  if (text) return given(fromSeed(text, rules));
  return { game: await pick(randomSeed, rules, settings.winnable), source: 'random' };
}

/** Deals what the page asks for. */
export async function dealAsked(settings: Settings): Promise<Deal> {
  if (settings.deal) return given(fromDeck(parseDeck(settings.deal), rulesOf(settings)));
  return dealSeed(settings.seed, settings);
}

/** Deals the same cards under changed rules, unless the element chose them and has promised a winnable deal. */
export async function dealAgain(
  { game, source, day }: Entry,
  changed: Partial<Rules>,
  settings: Settings,
): Promise<Deal> {
  const { origin } = game;
  const rules = { ...origin.start.rules, ...changed };
  if (settings.winnable && source === 'daily') return dealDaily(day!, rules, true);
  if (settings.winnable && source === 'random') {
    return { game: await pick((attempt) => (attempt > 1 ? randomSeed() : origin.seed!), rules, true), source };
  }
  try {
    return { game: new Game(underRules(origin, rules)), source };
  } catch {
    // A loaded position that these rules do not allow.
    return dealAsked(settings);
  }
}

export const asksForDaily = ({ seed, deal }: Settings): boolean => !deal && normaliseSeed(seed ?? '') === DAILY;

/** Equal for two tags that ask for the same game. */
export const tagOf = (asked: Settings): string => `${formatRules(asked)};${cardsAskedFor(asked)}`;
