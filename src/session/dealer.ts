import { parseDeck } from '../engine/notation.js';
import { pickRules, type Rules } from '../engine/rules.js';
import { normaliseSeed } from '../engine/shuffle.js';
import type { GameFacts } from '../records/records.js';
import { fromDeck, fromSeed, type Origin, underRules } from '../saves/origin.js';
import { parseSave } from '../saves/read.js';
import { Game } from './game.js';
import { DAILY, dailySeed, firstWinnable, randomSeed, today } from './seeds.js';
import type { Settings } from './settings.js';
import { inSlices } from './slices.js';

/** A game about to go on the table. */
export interface Deal {
  game: Game;
  source: GameFacts['source'];
  day?: string | null;
}

const given = (origin: Origin): Deal => ({ game: new Game(origin), source: 'given' });

async function pick(candidate: (attempt: number) => string, rules: Rules, winnable: boolean): Promise<Game> {
  const seed = winnable ? await inSlices(firstWinnable(candidate, rules)) : candidate(1);
  return new Game(fromSeed(seed, rules));
}

async function dealDaily(day: string, rules: Rules, winnable: boolean): Promise<Deal> {
  return { game: await pick((attempt) => dailySeed(day, attempt), rules, winnable), source: 'daily', day };
}

/** Deals the seed, or a fresh random one if there is none. */
export async function dealSeed(seed: string | number | null | undefined, settings: Settings): Promise<Deal> {
  const rules = pickRules(settings);
  const text = normaliseSeed(seed ?? '');
  if (text === DAILY) return dealDaily(today(), rules, settings.winnable);
  if (text) return given(fromSeed(text, rules));
  return { game: await pick(randomSeed, rules, settings.winnable), source: 'random' };
}

/** Deals what the page asks for. */
export async function dealAsked(settings: Settings): Promise<Deal> {
  if (settings.deal) return given(fromDeck(parseDeck(settings.deal), pickRules(settings)));
  return dealSeed(settings.seed, settings);
}

/** Deals the same cards under changed rules, unless the element chose them and has promised a winnable deal. */
export async function dealAgain(deal: Deal, changed: Partial<Rules>, settings: Settings): Promise<Deal> {
  const { game, source, day } = deal;
  const { seed, start } = game.origin;
  const rules = { ...start.rules, ...changed };
  if (settings.winnable && source === 'daily' && day) return dealDaily(day, rules, true);
  if (settings.winnable && source === 'random' && seed) {
    return { game: await pick((attempt) => (attempt === 1 ? seed : randomSeed()), rules, true), source };
  }
  try {
    return { game: new Game(underRules(game.origin, rules)), source };
  } catch {
    // A loaded position that these rules do not allow.
    return dealAsked(settings);
  }
}

export async function openSave(text: unknown): Promise<Game> {
  const save = await inSlices(parseSave(text));
  return new Game(save.origin, save);
}

export const asksForDaily = ({ seed, deal }: Settings): boolean => !deal && normaliseSeed(seed ?? '') === DAILY;
