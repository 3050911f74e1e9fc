// The notices that follow from the state of the game, and stay until they are closed under their id.
import { messageOf } from '../../base/errors.js';
import { isCard } from '../../engine/cards.js';
import { DeckError } from '../../engine/deck.js';
import type { Snapshot } from '../../game/snapshot.js';
import type { Words } from '../../lang/words.js';
import { IllegalMoveError } from '../../notation/moves.js';
import type { AttributeError } from '../../settings/settings.js';
import type { Offer } from '../input/offers.js';
import type { Wording } from './notices.js';
import { describeOutcome } from './puzzle.js';
import { offersReview } from './review.js';
import { compareResults } from './share.js';
import { describeRefusal, describeStuck, describeWin } from './speech.js';

type Standing = Wording & { id: string };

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

export function nextGameOffers({ todaysDeal, dailyDue, settings, calendar }: Snapshot): Offer[] {
  const fresh: Offer[] = settings.controls === 'full' && !dailyDue ? ['newGame'] : [];
  const isWon = calendar?.days.some(({ date, outcome }) => date === todaysDeal && outcome === 'won');
  return todaysDeal && !(isWon && fresh.length) ? [...fresh, 'playDaily'] : fresh;
}

export const TRY_PUZZLE_AGAIN: Offer[] = ['solution', 'tryDeal'];

function outcomeNotice(words: Words, snapshot: Snapshot): Standing {
  const isMet = snapshot.puzzle?.status === 'met';
  const afterMeeting: Offer[] = snapshot.playedBySolver ? ['tryDeal'] : [];
  const offers = isMet ? afterMeeting : TRY_PUZZLE_AGAIN;
  const type = isMet && snapshot.state.status === 'won' ? 'win' : 'standing';
  return { type, id: 'goal', text: describeOutcome(words, snapshot), offers };
}

/** The most pressing notice that follows from the state of the game, among those that the player has not closed. */
export function standingWording(words: Words, snapshot: Snapshot, dismissed: readonly string[]): Standing | undefined {
  const notice = mostPressing(words, snapshot, dismissed);
  // With the table alone the page has its own buttons, but a player must still be able to reach today's deal.
  const isShown = (offer: Offer): boolean => snapshot.settings.controls !== 'none' || offer === 'playDaily';
  return notice && { ...notice, offers: notice.offers?.filter(isShown) };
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
  const review: Offer[] = [
    ...(snapshot.challenge ? ['watchFriend' as const] : []),
    ...(offersReview(snapshot) ? ['review' as const] : []),
  ];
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
  if (snapshot.isStuck && isOpen('stuck')) {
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
