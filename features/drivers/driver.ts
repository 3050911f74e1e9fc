import type { Card, Position, Refusal, Rules, Step } from '../../src/engine.js';
import type { Calendar } from '../../src/journal/calendar.js';
import type { GameRecord } from '../../src/journal/history.js';
import type { Statistics } from '../../src/journal/tally.js';
import type { Review } from '../../src/coach/review/findings.js';
import type { Panels } from './panels.js';

export type { Calendar, GameRecord, Review, Statistics };

export type Opening =
  | { position: Position }
  | { deck: Card[]; rules: Partial<Rules> }
  | { seed: string; rules: Partial<Rules>; winnable: boolean; storageKey?: string }
  | { game: string; replay: boolean }
  | { properties: object };

/** The element's properties for an opening. A position has none, since it is loaded. */
export function settingsOf(opening: Opening): object {
  if ('deck' in opening) return { ...opening.rules, deal: opening.deck.join(' ') };
  if ('game' in opening) return opening;
  if ('properties' in opening) return opening.properties;
  if ('position' in opening) return {};
  const { rules, ...rest } = opening;
  return { ...rules, ...rest };
}

/** Reads the balance off the English text of the status bar. */
export const balanceIn = (status: string): number => Number(/Balance (\S\d*)/.exec(status)?.[1].replace('−', '-'));

const VERDICTS: Record<string, Verdict> = { Yes: 'winnable', No: 'unwinnable', Not: 'unknown' };

/** Reads the answer off its English sentence. */
export const verdictIn = (answer: string): Verdict => VERDICTS[/^\w+/.exec(answer)![0]];

/** Finds the nodes whose text `read` gives. */
export const READ_FROM = '[part~="commentary"], .stage > .visually-hidden, [part~="notice"]';

/** A move as a player might try it, which need not be to a pile that takes cards. */
export type Attempt = { type: 'draw' } | { type: 'play'; card: Card; to: string };
export type Verdict = 'winnable' | 'unwinnable' | 'unknown';

export interface Sight {
  seed: string | null;
  day: string | null;
  position: Position;
  status: 'playing' | 'stuck' | 'won';
  moves: number;
  canUndo: boolean;
  canRedo: boolean;
  canFinish: boolean;
  assisted: boolean;
  score: number | null;
  counts: { hints: number; undos: number; restarts: number };
}

/** An event as the page hears it, by its name without `canfield-`. */
export interface Heard {
  name: string;
  kind?: string;
  first?: boolean;
  outcome?: string;
  reached?: boolean;
}

/** All that the rule book asks of a game of Canfield. Every step speaks to this, and to nothing else. */
export interface Driver {
  /** Starts a game afresh. Rules that are not given are the standard ones. */
  open(opening: Opening): Promise<void>;
  /** Another window of the same browser, with no game in it yet. */
  openWindow(): Promise<Driver>;
  /** Called when the player turns to this window. */
  raise?(): Promise<void>;
  look(): Promise<Sight>;
  /** Gives all that moved, or the rule that the move would break. */
  play(attempt: Attempt): Promise<Step[] | Refusal>;
  undo(): Promise<void>;
  redo(): Promise<void>;
  finish(): Promise<void>;
  restart(): Promise<void>;
  newGame(): Promise<void>;
  readonly panels: Panels;
  hint(): Promise<Attempt | null>;
  /** The words of the last hint. */
  readonly hintText: string;
  offersReview(): Promise<boolean>;
  review(): Promise<Review | null>;
  /** Takes the game back to just before the turning point of its review. */
  tryAgain(): Promise<void>;
  /** Tries a move at the first mistake of the review, and gives whether it keeps the chance. */
  practise(move: Attempt): Promise<boolean>;
  canBeWon(): Promise<Verdict>;
  /** These two take up the offer that follows a no or a yes from `canBeWon`. */
  goBack(): Promise<void>;
  watch(): Promise<void>;
  /** These two are the player's: a step through a replay, and a draw that may go unheeded. */
  step(direction: 1 | -1): Promise<void>;
  tryToDraw(): Promise<void>;
  /** The page's goal, comment and marks as the table tells them, and then its notice. */
  read(): Promise<string>;
  /** The reserve's cards that lie face up, from the bottom one. */
  seeReserve(): Promise<Card[]>;
  tryPuzzleAgain(): Promise<void>;
  /** Resolves when the solution has been played. */
  showSolution(): Promise<void>;
  /** The play money that the table shows. */
  balance(): Promise<number | undefined>;
  /** The rest are the page's. */
  set(attribute: string, value: string): Promise<void>;
  seek(move: number): Promise<void>;
  /** Gives what a screen reader hears of it. */
  showDiagram(properties: object): Promise<string>;
  heard(): Promise<Heard[]>;
  save(): Promise<string>;
  statistics(): Promise<Statistics[]>;
  history(): Promise<GameRecord[]>;
  resume(id: string): Promise<void>;
  calendar(): Promise<Calendar>;
  exportRecords(): Promise<string>;
  importRecords(records: string): Promise<void>;
  close?(): Promise<void>;
}
