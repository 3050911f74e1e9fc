// Finds the game that is wanted, in the journal or with the solver.
import { parseDeck } from '../engine/text.js';
import { parseRules } from '../engine/rules.js';
import { shuffle } from '../engine/shuffle.js';
import { type Attempt, deckOf, type Proof, rootOf } from '../journal/attempt.js';
import { attemptAt, deckGroup, type Entry, only, type Place, placeGroup, PLAYER_GROUP } from '../journal/entries.js';
import type { Journal } from '../journal/journal.js';
import { startGame } from '../saves/format.js';
import { fromDeck, fromSeed } from '../saves/origin.js';
import { parseSave } from '../saves/read.js';
import { type JobRunner, type SeedJob, workOn } from '../solver/jobs.js';
import { inSlices } from '../base/slices.js';
import { chooseAttempt, chooseGame, type Wanted } from './choose.js';
import type { Game } from './game.js';
import type { Command, Dealt, Found } from './state.js';
import { pagesGame } from './wanting.js';

export interface Means {
  journal: Journal;
  runJob: JobRunner;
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

async function findSeed(job: SeedJob, { runJob, signal }: Means): Promise<string | undefined> {
  // Grading always takes longer than a worker does to start.
  const start = job.type === 'gradedSeed' ? undefined : await inSlices(begin(workOn(job)), signal);
  return start?.done ? start.value : runJob(job, signal);
}

type Order = Pick<Wanted, 'cards' | 'rules' | 'quality'>;

function seedJobFor({ cards, rules, quality }: Order, seed: string): SeedJob {
  if (cards.source === 'daily') return { type: 'dailySeed', date: seed, rules };
  if (quality === 'winnable' || quality === 'none') return { type: 'winnableSeed', prefix: seed, rules };
  // A graded seed starts with its grade's initial, as in `h-k3f9a-7`.
  return { type: 'gradedSeed', prefix: `${quality[0]}-${seed.replace(/^.-/, '').slice(0, 5)}`, rules, grade: quality };
}

export async function deal(wanted: Order, means: Means): Promise<{ game: Game; proof: Proof }> {
  const { cards, rules, quality } = wanted;
  if (cards.source === 'loaded') return { game: cards.game, proof: 'none' };
  if (cards.source === 'given') {
    return { game: cards.begun ?? startGame(fromDeck(cards.deck, rules, cards.seed)), proof: 'none' };
  }
  const first = cards.source === 'daily' ? cards.day : cards.seed;
  if (cards.source === 'random' && quality === 'none') {
    return { game: startGame(fromSeed(first, rules)), proof: 'none' };
  }
  const seed = await findSeed(seedJobFor(wanted, first), means).catch(() => means.signal.throwIfAborted());
  const proof = cards.source === 'daily' ? 'winnable' : quality;
  return { game: startGame(fromSeed(seed ?? first, rules)), proof: seed ? proof : 'failed' };
}

/** Gives nothing, and has the journal report it, if the attempt's save cannot be replayed. */
async function replay(attempt: Attempt, journal: Journal): Promise<Game | undefined> {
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
  if (save) return replay(attempt, journal);
  const deck = seed === null ? cards && parseDeck(cards.replace(/../g, '$& ')) : shuffle(seed);
  return deck ? startGame(fromDeck(deck, parseRules(rules), seed)) : undefined;
}

const readPlace = async (tag: string, journal: Journal): Promise<Place | undefined> =>
  only('place', await journal.read(placeGroup(tag)))[0];

/** A place, its deck's entries, and the attempt there. */
interface Earlier {
  attempt?: Attempt;
  place?: Place;
  deck: Entry[];
}

/** A window keeps a game that is in progress, or that was picked in it. Any other gives way to the last one played. */
const staysInWindow = ({ attempt, place }: Earlier): boolean =>
  attempt !== undefined && (attempt.stage === 'started' || place?.isPicked === true);

/** The attempt that a page would come back to. */
async function lookBack(wanted: Wanted, journal: Journal): Promise<Earlier> {
  const lookAt = async (place?: Place): Promise<Earlier> => {
    const deck = place ? await journal.read(deckGroup(place.deck)) : [];
    return { attempt: place && chooseGame(wanted, place, deck), place, deck };
  };
  const tag = wanted.returnsTo?.tag;
  if (tag === undefined) return lookAt();
  const own = await lookAt(journal.placeInWindow(tag));
  return staysInWindow(own) ? own : lookAt(await readPlace(tag, journal));
}

export async function findGame(wanted: Wanted, tag: string, means: Means): Promise<Found> {
  const { journal } = means;
  const earlier = await lookBack(wanted, journal);
  const game = earlier.attempt && (await replay(earlier.attempt, journal));
  if (game) return { ...earlier, game, place: earlier.place?.tag === tag ? earlier.place : undefined, proof: 'none' };

  const dealt = await deal(wanted, means);
  const [{ entries: deck, isWhole }, replaces] = await Promise.all([
    journal.tryToRead(deckGroup(deckOf(dealt.game.origin))),
    readPlace(tag, journal),
  ]);
  const attempt = chooseAttempt(wanted, dealt.game, deck);
  const taken = attempt && (await replay(attempt, journal));
  return { ...dealt, ...(taken && { game: taken, attempt }), deck, replaces, isBlind: !isWhole };
}

/** The table shows what a reload would, except that a game begun before storage answered stays. */
export async function followJournal(state: Dealt, journal: Journal): Promise<Command> {
  const { attempt: shown, place, isBlind } = state.table;
  const [player, { entries: deck, isWhole }] = await Promise.all([
    journal.read(PLAYER_GROUP),
    journal.tryToRead(deckGroup(shown.deck)),
  ]);
  const followed = { type: 'followed', player, deck, isWhole } as const;
  if (state.page.asked.replay) return followed;
  const own = { attempt: attemptAt(place, deck), place, deck };
  const stays = staysInWindow(own) && (shown.stage === 'started' || place.isPicked);
  const pages = stays ? own : await lookBack(pagesGame({ ...state, player }), journal);
  const next = pages.attempt ? pages : own;
  if (!next.attempt) return { ...followed, found: shown.stage === 'started' ? 'given up' : undefined };
  const isKept = isBlind && shown.stage !== 'untouched' && rootOf(next.attempt) !== rootOf(shown);
  const game = isKept || next.attempt.path === shown.path ? undefined : await replay(next.attempt, journal);
  return { ...followed, found: game && { ...next, game, proof: 'none' } };
}
