// What the Share panel gives to copy, and what it says of the text that the player has pasted.
import { messageOf } from '../../base/errors.js';
import { type Card, ORDERED_DECK, rankOf, SUITS, suitOf } from '../../engine/cards.js';
import { parseRules } from '../../engine/rules.js';
import { SUIT_SIGNS } from '../../engine/text.js';
import { type Game, judge, soFar } from '../../game/game.js';
import type { PlayerIntent } from '../../game/intents.js';
import type { PanelOf } from '../../game/panels/panel.js';
import { type Subject, usesOfPasted } from '../../game/panels/share.js';
import { asPuzzle, type TermsInForce } from '../../game/play/puzzle.js';
import type { Snapshot } from '../../game/snapshot.js';
import type { Other } from '../../game/state.js';
import { describeSave, scoreFor } from '../../journal/attempt.js';
import { type Challenge, compareGames } from '../../journal/challenge.js';
import type { TextKey, Words } from '../../lang/words.js';
import { CardsError } from '../../notation/cards.js';
import { formatCode } from '../../saves/code.js';
import { startGame } from '../../saves/format.js';
import { formatSave } from '../../saves/write.js';
import { isScored } from '../../settings/choices.js';
import type { Pasted, PastedGame } from '../../settings/pasted.js';
import { DAILY, variantOf } from '../../settings/settings.js';
import { DOT, nameDeal, nameRules, nameSeed } from './names.js';
import { describeGoal } from './puzzle.js';
import { describeHouseRules } from './rules.js';
import { formatAmount, formatTime } from './speech.js';
import { nameRecord } from './statistics.js';

export interface Share {
  /** The lines that say what is shared, if it is a result. */
  message: string[];
  /** A link, or without `share-url` a save. */
  address: string;
}

/** The table's game, or one from My games. */
export interface Shared {
  game: Game;
  listed: Other;
  isScored: boolean;
  /** A friend is then offered the deal, and not the position. */
  isOver: boolean;
  terms?: TermsInForce;
}

export function sharedIn({ game, listed, state, isOver, settings, terms }: Snapshot, panel?: PanelOf<'share'>): Shared {
  if (!panel?.game || !panel.stored) return { game, listed, isScored: state.score !== null, isOver, terms };
  const { rules } = panel.game.origin.start;
  return { game: panel.game, listed: panel.stored, isScored: isScored(settings, rules), isOver: true };
}

export function subjectsOf({ game, isOver }: Shared): Subject[] {
  if (!game.history.cursor) return ['shareDeal'];
  return isOver ? ['shareResult', 'shareReplay', 'shareDeal'] : ['shareDeal', 'sharePosition'];
}

type Effort = Pick<Challenge, 'moves' | 'elapsedMs' | 'counts'>;

function describeEffort(words: Words, { moves, elapsedMs, counts }: Effort): string {
  const figures = { moves, time: formatTime(elapsedMs), hints: counts.hints, undos: counts.undos };
  return Object.entries(figures)
    .map(([name, value]) => `${words.text(name as TextKey)} ${value}`)
    .join(DOT);
}

type Played = Effort & Pick<Challenge, 'status' | 'cardsPaid' | 'assisted'>;

const playedIn = (game: Game): Played => ({ ...describeSave(game), counts: game.counts, status: judge(game).status });

function describeEnding(words: Words, { status, cardsPaid }: Played): string {
  if (status !== 'won') return words.text('cardsHome', { count: cardsPaid });
  return words.text(cardsPaid < ORDERED_DECK.length ? 'wonBySolver' : 'outcomeWon');
}

/** It names no card and no move, so it spoils nothing. */
function describeResult(words: Words, { game, listed, isScored }: Shared): string[] {
  const played = playedIn(game);
  const score = isScored ? [`${words.text('score')} ${formatAmount(scoreFor(played.cardsPaid))}`] : [];
  const helped = game.assisted ? [words.text('withHelp')] : [];
  return [
    [nameRules(words, game.origin.start.rules), nameDeal(words, { ...listed, seed: game.origin.seed })].join(DOT),
    [describeEnding(words, played), ...score, ...helped].join(DOT),
    describeEffort(words, played),
  ];
}

export function describePlayed(words: Words, key: 'yourResult' | 'friendsResult', played: Played): string {
  const helped = played.assisted ? [words.text('withHelp')] : [];
  return words.text(key, {
    result: [describeEnding(words, played), ...helped, describeEffort(words, played)].join(DOT),
  });
}

export function describeLead(words: Words, lead: number): string {
  if (!lead) return words.text('tie');
  return words.text(lead > 0 ? 'youDidBetter' : 'friendDidBetter');
}

