// The ways to make a request simpler. Each is one-way, so shrinking ends.
import { type Card, ORDERED_DECK, type Rank, rankAfter, rankOf, RANKS, suitOf, SUITS } from '../../../engine/cards.js';
import type { Move } from '../../../engine/moves.js';
import { isColumn, isFoundation, type Pile } from '../../../engine/position.js';
import { DEFAULT_RULES, RULE_NAMES, type Rules } from '../../../engine/rules.js';
import type { KnownSketch } from '../../../notation/sketch.js';

export interface PlayDraft {
  rules: Required<Rules>;
  sketch: KnownSketch;
  move: Move;
}

/** A request as an example would write it. It may turn out not to be possible. */
export type Draft = PlayDraft | { rules: Required<Rules>; deck: Card[] };

/** Far from the corner between King and Ace. */
const PLAIN_RANK: Rank = '9';
const PLAIN_BASE: Rank = 'A';
/** In order, and with nothing for auto-play to take. */
const PLAIN_DECK = [...ORDERED_DECK].reverse();

function withPile(sketch: KnownSketch, pile: Pile, cards: Card[], whole: boolean): KnownSketch {
  const piles = new Map(sketch.piles).set(pile, { cards, whole });
  if (!cards.length && (!whole || sketch.restIsHome)) piles.delete(pile);
  return { ...sketch, piles };
}

function* smallerSketches(sketch: KnownSketch): Generator<KnownSketch> {
  const { piles, redealsUsed, restIsHome } = sketch;
  const fewer = [0, Math.floor(redealsUsed / 2), redealsUsed - 1].filter((count) => count >= 0 && count < redealsUsed);
  for (const count of new Set(fewer)) yield { ...sketch, redealsUsed: count };
  if (sketch.base !== PLAIN_BASE) yield { ...sketch, base: PLAIN_BASE };
  for (const pile of piles.keys()) yield withPile(sketch, pile, [], false);
  // A foundation that is named keeps the builder from starting one, so they may have to go together.
  const inPlay = new Map([...piles].filter(([pile]) => !isFoundation(pile)));
  if (inPlay.size < piles.size) yield { ...sketch, piles: inPlay };
  for (const [pile, { cards, whole }] of piles) {
    const mayHideCards = !restIsHome && !isColumn(pile) && !isFoundation(pile);
    if (mayHideCards && whole && cards.length) yield withPile(sketch, pile, cards, false);
    const halves = cards.length > 3 ? [cards.slice(cards.length / 2), cards.slice(0, cards.length / 2)] : [];
    const lessOne = cards.map((card) => cards.filter((other) => other !== card));
    // A foundation that lost a lower card would only get it back from the builder.
    const shorter = isFoundation(pile) ? [halves[1], lessOne.at(-1)] : [...halves, ...lessOne];
    for (const kept of shorter) if (kept) yield withPile(sketch, pile, kept, whole);
  }
}

/** In an endgame only a card whose turn has come can be taken away, and the waste is where any card can wait for that. */
function* gatheredInTheWaste(sketch: KnownSketch): Generator<KnownSketch> {
  const waste = sketch.piles.get('waste')?.cards ?? [];
  for (const [pile, { cards }] of sketch.restIsHome ? sketch.piles : []) {
    if (pile !== 'waste') yield withPile(withPile(sketch, pile, [], false), 'waste', [...cards, ...waste], true);
  }
}

/** The column that the move goes to, if it is empty. */
function spaceIn({ sketch, move }: PlayDraft): Pile | undefined {
  if (move.type === 'draw' || !isColumn(move.to)) return undefined;
  const named = sketch.piles.get(move.to);
  return (named ? !named.cards.length : sketch.restIsHome) ? move.to : undefined;
}

/** A card in the empty column. If the fault stays, it is not about empty columns. */
function withTheSpaceFilled(draft: PlayDraft): KnownSketch[] {
  const [space, { sketch, move }] = [spaceIn(draft), draft];
  if (!space || move.type === 'draw') return [];
  return SUITS.map((suit) => withPile(sketch, space, [`${rankAfter(rankOf(move.card))}${suit}`], true));
}

/** The same card played from the waste. If the fault stays, it is not about the reserve or about runs. */
function fromTheWaste({ sketch, move }: PlayDraft): KnownSketch[] {
  if (move.type === 'draw') return [];
  const source = [...sketch.piles].find(([, { cards }]) => cards.at(-1) === move.card);
  if (!source || !(source[0] === 'reserve' || isColumn(source[0]))) return [];
  const [pile, { cards, whole }] = source;
  const waste = sketch.piles.get('waste') ?? { cards: [], whole: sketch.restIsHome };
  const taken = withPile(sketch, pile, cards.slice(0, -1), whole && cards.length > 1);
  return [withPile(taken, 'waste', [...waste.cards, move.card], waste.whole)];
}

/** The same table with every rank shifted. If the fault stays, it is not about Kings and Aces. */
function awayFromTheCorner({ rules, sketch, move }: PlayDraft): PlayDraft[] {
  if (move.type === 'draw' || rankOf(move.card) === PLAIN_RANK || !sketch.base) return [];
  const steps = RANKS.indexOf(PLAIN_RANK) - RANKS.indexOf(rankOf(move.card));
  const shift = (card: Card): Card => `${rankAfter(rankOf(card), steps)}${suitOf(card)}`;
  const piles = new Map(
    [...sketch.piles].map(([pile, { cards, whole }]) => [pile, { cards: cards.map(shift), whole }]),
  );
  const shifted = { ...sketch, base: rankAfter(sketch.base, steps), piles };
  return [{ rules, sketch: shifted, move: { ...move, card: shift(move.card) } }];
}

/** Decks with one more card in its place in the plain one. */
function* tidierDecks(deck: Card[]): Generator<Card[]> {
  if (deck.some((card, place) => card !== PLAIN_DECK[place])) yield [...PLAIN_DECK];
  for (const [place, card] of PLAIN_DECK.entries()) {
    if (deck[place] === card) continue;
    const tidier = [...deck];
    [tidier[place], tidier[deck.indexOf(card)]] = [card, deck[place]];
    yield tidier;
  }
}

export function* simplerDrafts(draft: Draft, mayChangeRules: boolean): Generator<Draft> {
  for (const name of mayChangeRules ? RULE_NAMES : []) {
    if (draft.rules[name] !== DEFAULT_RULES[name]) {
      yield { ...draft, rules: { ...draft.rules, [name]: DEFAULT_RULES[name] } };
    }
  }
  if ('deck' in draft) {
    for (const deck of tidierDecks(draft.deck)) yield { ...draft, deck };
    return;
  }
  const ways = [
    smallerSketches(draft.sketch),
    gatheredInTheWaste(draft.sketch),
    withTheSpaceFilled(draft),
    fromTheWaste(draft),
  ];
  for (const sketches of ways) {
    for (const sketch of sketches) {
      // A move to an empty column comes under another rule.
      if (spaceIn(draft) || !spaceIn({ ...draft, sketch })) yield { ...draft, sketch };
    }
  }
  yield* awayFromTheCorner(draft);
}
