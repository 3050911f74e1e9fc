import type { Hint } from '../../coach/hints/hints.js';
import { destinationsOf } from '../../coach/hints/useful-moves.js';
import { foundationFor } from '../../engine/building.js';
import { type Card, isRed, ORDERED_DECK, rankAfter, rankOf, suitOf } from '../../engine/cards.js';
import { type Move, play, type Refusal } from '../../engine/moves.js';
import {
  cardsIn,
  COLUMNS,
  FOUNDATIONS,
  isColumn,
  isFoundation,
  type Pile,
  pileOf,
  type Position,
  runFrom,
  type Step,
  topOf,
} from '../../engine/position.js';
import { type Cursor, depthOf, targetOf } from '../../game/play/places.js';
import type { Snapshot } from '../../game/snapshot.js';
import type { Words } from '../../lang/words.js';
import { parseTurn, takeTurn } from '../../saves/turns.js';

export const describeBase = (words: Words, { base }: Position): string =>
  words.text('baseRank', { rank: words.rank(base) });

export function describeTop(words: Words, position: Position, pile: Pile): string {
  const top = topOf(position, pile);
  return words.text(top ? 'shows' : 'isEmpty', { pile: words.pile(pile), card: top && words.card(top) });
}

export function describeStep(words: Words, { cause, cards, from, to }: Step): string {
  if (from === 'stock') return words.text('drew', { count: cards.length });
  if (to === 'stock') return words.text('redealt');
  const values = { card: words.run(cards), pile: words.pile(to) };
  if (cause === 'refill') return words.text('refilled', values);
  return words.text(isFoundation(to) ? 'wentHome' : 'moved', values);
}

/** A turn in a few words, and the position after it. */
export function describeTurn(words: Words, position: Position, code: string): { text: string; after: Position } {
  const turn = parseTurn(code);
  const result = takeTurn(position, turn);
  if (!result.ok) throw new Error(`A game holds the refused move ${code}.`);
  const [step] = result.steps;
  const turnedUp = step.from === 'stock' && step.cards.at(-1);
  const text = turn.type === 'finish' ? words.text('finish') : describeStep(words, step);
  return { text: words.join([text, turnedUp && words.card(turnedUp)]), after: result.position };
}

export const describeProgress = (words: Words, { state, replay = [] }: Snapshot): string =>
  words.text('progress', { count: state.moves, total: replay.length });

/** Why a card was not sent anywhere. */
export function describeNowhere(words: Words, position: Position, card: Card): string {
  return words.text(destinationsOf(position, card).length ? 'onlyToSpace' : 'nowhere', { card: words.card(card) });
}

/** Names the two cards that take this one, for a deck in which "the other colour" would mislead. */
function describeTakers(words: Words, card: Card): string {
  const takers = ORDERED_DECK.filter((each) => rankOf(each) === rankAfter(rankOf(card)) && isRed(each) !== isRed(card));
  const [first, second] = takers.map((each) => words.card(each));
  return words.text('goesOnEither', { card: words.card(card), first, second });
}

interface Refused {
  move: Move;
  reason: Refusal;
  /** The pile that the card was put on, if it was put on one. */
  aim?: Pile;
}

export function describeRefusal(words: Words, position: Position, refused: Refused, suitColors: 2 | 4 = 2): string {
  const { move, reason, aim } = refused;
  if (reason === 'not-a-move' || move.type !== 'play') return words.text(reason);
  const { card } = move;
  if (reason === 'card-covered' && isColumn(pileOf(position, card))) return words.text('oneCardAtATime');
  if (reason === 'column-builds-down' && position.rules.build) {
    return words.text('buildsDown', { card: words.card(card), rank: words.rank(rankAfter(rankOf(card))) });
  }
  if (suitColors === 4 && (reason === 'column-builds-down' || reason === 'column-alternates-colours')) {
    return describeTakers(words, card);
  }
  const aimedAt = aim && reason.startsWith('foundation') ? topOf(position, aim) : undefined;
  if (aimedAt && suitOf(aimedAt) !== suitOf(card)) {
    return words.text('wrongSuit', { suit: words.suit(suitOf(aimedAt)) });
  }
  const home = topOf(position, foundationFor(position, card));
  const next: Card | undefined = home && `${rankAfter(rankOf(home))}${suitOf(home)}`;
  return words.text(reason, {
    card: words.card(card),
    rank: words.rank(rankAfter(rankOf(card))),
    base: words.rank(position.base),
    next: next && words.card(next),
  });
}