/** The friend's result, and on a second line any rule that is not standard. */
export function describeChallenge(words: Words, challenge: Challenge): string {
  const rules = parseRules(challenge.name);
  const result = describePlayed(words, 'friendsResult', challenge);
  const named = [nameRecord(words, { rules }), variantOf(rules) ? '' : describeHouseRules(words, rules)];
  return challenge.name ? `${result}\n${named.filter(Boolean).join(DOT)}` : result;
}

/** Who did better, and a line for each, if the player has taken on a friend's game. */
export function compareResults(words: Words, { game, challenge }: Snapshot): string | undefined {
  if (!challenge) return undefined;
  const own = playedIn(game);
  return [
    describeLead(words, compareGames(own, challenge)),
    describePlayed(words, 'yourResult', own),
    describeChallenge(words, challenge),
  ].join('\n');
}

/** The save's own field for how it is to be opened. A position and a deal need none. */
const OPENINGS: Partial<Record<Subject, string>> = { shareResult: ';open=deal', shareReplay: ';open=watch' };

/** `baseUrl` is what a relative `share-url` is relative to. */
export function shareOf(
  words: Words,
  shared: Shared,
  subject: Subject,
  shareUrl: string | null,
  baseUrl: string = 'about:',
): Share {
  const game = asPuzzle(shared.game, shared.terms);
  const save = formatSave(subject === 'shareDeal' ? startGame(game.origin) : soFar(game)).replace(
    /;end$/,
    `${OPENINGS[subject] ?? ''};end`,
  );
  const link = shareUrl?.replaceAll('{game}', formatCode(save, game.origin.start.rules));
  const address = link && !baseUrl.startsWith('about:') ? new URL(link, baseUrl).href : (link ?? save);
  return { message: subject === 'shareResult' ? describeResult(words, shared) : [], address };
}

export const textOf = ({ message, address }: Share): string => [...message, address].join('\n');

/** A pasted game as the panel shows it. Enter does what the first button does. */
export interface Preview {
  title: string;
  detail?: string;
  buttons: { label: string; intent: PlayerIntent }[];
}

const USE_LABELS = { playOn: 'playOn', deal: 'playDeal', watch: 'watchGame', review: 'reviewGame' } as const;

export function previewOf(words: Words, reading: PastedGame): Preview {
  const buttons = usesOfPasted(reading).map((intent) => ({
    label: words.text(USE_LABELS[intent.type === 'takeUp' ? intent.use : 'deal']),
    intent,
  }));
  if (reading === DAILY) return { title: words.text('todaysDeal'), buttons };
  const { day, origin, history } = reading;
  const name = day ? words.text('dailyOf', { date: words.date(day) }) : nameSeed(words, origin.seed);
  const goal = origin.terms?.goal;
  const effort = history.cursor
    ? [describeEnding(words, playedIn(reading)), describeEffort(words, playedIn(reading))].join(DOT)
    : undefined;
  const detail = goal ? describeGoal(words, { goal }) : effort;
  return { title: [name, nameRules(words, origin.start.rules)].join(DOT), detail, buttons };
}

/** More cards than this are listed by their signs, so that the list fits a phone. */
const MOST_SPELT_OUT = 6;

function describeBadCards(words: Words, cause: unknown): (string | false)[] {
  if (!(cause instanceof CardsError)) return [messageOf(cause)];
  const { stranger, count, missing, repeated } = cause.fault;
  if (stranger) return [words.text('notACard', { word: stranger })];
  // Each is isolated, or a right-to-left sentence would give its suit to its neighbour.
  const sign = (card: Card): string =>
    `\u2066${words.rankLetter(rankOf(card))}${SUIT_SIGNS[SUITS.indexOf(suitOf(card))]}\u2069`;
  const list = (key: TextKey, cards: Card[]): string | false =>
    cards.length > 0 &&
    words.text(key, {
      cards: words.join(cards.map((card) => (cards.length > MOST_SPELT_OUT ? sign(card) : words.card(card)))),
    });
  return [
    count !== ORDERED_DECK.length && words.text('cardCount', { count }),
    list('cardsRepeated', repeated),
    list('cardsMissing', missing),
  ];
}

/** What is wrong with the pasted text, or else what a screen reader says once it has been read. */
export function describePasted(words: Words, { readings, fault, cause }: Pasted): string {
  if (fault === 'badCards') return [words.text(fault), ...describeBadCards(words, cause)].filter(Boolean).join(' ');
  if (fault) return words.text(fault);
  return words.join(
    readings.map((reading) => previewOf(words, reading).title),
    'semicolon',
  );
}
