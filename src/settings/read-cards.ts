// Pasted text as the solver takes it. The element's own reader finds the cards, and here unknown ones stay unknown.
import { CanfieldError, quote } from '../base/errors.js';
import { runToEnd } from '../base/slices.js';
import { type Card, isKnown, type MaybeCard, ORDERED_DECK, rankOf, UNKNOWN } from '../engine/cards.js';
import { layOut } from '../engine/deal.js';
import { type PartialPosition, validatePartial, withUnknown } from '../engine/partial.js';
import { completeRules, type Rules } from '../engine/rules.js';
import { parseDeck } from '../engine/text.js';
import { buildPosition } from '../notation/builder.js';
import { checkColumns } from '../notation/position.js';
import { type Sketch, writtenCards } from '../notation/sketch.js';
import { explainRefusal, type PastedGame, readPasted } from './pasted.js';
import { DAILY } from './settings.js';

export interface ReadCards {
  /** A deck is as the dealer leaves it, before any automatic move. A save is as it stands. */
  position: PartialPosition;
  /** The seed that gives the deck, if the text is a seed or its game has one. */
  seed: string | null;
}

function fromDeck(written: MaybeCard[], rules: Rules): PartialPosition {
  const unnamed = ORDERED_DECK.filter((card) => !written.includes(card));
  if (rules.start === 'twos' && unnamed.some((card) => rankOf(card) === '2')) {
    throw new CanfieldError(`These rules take the four twos out of the deck first, so name them all.`);
  }
  const deck = parseDeck(written.join());
  const position = layOut(deck, rules);
  const faceUp = [...position.foundations, ...position.columns].flat().filter((card) => unnamed.includes(card));
  if (faceUp.length) {
    const place = deck.indexOf(faceUp[0]) + 1;
    throw new CanfieldError(`Card ${place} of the deck starts a foundation or a column, so it cannot be unknown.`);
  }
  return withUnknown(position, unnamed);
}

function fromSketch(sketch: Sketch, rules: Rules): PartialPosition {
  if (sketch.restIsHome && writtenCards(sketch).includes(UNKNOWN)) {
    throw new CanfieldError('With unknown cards, "rest: home" does not tell which are home. Give "home" in its place.');
  }
  const position = buildPosition(sketch, rules);
  checkColumns(position);
  const named = writtenCards(sketch).filter(isKnown);
  const placed: Card[] = [position.reserve, position.stock, position.waste].flat();
  return validatePartial(
    withUnknown(
      position,
      placed.filter((card) => !named.includes(card)),
    ),
  );
}

function fromGame(game: PastedGame): ReadCards {
  // The daily deal is the first of its day's seeds that can be won, which takes the solver to find.
  if (game === DAILY || game.day) {
    throw new CanfieldError('A daily deal has no fixed cards here. Open it in the game, and use what Share gives.');
  }
  const { origin, history, opens } = game;
  const start = origin.deck ? layOut(origin.deck, origin.start.rules) : origin.start;
  return { position: history.cursor && !opens ? history.position : start, seed: origin.seed };
}

/**
 * Reads whatever the element's `open()` does: a seed, a deck, a position, a save or a link. `?` stays an unknown card.
 * A save or a link has rules of its own. It throws an error that names the cause.
 */
export function readCards(text: string, rules?: Partial<Rules>): ReadCards {
  if (typeof text !== 'string') throw new CanfieldError(`readCards() takes text, not ${quote(text)}.`);
  const pasted = runToEnd(readPasted(text, completeRules(rules)));
  if (pasted.written) {
    const { cards, rules } = pasted.written;
    return { position: Array.isArray(cards) ? fromDeck(cards, rules) : fromSketch(cards, rules), seed: null };
  }
  if (!pasted.readings.length) throw new CanfieldError(explainRefusal(pasted));
  return fromGame(pasted.readings[0]);
}
