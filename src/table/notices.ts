import { isCard } from '../engine/cards.js';
import { DeckError } from '../engine/deck.js';
import { messageOf } from '../base/errors.js';
import type { Words } from '../lang/words.js';
import { IllegalMoveError } from '../notation/moves.js';
import type { AttributeError } from '../settings/settings.js';
import { looksStuck, type Snapshot } from '../game/snapshot.js';
import { describeOutcome } from './puzzle-texts.js';
import { offersReview } from './review-texts.js';
import { compareResults } from './share.js';
import { describeRefusal, describeStuck, describeWin } from './speech.js';

/** A button on a notice. */
export type Offer =
  | 'watch'
  | 'stop'
  | 'goBack'
  | 'hint'
  | 'hintAnyway'
  | 'review'
  | 'restart'
  | 'newGame'
  | 'playDaily'
  | 'tryDeal'
  | 'solution';

export type Notice =
  /** A line that stays for as long as it takes to read. */
  | { type: 'passing'; text: string }
  /** A line that stays until the player does something else. */
  | { type: 'hint'; text: string }
  /** The solver is at work. */
  | { type: 'thinking'; text: string }
  /** The solver is playing the game out. */
  | { type: 'watching'; text: string; offers: Offer[] }
  /** An answer with a next step. The note tells what that costs. */
  | { type: 'offer'; text: string; note?: string; offers: Offer[] }
  | Standing;

/** A notice that follows from the state of the game, and stays until it is closed under its id. */
type Standing = { type: 'standing' | 'win'; id: string; text: string; note?: string; offers: Offer[] };

/** A notice as it is spoken, with its buttons. */
export function describeNotice(words: Words, notice: Notice): string {
  const buttons = words.join(offersOf(notice).map((offer) => words.text(offer)));
  return [notice.text, noteOf(notice), buttons].filter(Boolean).join(' ');
}

/** A line goes in the status row, where it covers no card. The others have buttons, and lie on the table. */
export const isLine = ({ type }: Notice): boolean => ['passing', 'hint', 'thinking', 'watching'].includes(type);

export const readingTimeOf = ({ text }: Notice): number => Math.max(4000, 2000 + 45 * text.length);

export const offersOf = (notice?: Notice): Offer[] => (notice && 'offers' in notice ? notice.offers : []);

export const noteOf = (notice: Notice): string | undefined => ('note' in notice ? notice.note : undefined);

function describeIllegalMove(words: Words, { turn, reason, position, message }: IllegalMoveError): string {
  const why =
    turn.type === 'finish' ? words.text('cannotFinish') : describeRefusal(words, position, { move: turn, reason });
  return `${message} ${why}`;
}

export function describeBadAttribute(words: Words, { attribute, cause, message }: AttributeError): string {
  if (!cause) return message;
  if (!(cause instanceof DeckError)) {
    const why = cause instanceof IllegalMoveError ? describeIllegalMove(words, cause) : messageOf(cause);
    return words.text(attribute === 'game' ? 'badGame' : 'badAttribute', { attribute, cause: why });
  }
  const { kind, card, place } = cause.fault;
  const keys = { unknown: 'unknownCard', repeated: 'repeatedCard', missing: 'missingCard' } as const;
  return words.text(keys[kind], { card: isCard(card) ? words.card(card) : card, place });
}

function nextGameOffers({ todaysDeal, dailyDue, settings }: Snapshot): Offer[] {
  const fresh: Offer[] = settings.controls === 'full' && !dailyDue ? ['newGame'] : [];
  return todaysDeal ? [...fresh, 'playDaily'] : fresh;
}

/** An answer that the game can be won, with the offer to watch that and what it costs. */
export function winnableNotice(words: Words, { isUndecided }: Snapshot, text: string, ...more: Offer[]): Notice {
  return { type: 'offer', text, note: isUndecided ? words.text('watchCost') : undefined, offers: ['watch', ...more] };
}

