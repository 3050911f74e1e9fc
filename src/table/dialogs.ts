import { isOneOf } from '../engine/checks.js';
import { CanfieldError, quote } from '../engine/errors.js';
import type { TextKey, Words } from '../lang/words.js';
import { type Choice, CHOICE_OPTIONS, type Choosable, type InForce } from '../settings/choices.js';
import { DAILY } from '../settings/settings.js';
import type { Snapshot } from '../game/snapshot.js';

/** Something that ends the game in progress. */
export type Departure = { type: 'newGame'; seed?: string } | { type: 'restart' };

export type Dialog =
  | { type: 'menu' }
  | { type: 'help' }
  | { type: 'pause' }
  | { type: 'statistics' }
  | { type: 'moveList' }
  | { type: 'review' }
  | { type: 'variant' }
  | { type: 'seed'; note?: string }
  | { type: 'copyGame'; save: string; note?: string }
  | { type: 'leave'; departure: Departure };

export type PanelName = Exclude<Dialog['type'], 'leave' | 'review'>;

const PUBLIC_PANELS = ['menu', 'help', 'statistics', 'seed'] as const;

export function readPanelName(name: unknown): PanelName {
  if (isOneOf(PUBLIC_PANELS, name)) return name;
  throw new CanfieldError(`showPanel() takes ${PUBLIC_PANELS.join(', ')}, and not ${quote(name)}.`);
}

/** Whether the player may change the deal and the rules. */
export const mayDeal = ({ controls, replay }: InForce): boolean => controls === 'full' && !replay;

interface RowTexts<Value> {
  title: TextKey;
  label: (value: Value) => TextKey;
  /** Whether the default comes last, as "right" does after "left". */
  isReversed?: boolean;
}

const AUTO_PLAY_LABELS = { base: 'firstTwo', all: 'all', off: 'off' } as const;

/** The variants have a panel of their own. */
type InRow = Exclude<Choosable, 'variant'>;

const ROW_TEXTS: { [Name in InRow]: RowTexts<InForce[Name]> } = {
  draw: { title: 'cardsDrawn', label: () => 'drawCount', isReversed: true },
  winnable: { title: 'deals', label: (isWinnable) => (isWinnable ? 'winnableDeal' : 'anyDeal') },
  difficulty: { title: 'difficulty', label: (difficulty) => (difficulty === 'any' ? 'mixed' : difficulty) },
  hints: { title: 'hints', label: (hints) => (hints === 'fair' ? 'fair' : 'allSeeing') },
  autoPlay: { title: 'autoPlay', label: (autoPlay) => AUTO_PLAY_LABELS[autoPlay] },
  cards: { title: 'print', label: (cards) => (cards === 'large' ? 'largePrint' : 'standardPrint') },
  suitColors: { title: 'suitColours', label: (count) => (count === 4 ? 'fourColours' : 'twoColours') },
  tap: { title: 'oneTap', label: (tap) => (tap === 'move' ? 'tapMoves' : 'tapSelects') },
  sound: { title: 'sound', label: (sound) => sound },
  clock: { title: 'clock', label: (clock) => clock },
  hand: { title: 'hand', label: (hand) => hand, isReversed: true },
  theme: { title: 'theme', label: (theme) => theme },
};

function labelOf<Name extends InRow>(words: Words, name: Name, value: InForce[Name]): string {
  return words.text(ROW_TEXTS[name].label(value), { count: Number(value) });
}

/** One of the menu's groups of radio buttons. */
export interface MenuRow {
  name: Choosable;
  title: string;
  options: { label: string; choice: Choice; isChosen: boolean }[];
}

export function menuRows(words: Words, { settings, state, choosable }: Snapshot): MenuRow[] {
  // A loaded game has rules of its own.
  const inForce = { ...settings, ...state.position.rules };
  return choosable
    .filter((name) => name !== 'variant')
    .map((name) => {
      const { title, isReversed } = ROW_TEXTS[name];
      const options = CHOICE_OPTIONS[name].values.map((value) => ({
        label: labelOf(words, name, value),
        choice: { name, value } as Choice,
        isChosen: value === inForce[name],
      }));
      return { name, title: words.text(title), options: isReversed ? options.reverse() : options };
    });
}

/** The words on the button that confirms it. */
export function describeDeparture(words: Words, departure: Departure): string {
  if (departure.type === 'newGame' && departure.seed === DAILY) return words.text('playDaily');
  return words.text(departure.type === 'restart' ? 'restart' : 'newGame');
}

/** What leaving costs, in a sentence or two. A restart goes on with the same game, so it records nothing. */
export function describeCost(words: Words, { stake }: Snapshot, departure: Departure): string {
  if (departure.type === 'restart') return words.text('leaveCost');
  if (stake === 'nothing') return words.text('leaveKept');
  if (stake === 'lossUntilWon') return words.text('leaveDaily');
  return stake === 'loss' ? `${words.text('leaveGivenUp')} ${words.text('leaveLoss')}` : words.text('leaveGivenUp');
}
