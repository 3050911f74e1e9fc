// What the Share panel gives to copy, and what it says of the text that the player has pasted.
import { countHome, isWon } from '../../engine/position.js';
import { type Game, soFar } from '../../game/game.js';
import type { PlayerIntent } from '../../game/intents.js';
import type { Pasted, PastedGame } from '../../settings/pasted.js';
import { type Subject, usesOfPasted } from '../../game/panels/share.js';
import type { Snapshot } from '../../game/snapshot.js';
import type { TextKey, Words } from '../../lang/words.js';
import { startGame } from '../../saves/format.js';
import { formatSave } from '../../saves/write.js';
import { DAILY } from '../../settings/settings.js';
import { DOT, nameDeal, nameRules, nameSeed } from './names.js';
import { formatAmount, formatTime } from './speech.js';

export interface Share {
  /** The lines that say what is shared, if it is a result. */
  message: string[];
  /** A link, or without `share-url` a save. */
  address: string;
}

export interface Sharing {
  words: Words;
  snapshot: Snapshot;
  /** What a relative `share-url` is relative to. */
  baseUrl: string;
}

export function subjectsOf(snapshot: Snapshot): Subject[] {
  if (snapshot.isOver) return ['shareResult', 'shareDeal'];
  return snapshot.game.history.cursor ? ['shareDeal', 'sharePosition'] : ['shareDeal'];
}

function describeEffort(words: Words, { history, elapsedMs, counts }: Game): string {
  const figures = { moves: history.cursor, time: formatTime(elapsedMs), hints: counts.hints, undos: counts.undos };
  return Object.entries(figures)
    .map(([name, value]) => `${words.text(name as TextKey)} ${value}`)
    .join(DOT);
}

function describeEnding(words: Words, { history }: Game): string {
  if (!isWon(history.position)) return words.text('cardsHome', { count: countHome(history.position) });
  return words.text(history.playedBySolver ? 'wonBySolver' : 'outcomeWon');
}

/** It names no card and no move, so it spoils nothing. */
function describeResult({ words, snapshot: { game, listed, state } }: Sharing): string[] {
  const deal = nameDeal(words, { ...listed, seed: state.seed });
  const score = state.score === null ? [] : [`${words.text('score')} ${formatAmount(state.score)}`];
  const helped = game.assisted ? [words.text('withHelp')] : [];
  return [
    [nameRules(words, state.position.rules), deal].join(DOT),
    [describeEnding(words, game), ...score, ...helped].join(DOT),
    describeEffort(words, game),
  ];
}

/** A line for the player and one for the friend, if the player has taken on a friend's game. */
export function compareResults(words: Words, { game, friendsGame }: Snapshot): string | undefined {
  const lineOf = (key: TextKey, each: Game): string => {
    const helped = each.assisted ? [words.text('withHelp')] : [];
    return words.text(key, { result: [describeEnding(words, each), ...helped, describeEffort(words, each)].join(DOT) });
  };
  return friendsGame && `${lineOf('yourResult', game)}\n${lineOf('friendsResult', friendsGame)}`;
}

export function shareOf(sharing: Sharing, subject: Subject): Share {
  const { game, settings } = sharing.snapshot;
  const save = formatSave(subject === 'shareDeal' ? startGame(game.origin) : soFar(game));
  // Chats end a link at some of the signs that `encodeURIComponent` leaves alone.
  const encoded = encodeURIComponent(save).replace(/[!'()*]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
  const link = settings.shareUrl?.replaceAll('{game}', encoded);
  const base = sharing.baseUrl.startsWith('about:') ? undefined : sharing.baseUrl;
  const address = link && base ? new URL(link, base).href : (link ?? save);
  return { message: subject === 'shareResult' ? describeResult(sharing) : [], address };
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
  const detail = history.cursor
    ? [describeEnding(words, reading), describeEffort(words, reading)].join(DOT)
    : undefined;
  return { title: [name, nameRules(words, origin.start.rules)].join(DOT), detail, buttons };
}

/** What a screen reader says once the pasted text has been read. */
export function describePasted(words: Words, { readings, fault }: Pasted): string {
  if (fault) return words.text(fault);
  return words.join(
    readings.map((reading) => previewOf(words, reading).title),
    'semicolon',
  );
}
