import type { Answer, Prospect } from '../../coach/hints/questions.js';
import type { Move } from '../../engine/moves.js';
import { type Position, runFrom } from '../../engine/position.js';
import type { Notice, Screen } from '../../game/screen.js';
import type { Snapshot } from '../../game/snapshot.js';
import type { Words } from '../../lang/words.js';
import { mayDeal } from '../../settings/choices.js';
import type { Offer } from '../input/offers.js';
import { describeChange } from './changes.js';
import { speakReview } from './review.js';
import { describeChallenge, describePasted } from './share.js';
import {
  describeBase,
  describeFinish,
  describeHint,
  describeNowhere,
  describeProgress,
  describeRefusal,
  describeTable,
} from './speech.js';
import { describeBadAttribute, nextGameOffers, standingWording, TRY_PUZZLE_AGAIN } from './standing.js';
import { speakLesson } from './teaching.js';

/** A notice in words. */
export interface Wording {
  /**
   * A line is `passing` if it stays for as long as it takes to read, a `hint` if until the player does something else,
   * and `thinking` or `watching` while the solver is at work. The other three lie on the table.
   */
  type: 'passing' | 'hint' | 'thinking' | 'watching' | 'offer' | 'standing' | 'win';
  id?: string;
  text: string;
  /** What an offer costs, or how a friend did. */
  note?: string;
  offers?: Offer[];
}

/** A line goes in the status row, where it covers no card. */
export const isLine = ({ type }: Wording): boolean => ['passing', 'hint', 'thinking', 'watching'].includes(type);

export const readingTimeOf = (text: string): number => Math.max(4000, 2000 + 45 * text.length);

function wordAnswer(words: Words, snapshot: Snapshot, answer: Answer, movesBack?: number): Wording {
  const offer = (text: string, ...offers: Offer[]): Wording => ({ type: 'offer', text, offers });
  // An answer that leads nowhere in this game still offers something to do.
  const [next = 'restart', ...more] = nextGameOffers(snapshot);
  const lost = (text: string, deal: Prospect, ...first: Offer[]): Wording => {
    if (deal === 'winnable' && snapshot.state.canUndo) return offer(text, ...first, 'goBack');
    if (deal !== 'needsAutoPlayOff') return offer(text, ...first, next, ...more);
    const again: Offer[] = mayDeal(snapshot.settings) ? ['withoutAutoPlay'] : [];
    return { ...offer(text, ...first, next, ...more, ...again), note: words.text(deal) };
  };
  const note = snapshot.isUndecided ? words.text('watchCost') : undefined;
  switch (answer.type) {
    case 'hint':
      return { type: 'hint', text: describeHint(words, snapshot.state.position, answer.hint) };
    case 'finish':
      return { type: 'hint', text: words.text('hintFinish') };
    case 'lost':
      return lost(words.text('lostFromHere'), answer.deal, 'hintAnyway');
    case 'verdict': {
      const text = words.text(answer.verdict);
      if (answer.verdict === 'winnable') return { ...offer(text, 'watch'), note };
      return answer.verdict === 'unknown' ? { type: 'passing', text } : lost(text, answer.deal);
    }
    case 'wayBack':
      return { ...offer(words.text('wentBackBy', { count: movesBack }), 'watch', 'hint'), note };
    case 'noWayBack':
      if (answer.deal === 'needsAutoPlayOff') return lost(words.text('lostFromHere'), answer.deal);
      return lost(words.text(answer.verdict === 'unknown' ? 'unknown' : 'neverWinnable'), 'none');
    case 'solution':
      return { type: 'passing', text: words.text('noSolution') };
    case 'outOfReach':
      return offer(words.text('outOfReach'), ...TRY_PUZZLE_AGAIN);
  }
}

/** The notices that need more than a line's text give their whole wording. */
const isInReserve = ({ reserve }: Position, move: Move): boolean => move.type === 'play' && reserve.includes(move.card);

function describe(words: Words, snapshot: Snapshot, notice: Notice): string | Wording | undefined {
  const { state, settings, review, badAttribute, challenge } = snapshot;
  const { position } = state;
  const isRevealed = snapshot.terms.reveal !== undefined;
  switch (notice.type) {
    case 'change':
      return describeChange(words, notice.change, snapshot);
    case 'answer':
      return wordAnswer(words, snapshot, notice.answer, notice.movesBack);
    case 'refusal':
      // The engine does not know that the table shows the reserve.
      if (isRevealed && notice.reason === 'card-face-down' && isInReserve(position, notice.move)) {
        return words.text('card-covered');
      }
      return describeRefusal(words, position, notice, settings.suitColors);
    case 'pickedUp':
      return words.text('pickedUp', { card: words.run(runFrom(position, notice.card)) });
    case 'nowhere':
      return describeNowhere(words, position, notice.card);
    case 'pasted':
      return { type: 'offer', text: describePasted(words, notice.read) };
    case 'challenge':
      return (
        challenge && {
          type: 'offer',
          text: words.text('sameCards'),
          note: describeChallenge(words, challenge),
        }
      );
    case 'table':
      return describeTable(words, position, isRevealed);
    case 'base':
      return words.sentence([describeBase(words, position)]);
    case 'howFinishGoes':
      return describeFinish(words, position);
    case 'progress':
      return describeProgress(words, snapshot);
    case 'standing':
      return standingWording(words, { ...snapshot, badAttribute: undefined }, []);
    case 'badAttribute':
      return badAttribute && describeBadAttribute(words, badAttribute);
    case 'reviewed':
      return review && speakReview(words, review);
    case 'judged':
      return speakLesson(words, snapshot);
    case 'slowDeal':
      return `${words.text('dealing')} ${words.text('stop')}`;
    case 'demonstrating':
      return { type: 'watching', text: words.text('watching'), offers: ['stop'] };
    case 'backToGame':
      return words.sentence([words.text('backToGame')]);
    case 'dailyDue':
      return `${words.text('dailyDue')} ${words.text('playDaily')}`;
    default:
      return words.text(notice.type);
  }
}

export function wordNotice(words: Words, snapshot: Snapshot, notice: Notice): Wording {
  const told = describe(words, snapshot, notice) ?? '';
  return typeof told === 'string' ? { type: 'passing', text: told } : told;
}

/** The one notice that shows. That the solver is thinking is not spoken, because most answers come at once. */
export function wordingShown(
  words: Words,
  snapshot: Snapshot,
  { panel, message, dismissed }: Screen,
): Wording | undefined {
  const notice: Notice | undefined = snapshot.mode === 'demonstrating' ? { type: 'demonstrating' } : message;
  if (notice && !panel) return wordNotice(words, snapshot, notice);
  if (snapshot.isThinking && !panel) return { type: 'thinking', text: words.text('thinking') };
  return standingWording(words, snapshot, dismissed);
}

/** What a screen reader says of these notices, with their buttons. */
export function speak(words: Words, snapshot: Snapshot, notices: Notice[]): string {
  const parts = notices.flatMap((notice) => {
    const { text, note, offers = [] } = wordNotice(words, snapshot, notice);
    return [text, note, words.join(offers.map((offer) => words.text(offer)))];
  });
  return parts.filter(Boolean).join(' ');
}
