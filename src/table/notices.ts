import { isCard } from '../engine/cards.js';
import { DeckError } from '../engine/deck.js';
import type { Words } from '../lang/words.js';
import type { SettingError } from '../session/settings.js';
import type { Snapshot } from '../session/snapshot.js';
import { describeWin } from './speech.js';

/** A button on a notice. */
export type Offer = 'watch' | 'stop' | 'goBack' | 'newGame' | 'playDaily';

export type Notice =
  /** A line that stays until the player does something else. */
  | { type: 'passing'; text: string }
  /** The solver is at work. */
  | { type: 'thinking'; text: string }
  /** The solver is playing the game out. */
  | { type: 'watching'; text: string; offers: Offer[] }
  /** An answer with a next step. */
  | { type: 'offer'; text: string; offers: Offer[] }
  /** One that follows from the state of the game, and stays until it is closed under its id. */
  | { type: 'standing' | 'win'; id: string; text: string; offers: Offer[] };

/** A line goes in the status row, where it covers no card. The others have buttons, and lie on the table. */
export const isLine = ({ type }: Notice): boolean => type === 'passing' || type === 'thinking' || type === 'watching';

export const offersOf = (notice?: Notice): Offer[] => (notice && 'offers' in notice ? notice.offers : []);

function describeBadDeal(words: Words, { cause, message }: SettingError): string {
  if (!(cause instanceof DeckError)) return message;
  const { kind, card, place } = cause.fault;
  const keys = { unknown: 'unknownCard', repeated: 'repeatedCard', missing: 'missingCard' } as const;
  return words.text(keys[kind], { card: isCard(card) ? words.card(card) : card, place });
}

function nextGameOffers({ dailyDue, settings }: Snapshot): Offer[] {
  if (dailyDue) return ['playDaily'];
  return settings.controls === 'full' ? ['newGame'] : [];
}

/** The most pressing notice that follows from the state of the game, among those that the player has not closed. */
export function standingNotice(words: Words, snapshot: Snapshot, dismissed: readonly string[]): Notice | undefined {
  const { state, settings, badDeal, dailyDue } = snapshot;
  const isOpen = (id: string): boolean => !dismissed.includes(id);
  if (badDeal && isOpen(badDeal.message)) {
    return { type: 'standing', id: badDeal.message, text: describeBadDeal(words, badDeal), offers: [] };
  }
  if (state.status === 'won' && isOpen('won')) {
    return { type: 'win', id: 'won', text: describeWin(words, snapshot), offers: nextGameOffers(snapshot) };
  }
  if (state.status === 'stuck' && isOpen('stuck')) {
    const wayBack: Offer[] = state.canUndo && settings.hints === 'on' ? ['goBack'] : [];
    const offers = [...wayBack, ...nextGameOffers(snapshot)];
    return { type: 'standing', id: 'stuck', text: words.text('stuck'), offers };
  }
  if (dailyDue && isOpen(dailyDue)) {
    return { type: 'standing', id: dailyDue, text: words.text('dailyDue'), offers: ['playDaily'] };
  }
  return undefined;
}
