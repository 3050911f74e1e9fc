import type { Card } from '../engine/cards.js';
import type { Move } from '../engine/moves.js';
import { deckOf } from '../journal/attempt.js';
import type { Words } from '../lang/words.js';
import type { Change } from '../game/state.js';
import { looksStuck, offersFinish, type Snapshot } from '../game/snapshot.js';
import type { Dialog } from './dialogs.js';
import { AT_REST, emptyHanded, type Interaction } from './interaction.js';
import { dealStory, type Story } from './motion.js';
import { describeNotice, type Notice, standingNotice } from './notices.js';
import { speakCommentary } from './puzzle-texts.js';
import { describeBranch, describeChange, describeFinish, describeReplayed } from './speech.js';
import { speakLesson } from './teaching.js';
import { type Tip, tipFor } from './tips.js';

/** The last change of the game, as the eye should follow it. */
export interface News {
  story?: Story;
  isDeal: boolean;
  isWin: boolean;
  /** The cards that it brought to a column or a foundation. */
  arrived: Card[];
}

/** What the element shows beyond the game itself. The functions below give the next screen, and change none. */
export interface Screen {
  interaction: Interaction;
  message?: Notice;
  hint?: Move;
  /** It shows until the next change, while no notice lies on the table. */
  tip?: Tip;
  /** The ids of the standing notices that the player has closed. */
  dismissed: readonly string[];
  dialog?: Dialog;
  /** The live region's text. The count makes a repeated sentence new. */
  speech: { text: string; count: number };
  news?: News;
}

export const FIRST_SCREEN: Screen = { interaction: AT_REST, dismissed: [], speech: { text: '', count: 0 } };

export const say = (screen: Screen, text: string): Screen => ({
  ...screen,
  speech: { text, count: screen.speech.count + 1 },
});

/** Shows a line and says it. */
export const tell = (screen: Screen, text: string): Screen =>
  say({ ...screen, message: { type: 'passing', text } }, text);

/** Says a notice together with its buttons. */
export const speak = (screen: Screen, words: Words, notice: Notice): Screen =>
  say(screen, describeNotice(words, notice));

/** Shows a notice and says it. */
export const announce = (screen: Screen, words: Words, message: Notice): Screen =>
  speak({ ...screen, message }, words, message);

export const putDown = (screen: Screen): Screen => ({ ...screen, interaction: emptyHanded(screen.interaction) });

export const clearMessage = (screen: Screen): Screen => ({
  ...screen,
  message: undefined,
  hint: undefined,
  tip: undefined,
});

export const dismiss = (screen: Screen, id: string): Screen => ({ ...screen, dismissed: [...screen.dismissed, id] });

export const reopen = (screen: Screen, ...ids: string[]): Screen => ({
  ...screen,
  dismissed: screen.dismissed.filter((id) => !ids.includes(id)),
});

export const openDialog = (screen: Screen, dialog: Dialog): Screen => ({
  ...putDown(screen),
  message: undefined,
  dialog,
});

export const closeDialog = (screen: Screen): Screen => ({ ...screen, dialog: undefined });

function storyOf({ kind, cause, steps }: Change, before: Snapshot | undefined, after: Snapshot): Story | undefined {
  if (kind === 'follow') return undefined;
  // The steps do not lead from a position that was only being looked at.
  if (kind !== 'deal') {
    return before && { from: before.state.position, steps: before.lookBack && !after.lookBack ? [] : steps };
  }
  const { deck, start } = after.origin;
  return deck && cause !== 'restore' && !after.state.moves ? dealStory(deck, start.rules) : undefined;
}

const isSameDeck = (before: Snapshot | undefined, after: Snapshot): boolean =>
  before !== undefined && deckOf(before.origin) === deckOf(after.origin);

function newsOf(change: Change, before: Snapshot | undefined, after: Snapshot): News {
  const isDeal = change.kind === 'deal' || (change.kind === 'follow' && !isSameDeck(before, after));
  const plays = change.steps.filter(({ to }) => to !== 'stock' && to !== 'waste');
  return {
    story: storyOf(change, before, after),
    isDeal,
    isWin: change.kind !== 'deal' && change.kind !== 'follow' && after.state.status === 'won',
    arrived: plays.map(({ cards }) => cards[0]),
  };
}

const isDecided = ({ puzzle }: Snapshot): boolean => puzzle !== undefined && puzzle.status !== 'open';

/** What is new in how the game stands: won, stuck, a goal met or missed, not proved winnable, or ready for auto finish. */
function describeStanding(words: Words, before: Snapshot | undefined, after: Snapshot): string {
  const hasBecome = (holds: (snapshot: Snapshot) => boolean): boolean => holds(after) && !(before && holds(before));
  const news = [looksStuck, isDecided, ({ isUnproved }: Snapshot): boolean => isUnproved];
  const isNews = after.state.status === 'won' || news.some(hasBecome);
  const notice = isNews && standingNotice(words, { ...after, badAttribute: undefined }, []);
  if (notice) return describeNotice(words, notice);
  return hasBecome(offersFinish) ? words.text('finishReady') : '';
}

/** The screen after the game has changed: nothing held, hinted or asked, and the change spoken. */
export function afterChange(
  screen: Screen,
  words: Words,
  change: Change,
  before: Snapshot | undefined,
  after: Snapshot,
): Screen {
  const { state, settings } = after;
  const earlier = change.kind === 'deal' ? undefined : before;
  const isFinishNew = offersFinish(after) && !(earlier && offersFinish(earlier)) && settings.controls !== 'none';
  const open = screen.dialog?.type;
  const isOutdated = open === 'restart' || open === 'share';
  const isAsEarlier = state.status === earlier?.state.status && after.puzzle?.status === earlier.puzzle?.status;
  const next: Screen = {
    // A notice that was closed stays so for as long as it would only say the same.
    ...(isAsEarlier ? screen : reopen(screen, 'stuck', 'won', 'goal')),
    interaction: { cursor: { pile: screen.interaction.cursor.pile, depth: 0 } },
    message: isFinishNew ? { type: 'passing', text: describeFinish(words, state.position) } : undefined,
    hint: undefined,
    tip: tipFor(change, after),
    dialog: isOutdated ? undefined : screen.dialog,
    news: newsOf(change, before, after),
  };
  // The first deal is part of loading the page, where nobody has asked to hear it.
  // A replay's moves come too fast to be spoken.
  if (!before || after.isPlaying) return next;
  const sayAll = (first: string, last: string): Screen =>
    say(next, [first, ...speakCommentary(words, after), last].filter(Boolean).join(' '));
  if (after.replay) {
    const describeStep = after.lesson ? describeBranch : describeReplayed;
    return sayAll(describeStep(words, change, before, after), speakLesson(words, after));
  }
  return sayAll(describeChange(words, change, before, after), describeStanding(words, earlier, after));
}