/** An answer that leads nowhere in this game still offers something to do. */
export function deadEndNotice(snapshot: Snapshot, text: string): Notice {
  const offers = nextGameOffers(snapshot);
  return { type: 'offer', text, offers: offers.length ? offers : ['restart'] };
}

export const TRY_PUZZLE_AGAIN: Offer[] = ['solution', 'tryDeal'];

function outcomeNotice(words: Words, snapshot: Snapshot): Standing {
  const isMet = snapshot.puzzle?.status === 'met';
  const afterMeeting: Offer[] = snapshot.playedBySolver ? ['tryDeal'] : [];
  const offers = isMet ? afterMeeting : TRY_PUZZLE_AGAIN;
  const type = isMet && snapshot.state.status === 'won' ? 'win' : 'standing';
  return { type, id: 'goal', text: describeOutcome(words, snapshot), offers };
}

/** The line that tells what the solver is doing. It is not spoken, because most answers come at once. */
export function solverLine(words: Words, { mode, isThinking }: Snapshot): Notice | undefined {
  if (mode === 'demonstrating') return { type: 'watching', text: words.text('watching'), offers: ['stop'] };
  return isThinking ? { type: 'thinking', text: words.text('thinking') } : undefined;
}

/** The most pressing notice that follows from the state of the game, among those that the player has not closed. */
export function standingNotice(words: Words, snapshot: Snapshot, dismissed: readonly string[]): Standing | undefined {
  const notice = mostPressing(words, snapshot, dismissed);
  // With the table alone the page has its own buttons, but a player must still be able to reach today's deal.
  const isShown = (offer: Offer): boolean => snapshot.settings.controls !== 'none' || offer === 'playDaily';
  return notice && { ...notice, offers: notice.offers.filter(isShown) };
}

function mostPressing(words: Words, snapshot: Snapshot, dismissed: readonly string[]): Standing | undefined {
  const { state, settings, badAttribute, dailyDue, hasWayBack, puzzle } = snapshot;
  const isOpen = (id: string): boolean => !dismissed.includes(id);
  if (badAttribute && isOpen(badAttribute.message)) {
    return { type: 'standing', id: badAttribute.message, text: describeBadAttribute(words, badAttribute), offers: [] };
  }
  if (snapshot.mode === 'dealing') return undefined;
  if (snapshot.replay) {
    const isWon = state.status === 'won' && !snapshot.review && isOpen('won');
    return isWon ? { type: 'standing', id: 'won', text: words.text('replayWon'), offers: [] } : undefined;
  }
  if (puzzle && puzzle.status !== 'open') return isOpen('goal') ? outcomeNotice(words, snapshot) : undefined;
  const review: Offer[] = offersReview(snapshot) ? ['review'] : [];
  if (state.status === 'won' && isOpen('won')) {
    const offers = [...review, ...nextGameOffers(snapshot)];
    return {
      type: 'win',
      id: 'won',
      text: describeWin(words, snapshot),
      note: compareResults(words, snapshot),
      offers,
    };
  }
  if (looksStuck(snapshot) && isOpen('stuck')) {
    const wayBack: Offer[] = hasWayBack && settings.hints !== 'off' ? ['goBack'] : [];
    const offers = [...wayBack, ...review, ...nextGameOffers(snapshot)];
    return {
      type: 'standing',
      id: 'stuck',
      text: describeStuck(words, snapshot),
      note: compareResults(words, snapshot),
      offers,
    };
  }
  if (snapshot.isUnproved && state.moves === 0 && isOpen(`unproved ${state.seed}`)) {
    return { type: 'standing', id: `unproved ${state.seed}`, text: words.text('unproved'), offers: [] };
  }
  if (dailyDue && isOpen(dailyDue)) {
    return { type: 'standing', id: dailyDue, text: words.text('dailyDue'), offers: ['playDaily'] };
  }
  if (snapshot.isUnsaved && isOpen('unsaved')) {
    return { type: 'standing', id: 'unsaved', text: words.text('unsaved'), offers: [] };
  }
  return undefined;
}