function describeHintedMove(words: Words, position: Position, move: Move): string {
  if (move.type === 'draw') return words.text(position.stock.length ? 'hintDraw' : 'hintRedeal');
  const card = words.card(move.card);
  return move.to === 'foundation'
    ? words.text('hintHome', { card })
    : words.text('hintColumn', { card, pile: words.pile(move.to) });
}

export function describeHint(words: Words, position: Position, { move, reason }: Hint): string {
  const what = describeHintedMove(words, position, move);
  if (!reason) return what;
  const card = 'card' in reason ? words.card(reason.card) : undefined;
  const count = 'draws' in reason ? reason.draws : undefined;
  return `${what} ${words.text(reason.type, { card, count })}`;
}

/** A pile's name, with its size. */
export function describePile(words: Words, position: Position, pile: Pile): string {
  const count = cardsIn(position, pile).length;
  return words.join([words.pile(pile), count ? words.text('cards', { count }) : words.text('empty')]);
}

/** The name of a place that the keyboard can be at. It repeats the pile, since not every reader says the group's name. */
export function describePlace(words: Words, position: Position, cursor: Cursor, takesHeld: boolean): string {
  const { pile, card } = targetOf(position, cursor);
  const { stock, base } = position;
  return words.join([
    pile === 'stock' && play(position, { type: 'draw' }).ok && words.text(stock.length ? 'draw' : 'redeal'),
    card && (isColumn(pile) ? words.run(runFrom(position, card)) : words.card(card)),
    card ? words.pile(pile) : describePile(words, position, pile),
    !card && isFoundation(pile) && words.text('startsWith', { rank: words.rank(base) }),
    takesHeld && words.text('fits'),
  ]);
}

/** All that a sighted player can see. Columns are read from the deepest card to the top one, the waste from the top. */
export function describeTable(words: Words, position: Position, isRevealed?: boolean): string {
  const piles = (['reserve', 'waste', 'stock', ...COLUMNS, ...FOUNDATIONS] as const).map((pile) => {
    const showing = pile === 'stock' ? [] : cardsIn(position, pile).slice(-depthOf(position, pile, isRevealed));
    if (pile === 'waste') showing.reverse();
    return words.sentence([
      words.join([describePile(words, position, pile), ...showing.map((card) => words.card(card))]),
    ]);
  });
  return [words.sentence([describeBase(words, position)]), ...piles].join(' ');
}

/** `3:07`, or `1:03:07`. */
export function formatTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  const twoDigits = (count: number): string => String(count % 60).padStart(2, '0');
  return hours ? `${hours}:${twoDigits(minutes)}:${twoDigits(seconds)}` : `${minutes}:${twoDigits(seconds)}`;
}

export const describeWin = (words: Words, { playedBySolver }: Snapshot): string =>
  words.text(playedBySolver ? 'solved' : 'won');

/** Play money, with its sign. The balance is unknown while a long journal is being read. */
export function formatAmount(amount?: number): string {
  if (amount === undefined) return '…';
  return amount > 0 ? `+${amount}` : `${amount}`.replace('-', '−');
}

/** A scored game is seldom won, so its end is a result and no failure. */
export function describeStuck(words: Words, { state, balance }: Snapshot): string {
  if (state.score === null) return words.text('stuck');
  const count = state.position.foundations.flat().length;
  return words.text('result', { count, score: formatAmount(state.score), balance: formatAmount(balance) });
}

export const describeFinish = (words: Words, { base }: Position): string =>
  words.text(base === 'A' ? 'finishHintFromAce' : 'finishHint', { rank: words.rank(base) });
