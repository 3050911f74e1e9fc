// All that the page knows, as one plain value, and the changes that the player can make to it.
//   draft, rules  the table and its rules
//   typed         the text that the table came from, with its `seed` or its `fault`, until the table is changed
//   cursor        the place that the next card goes to
//   asked         the places of cards that have turned up, of which the cursor's is the first
//   deduced       the last unknown card and its pile, if the page has filled it in
//   isPosed       whether the player wants an answer for this table
import { playPartial, readCards } from '../engine.js';
import { inPlainWords, isKnown, UNKNOWN } from './cards.js';
import {
  blankDraft,
  cardAt,
  change,
  draftOf,
  firstOpenPlace,
  formatDraft,
  gapsIn,
  isAsDealt,
  isBlank,
  isFaceUp,
  isSamePlace,
  placeAfter,
  placesOf,
  put,
  unusedCards,
} from './draft.js';
import { isSameRules } from './rules.js';

export function blankState(rules) {
  const draft = blankDraft(rules);
  return { draft, rules, typed: null, cursor: firstOpenPlace(draft), asked: [], isPosed: false };
}

export function withDraft(state, draft) {
  const isThere = placesOf(draft).some((place) => isSamePlace(place, state.cursor));
  const cursor = isThere ? state.cursor : firstOpenPlace(draft);
  return { ...state, draft, cursor, typed: null, asked: [], isPosed: false, deduced: null };
}

export const select = (state, cursor) => ({
  ...state,
  cursor,
  asked: [],
  isPosed: state.isPosed && !state.asked.length,
});

/** Text that cannot be read leaves the table as it is. So does a seed that is not final, since any start of a deck is one. */
export function type(state, text, isFinal = true) {
  if (!text.trim()) return blankState(state.rules);
  try {
    const { position, seed } = readCards(text, state.rules);
    if (seed && !isFinal) return { ...state, asked: [], isPosed: false, typed: { text, isPending: true } };
    const draft = draftOf(position);
    return { ...withDraft(state, draft), cursor: firstOpenPlace(draft), rules: position.rules, typed: { text, seed } };
  } catch ({ message }) {
    return { ...state, asked: [], isPosed: false, typed: { text, fault: message } };
  }
}

export function setRules(state, rules) {
  const changed = { ...state, rules, asked: [] };
  if (!state.typed && isBlank(state.draft) && !state.draft.isUnderWay) return blankState(rules);
  // A typed deck is dealt again, as the rules may lay it out differently. A save or a link would bring its own back.
  const reread = state.typed ? type(changed, state.typed.text, !state.typed.isPending) : changed;
  const next = isSameRules(reread.rules, rules) ? reread : { ...changed, typed: null };
  return state.isPosed ? pose(next) : next;
}

/** The table as `written` and after the automatic moves that are due in it, or else what stands in the way. */
export function readState({ draft, rules, typed }) {
  if (typed?.fault) return { fault: typed.fault };
  if (gapsIn(draft).length)
    return { fault: 'Enter the face-up cards first: each column has one, and so has the foundation.' };
  if (!draft.base) return { fault: 'Choose the base rank: the rank with which the foundations start.' };
  try {
    const { position: written } = readCards(formatDraft(draft), rules);
    return { written, ...playPartial(written) };
  } catch ({ message }) {
    // The grid offers each card once, so only the cards beneath a foundation's top one can be there again.
    const cause = message.includes('More than once')
      ? ' A foundation holds every card from the base rank to its top one.'
      : '';
    return { fault: inPlainWords(message) + cause };
  }
}

/** If only one card is unknown, it can only be the one that is left. */
function withLastCard(state) {
  const { draft } = state;
  const [card, other] = unusedCards(draft);
  const place = placeAfter(draft, null, (each) => !isFaceUp(each.pile) && !isKnown(cardAt(draft, each)));
  if (!card || other || !place || readState(state).fault) return state;
  return { ...withDraft(state, put(draft, place, card)), cursor: null, deduced: { card, pile: place.pile } };
}

const ask = (state, asked) => ({ ...state, asked, cursor: asked[0], isPosed: true });

/** Asks for an answer, and first for any card that must be named. */
export function pose(before) {
  const state = withLastCard(before.typed?.isPending ? type(before, before.typed.text) : before);
  const { position, toName } = readState(state);
  // Automatic moves take cards only from the top of a pile, so a level there is the same level in the draft.
  if (toName) return ask(state, [{ pile: toName, level: position[toName].lastIndexOf(UNKNOWN) }]);
  return { ...state, asked: [], cursor: gapsIn(state.draft)[0] ?? null, isPosed: true };
}

/** Puts a card, known or not, at the cursor, and goes on. */
export function enter(state, card) {
  const { cursor, asked } = state;
  const next = withDraft(state, put(state.draft, cursor, card));
  if (asked.length) return asked.length > 1 ? ask(next, asked.slice(1)) : pose(next);
  const isRemoval = isFaceUp(cursor.pile) && !isKnown(card) && isKnown(cardAt(state.draft, cursor));
  return isRemoval ? next : { ...next, cursor: placeAfter(next.draft, cursor) };
}

export const nextPile = (state) =>
  select(
    state,
    placeAfter(state.draft, state.cursor, ({ pile }) => pile !== state.cursor?.pile) ?? placesOf(state.draft)[0],
  );

/** The player has made these moves with their own cards. A last draw may have turned up three. */
export function play(state, moves) {
  const { position, steps } = playPartial(readState(state).position, moves);
  const next = withDraft(state, { ...draftOf(position), isUnderWay: true });
  const drawn = steps.at(-1).to === 'waste' ? steps.at(-1).cards.length : 0;
  const turned = placesOf(next.draft)
    .filter(({ pile }) => pile === 'waste')
    .slice(0, drawn);
  const unknown = turned
    .map((place, depth) => ({ ...place, isCovered: depth > 0 }))
    .filter((place) => !isKnown(cardAt(next.draft, place)));
  return unknown.length && unusedCards(next.draft).length > 1 ? ask(next, unknown) : pose(next);
}

export const setUnderWay = (state, isUnderWay) => withDraft(state, change(state.draft, { isUnderWay }));

/** What a link holds: the seed of an untouched deal, or else the table. */
export function cardsQuery({ draft, typed }) {
  return typed?.seed && isAsDealt(draft) ? { seed: typed.seed } : { cards: formatDraft(draft) };
}
