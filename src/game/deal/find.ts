// Finds the game that is wanted, in the journal or with the solver.
import { inSlices } from '../../base/slices.js';
import { parseRules } from '../../engine/rules.js';
import { shuffle } from '../../engine/shuffle.js';
import { parseDeck } from '../../engine/text.js';
import { type Attempt, deckOf, type Proof } from '../../journal/attempt.js';
import { deckGroup, type Entry, type Place } from '../../journal/entries.js';
import type { Journal } from '../../journal/journal.js';
import { startGame } from '../../saves/format.js';
import { fromDeck, fromSeed } from '../../saves/origin.js';
import { parseSave } from '../../saves/read.js';
import type { SeedJob, Solver } from '../../solver/jobs.js';
import { findSeedInBatches } from '../../solver/seeds/batches.js';
import type { Game } from '../game.js';
import { chooseAttempt, gameToRestore, readPlace } from './stored.js';
import { qualityUnder, type Wanted } from './wanted.js';

/** A game that has been found or dealt. */
export interface Found {
  game: Game;
  /** Present if it comes from the journal, and `place` too if the page has come back to it there. */
  attempt?: Attempt;
  place?: Place;
  proof: Proof;
  deck: Entry[];
  /** The page's place as it stands in the journal. */
  replaces?: Place;
  isBlind?: boolean;
}

export interface Means extends Solver {
  journal: Journal;
  signal: AbortSignal;
}

/** Most seeds are found within so many steps, sooner than a worker could start. Each takes about a millisecond. */
const STEPS_BEFORE_WORKER = 100;

function* begin<T>(work: Generator<void, T>): Generator<void, IteratorResult<void, T>> {
  let step = work.next();
  for (let steps = 1; steps < STEPS_BEFORE_WORKER && !step.done; steps++) {
    yield;
    step = work.next();
  }
  return step;
}

async function findSeed(job: SeedJob, means: Means): Promise<string | undefined> {
  const { workOn, signal } = means;
  // Grading always takes longer than a worker does to start.
  const start = job.type === 'gradedSeed' ? undefined : await inSlices(begin(workOn(job)), signal);
  return start?.done ? start.value : findSeedInBatches(job, means);
}

type Order = Pick<Wanted, 'cards' | 'rules' | 'quality'>;

function seedJobFor({ cards, rules, quality }: Order, seed: string): SeedJob {
  if (cards.source === 'daily') return { type: 'dailySeed', date: seed, rules };
  if (quality === 'winnable' || quality === 'none') return { type: 'winnableSeed', prefix: seed, rules };
  // A graded seed starts with its grade's initial, as in `h-k3f9a-7`.
  return { type: 'gradedSeed', prefix: `${quality[0]}-${seed.replace(/^.-/, '').slice(0, 5)}`, rules, grade: quality };
}

export async function dealCards(wanted: Order, means: Means): Promise<{ game: Game; proof: Proof }> {
  const { cards, rules } = wanted;
  const quality = qualityUnder(rules, wanted.quality);
  if (cards.source === 'loaded') return { game: cards.game, proof: 'none' };
  if (cards.source === 'given') {
    return { game: cards.begun ?? startGame(fromDeck(cards.deck, rules, cards.seed)), proof: 'none' };
  }
  const first = cards.source === 'daily' ? cards.day : cards.seed;
  if (cards.source === 'random' && quality === 'none') {
    return { game: startGame(fromSeed(first, rules)), proof: 'none' };
  }
  const seed = await findSeed(seedJobFor({ cards, rules, quality }, first), means).catch(() =>
    means.signal.throwIfAborted(),
  );
  const proof = cards.source === 'daily' ? 'winnable' : quality;
  return { game: startGame(fromSeed(seed ?? first, rules)), proof: seed ? proof : 'failed' };
}

/** Gives nothing, and has the journal report it, if the attempt's save cannot be replayed. */
export async function replayAttempt(attempt: Attempt, journal: Journal): Promise<Game | undefined> {
  const { save } = attempt;
  try {
    return save ? await inSlices(parseSave(save)) : undefined;
  } catch (error) {
    await journal.discardMoves(attempt, error);
    return undefined;
  }
}

/** A game of the journal's. One that has lost its moves is only its deal, unless it began at a given position. */
export async function fetchGame(attempt: Attempt, journal: Journal): Promise<Game | undefined> {
  const { save, seed, cards, rules } = attempt;
  if (save) return replayAttempt(attempt, journal);
  const deck = seed === null ? cards && parseDeck(cards.replace(/../g, '$& ')) : shuffle(seed);
  return deck ? startGame(fromDeck(deck, parseRules(rules), seed)) : undefined;
}

export async function findGame(wanted: Wanted, tag: string, means: Means): Promise<Found> {
  const { journal } = means;
  const earlier = await gameToRestore(wanted, journal);
  const game = earlier.attempt && (await replayAttempt(earlier.attempt, journal));
  if (game) return { ...earlier, game, place: earlier.place?.tag === tag ? earlier.place : undefined, proof: 'none' };

  const dealt = await dealCards(wanted, means);
  const [{ entries: deck, isWhole }, replaces] = await Promise.all([
    journal.tryToRead(deckGroup(deckOf(dealt.game.origin))),
    readPlace(tag, journal),
  ]);
  const attempt = chooseAttempt(wanted, dealt.game, deck);
  const taken = attempt && (await replayAttempt(attempt, journal));
  return { ...dealt, ...(taken && { game: taken, attempt }), deck, replaces, isBlind: !isWhole };
}
