// The table as it is being entered. It need not be lawful, nor whole: the engine judges it when it is to be solved.
// Its piles are listed from the bottom card up. A foundation has only its top card, and a place is a pile and a level.
import { DECK, isKnown, RANKS, UNKNOWN } from './cards.js';

const RESERVE_SIZE = 13;
export const COLUMNS = [1, 2, 3, 4].map((number) => `column-${number}`);
export const FOUNDATIONS = [1, 2, 3, 4].map((number) => `foundation-${number}`);
const TWOS = DECK.filter(([rank]) => rank === '2');

export const isFaceUp = (pile) => COLUMNS.includes(pile) || FOUNDATIONS.includes(pile);
export const cardAt = ({ piles }, { pile, level }) => piles[pile][level] ?? UNKNOWN;
export const isSamePlace = (one, other) => one?.pile === other?.pile && one?.level === other?.level;
export const hasTwos = ({ base, piles }) => base === '2' && FOUNDATIONS.every((pile) => piles[pile].length);

function cardsHome({ base, piles }) {
  const height = (card) => (RANKS.indexOf(card[0]) - RANKS.indexOf(base) + RANKS.length) % RANKS.length;
  const tops = FOUNDATIONS.flatMap((pile) => piles[pile]);
  return tops.flatMap((top) => DECK.filter((card) => card[1] === top[1] && height(card) <= height(top)));
}

const cardsOut = ({ piles }) => ['reserve', 'waste', 'stock', ...COLUMNS].flatMap((pile) => piles[pile]);

export function unusedCards(draft) {
  const used = [...cardsHome(draft), ...cardsOut(draft)];
  return DECK.filter((card) => !used.includes(card));
}

export const isBlank = (draft) => !cardsOut(draft).some(isKnown) && (!cardsHome(draft).length || hasTwos(draft));

/** The face-up places of a new deal that have no card yet. */
export const gapsIn = ({ isUnderWay, piles }) =>
  isUnderWay
    ? []
    : [FOUNDATIONS[0], ...COLUMNS].filter((pile) => !piles[pile].length).map((pile) => ({ pile, level: 0 }));

/** Unknown cards come and go at the bottom. No known card is dropped. */
function resized(cards, size) {
  let spare = cards.length - size;
  return [...Array(Math.max(-spare, 0)).fill(UNKNOWN), ...cards.filter((card) => isKnown(card) || spare-- <= 0)];
}

/** The stock has whatever the other piles leave, so nobody need count it. */
export function change(before, { piles, ...others }) {
  const draft = { ...before, ...others, piles: { ...before.piles, ...piles } };
  const { stock } = draft.piles;
  const total = cardsOut(draft).length + cardsHome(draft).length + gapsIn(draft).length;
  draft.piles.stock = resized(stock, stock.length + DECK.length - total);
  return draft;
}

/** A pile that loses known cards has been played from, so they go from its top. */
export const resize = (draft, pile, size) =>
  change(draft, { piles: { [pile]: resized(draft.piles[pile], size).slice(0, size) } });

export function blankDraft({ start }) {
  const piles = Object.fromEntries(['waste', 'stock', ...COLUMNS, ...FOUNDATIONS].map((pile) => [pile, []]));
  piles.reserve = Array(RESERVE_SIZE).fill(UNKNOWN);
  if (start === 'twos') for (const [index, pile] of FOUNDATIONS.entries()) piles[pile] = [TWOS[index]];
  return change({ isUnderWay: false, base: start === 'twos' ? '2' : null, redealt: 0, piles }, {});
}

/** Putting an unknown card on a face-up place empties that place. */
export function put(draft, { pile, level }, card) {
  const cards = [...draft.piles[pile]];
  cards[level] = card;
  const givesBase =
    FOUNDATIONS.includes(pile) && isKnown(card) && !(draft.base && (draft.isUnderWay || hasTwos(draft)));
  return change(draft, {
    base: givesBase ? card[0] : draft.base,
    piles: { [pile]: isFaceUp(pile) ? cards.filter(isKnown) : cards },
  });
}

/** Whether the cards lie as a dealer leaves them. */
export function isAsDealt(draft) {
  const { piles, redealt } = draft;
  const home = cardsHome(draft).length;
  const isStarted = hasTwos(draft) ? home === TWOS.length : home === piles[FOUNDATIONS[0]].length;
  const isUnplayed = !piles.waste.length && !redealt && COLUMNS.every((pile) => piles[pile].length <= 1);
  return isStarted && isUnplayed && piles.reserve.length === RESERVE_SIZE;
}

export function draftOf({ base, redealsUsed, reserve, waste, stock, columns, foundations }) {
  const piles = { reserve, waste, stock };
  for (const [index, pile] of COLUMNS.entries()) piles[pile] = columns[index];
  for (const [index, pile] of FOUNDATIONS.entries()) piles[pile] = foundations[index].slice(-1);
  const draft = { base, redealt: redealsUsed, piles };
  return { ...draft, isUnderWay: !isAsDealt(draft) || gapsIn(draft).length > 0 };
}

const formatPile = (cards) =>
  cards.join(' ').replace(/\?( \?)+/g, (run) => `${run.split(' ').length}${UNKNOWN}`) || '-';

/** As the attribute `position` has it. */
export function formatDraft({ base, redealt, piles }) {
  const fields = {
    base,
    reserve: formatPile(piles.reserve),
    columns: COLUMNS.map((pile) => formatPile(piles[pile])).join(' / '),
    waste: formatPile(piles.waste),
    stock: formatPile(piles.stock),
    home: FOUNDATIONS.map((pile) => formatPile(piles[pile])).join(' '),
    redealt,
  };
  const given = Object.entries(fields).filter(([, value]) => value);
  return given.map(([name, value]) => `${name}: ${value}`).join('; ');
}

/** Every place, in the order in which they are entered: a column from its bottom card, another pile from its top. */
export function placesOf(draft) {
  const { isUnderWay, piles } = draft;
  const upTo = (pile, size) => Array.from({ length: size }, (_, level) => ({ pile, level }));
  return [
    ...FOUNDATIONS.slice(0, isUnderWay || hasTwos(draft) ? 4 : 1).flatMap((pile) => upTo(pile, 1)),
    ...COLUMNS.flatMap((pile) => upTo(pile, isUnderWay ? piles[pile].length + 1 : 1)),
    ...['reserve', 'waste', 'stock'].flatMap((pile) => upTo(pile, piles[pile].length).reverse()),
  ];
}

/** The first place after this one that passes the test, or `null`. */
export function placeAfter(draft, from, test = () => true) {
  const places = placesOf(draft);
  return places.slice(places.findIndex((place) => isSamePlace(place, from)) + 1).find(test) ?? null;
}

export const firstOpenPlace = (draft) => placeAfter(draft, null, (place) => !isKnown(cardAt(draft, place)));
