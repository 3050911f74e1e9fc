// Tips, each made exact enough to be followed. None reads a card that the player has not seen.

import { columnRefusal } from '../../src/engine/building.js';
import { type Card, isRed, rankAfter, rankOf } from '../../src/engine/cards.js';
import { cardsIn, type Position } from '../../src/engine/position.js';
import { unturned } from '../../src/saves/sight.js';
import { canGoHome, type Chance } from './chances.js';

/** How many cards have left the waste. */
export interface Taken {
  inPass: number;
  sinceDraw: number;
}

export interface Habit {
  /** Habits on one subject are rivals: a player has one of them at most. */
  subject: 'reserve' | 'spaces' | 'building' | 'stock' | 'foundations';
  /** Such a play comes before the others. */
  prefers?(chance: Chance): boolean;
  /** Such a play is put off, until a whole pass through the stock has brought nothing else. */
  putsOff?(chance: Chance, position: Position, taken: Taken): boolean;
  /** Such a play is never made. */
  overlooks?(chance: Chance): boolean;
  /** Spends one pass looking, and takes no waste card in the next before the last that it could have taken. */
  startsFromLast?: boolean;
  needsDrawOfThree?: boolean;
}

const LONG_COLUMN = 4;

/** Whether the reserve's card, or a whole column, could move onto this card. */
const leadsSomewhere = (position: Position, card: Card): boolean =>
  [position.reserve.at(-1), ...position.columns.map(([first]) => first)].some(
    (next) => next && !columnRefusal(position, next, card),
  );

/** How many cards a waste card would lie on, if it leads nowhere. */
function cardsBuriedIdly({ card, from, to }: Chance, position: Position): number {
  if (from !== 'waste' || to === 'foundation' || leadsSomewhere(position, card)) return 0;
  return cardsIn(position, to).length;
}

/** Whether either of the two cards that could be built on this one is still not home. */
function mayBeBuiltOn({ base, foundations }: Position, card: Card): boolean {
  if (rankOf(card) === base) return false;
  const below = rankAfter(rankOf(card), -1);
  const home = foundations.filter((cards) => cards.some((it) => rankOf(it) === below && isRed(it) !== isRed(card)));
  return home.length < 2;
}

const leavesColumnForHome = ({ from, to, emptiesColumn }: Chance): boolean =>
  from === 'column' && to === 'foundation' && !emptiesColumn;

/** The cards that come to the top when these are drawn in threes. */
const turnedUp = (cards: Card[]): Card[] => cards.filter((_, place) => place % 3 === 2 || place === cards.length - 1);

/** Whether the next pass brings up more cards that can go home if the waste's top card stays than if it goes. */
function staysForNextPass(position: Position): boolean {
  if (unturned(position).length) return false;
  const toCome = position.stock.toReversed();
  const stillInThisPass = turnedUp(toCome);
  const countWanted = (waste: Card[]): number =>
    turnedUp([...waste, ...toCome]).filter(
      (card) => toCome.includes(card) && !stillInThisPass.includes(card) && canGoHome(position, card),
    ).length;
  return countWanted(position.waste) > countWanted(position.waste.slice(0, -1));
}

/** Where two habits prefer different plays, the earlier one has its way. */
export const HABITS = {
  'reserve first': { subject: 'reserve', prefers: ({ from }) => from === 'reserve' },
  'reserve last': { subject: 'reserve', prefers: ({ from }) => from !== 'reserve' },
  'empty a column first': { subject: 'spaces', prefers: ({ emptiesColumn }) => emptiesColumn === true },
  'never join columns': { subject: 'spaces', overlooks: ({ from, to }) => from === 'column' && to !== 'foundation' },
  'no idle building': { subject: 'building', putsOff: (chance, position) => cardsBuriedIdly(chance, position) > 0 },
  'no idle building on four cards': {
    subject: 'building',
    putsOff: (chance, position) => cardsBuriedIdly(chance, position) >= LONG_COLUMN,
  },
  'one waste card a pass': { subject: 'stock', putsOff: ({ from }, _, taken) => from === 'waste' && taken.inPass > 0 },
  'leave the third of a draw': {
    subject: 'stock',
    putsOff: ({ from }, _, taken) => from === 'waste' && taken.sinceDraw === 2,
    needsDrawOfThree: true,
  },
  'start from the last card': { subject: 'stock', startsFromLast: true, needsDrawOfThree: true },
  'count the stock': {
    subject: 'stock',
    putsOff: ({ from }, position) => from === 'waste' && staysForNextPass(position),
    needsDrawOfThree: true,
  },
  'foundation first': { subject: 'foundations', prefers: ({ to }) => to === 'foundation' },
  'build before going home': { subject: 'foundations', prefers: (chance) => !leavesColumnForHome(chance) },
  'keep a card to build on': {
    subject: 'foundations',
    putsOff: (chance, position) => leavesColumnForHome(chance) && mayBeBuiltOn(position, chance.card),
  },
} satisfies Record<string, Habit>;

export type HabitName = keyof typeof HABITS;
