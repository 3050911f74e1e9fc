// A still picture of only the piles that a sketch names. Every length is in hundredths of a card's width.
import { type Card, isCard, isKnown, type MaybeCard, suitOf } from '../../engine/cards.js';
import { CanfieldError } from '../../base/errors.js';
import { COLUMNS, FOUNDATIONS, isColumn, isFoundation, type Pile } from '../../engine/position.js';
import type { Words } from '../../lang/words.js';
import type { Mark, Spot } from '../../notation/marks.js';
import type { Sketch } from '../../notation/sketch.js';
import { type Box, CARD_RATIO, INDEX_HEIGHTS, type Point, type Size, STRIP_MARGIN } from './layout.js';
import { boxAround, describeMarks, type PlacedMark } from './marks.js';

const CARD: Size = { width: 100, height: 100 * CARD_RATIO };
const [GAP, GROUP_GAP, MARGIN, CAPTION] = [18, 40, 22, 30];
/** From one card of the waste to the next, which leaves its rank and suit in sight. */
const FANS = { standard: 58, large: 96 };
/** What shows of a face-down card under another. */
const EDGE = 8;
const MOST_FANNED = 3;
/** Piles that would be wider than this in one row lie in two. */
const WIDEST_ROW = 580;
const ONE_ROW: (readonly Pile[])[][] = [[['reserve'], COLUMNS, ['waste', 'stock'], FOUNDATIONS]];
const TWO_ROWS: typeof ONE_ROW = [
  [FOUNDATIONS, ['waste', 'stock']],
  [['reserve'], COLUMNS],
];

export interface DrawnCard extends Point {
  /** Left out if it lies face down. */
  card?: Card;
}

export interface DrawnPile extends Box {
  pile: Pile;
  /** All the cards that are named, and those of them that are drawn, from the pile's own top left corner. */
  named: MaybeCard[];
  cards: DrawnCard[];
}

export interface Diagram extends Size {
  piles: DrawnPile[];
  /** The height of what shows of a covered card. */
  strip: number;
}

export interface DiagramStyle {
  cards: keyof typeof INDEX_HEIGHTS;
  /** The piles whose named cards all show. */
  reveal: readonly Spot[];
}

function drawCards(pile: Pile, named: MaybeCard[], isRevealed: boolean, step: Point): DrawnCard[] {
  const spread = (cards: MaybeCard[], { x, y }: Point): DrawnCard[] =>
    cards.map((card, level) => ({ card: isKnown(card) ? card : undefined, x: x * level, y: y * level }));
  if (pile === 'waste') return spread(isRevealed ? named : named.slice(-MOST_FANNED), { x: step.x, y: 0 });
  if (isRevealed || isColumn(pile)) return spread(named, { x: 0, y: step.y });
  const stack = spread(named.slice(isFoundation(pile) ? -1 : -MOST_FANNED), { x: EDGE, y: 0 });
  return stack.map((each) => (pile !== 'stock' && each === stack.at(-1) ? each : { ...each, card: undefined }));
}

/** Lays groups of piles out from the left. */
function layOutRow(groups: DrawnPile[][], y: number): DrawnPile[] {
  let x = MARGIN;
  return groups.flatMap((group) =>
    group.map((drawn) => {
      const placed = { ...drawn, x, y };
      x += drawn.width + (drawn === group.at(-1) ? GROUP_GAP : GAP);
      return placed;
    }),
  );
}

export function layOutDiagram({ piles }: Sketch, { cards: print, reveal }: DiagramStyle): Diagram {
  const strip = CARD.width * (INDEX_HEIGHTS[print] + STRIP_MARGIN);
  const draw = (pile: Pile): DrawnPile[] => {
    const named = piles.get(pile)?.cards;
    if (!named) return [];
    const isRevealed = reveal.some((each) => each === pile);
    const cards = drawCards(pile, named, isRevealed, { x: FANS[print], y: strip });
    const { x = 0, y = 0 } = cards.at(-1) ?? {};
    return [{ pile, named, cards, x: 0, y: 0, width: x + CARD.width, height: y + CARD.height }];
  };
  const layOut = (rows: typeof ONE_ROW): Diagram => {
    let bottom = MARGIN / 2;
    const drawn = rows.map((groups) => groups.map((group) => group.flatMap(draw))).filter((row) => row.flat().length);
    const placed = drawn.map((groups) => {
      const row = layOutRow(groups, bottom + CAPTION);
      bottom += CAPTION + boxAround(row).height + GAP;
      return row;
    });
    const inner = boxAround(placed.flat()).width;
    const centred = placed.flatMap((row) =>
      row.map((each) => ({ ...each, x: each.x + (inner - boxAround(row).width) / 2 })),
    );
    return { piles: centred, strip, width: inner + 2 * MARGIN, height: bottom - GAP + MARGIN };
  };
  if (!piles.size) throw new CanfieldError('It names no pile, so there is nothing to show.');
  const inOneRow = layOut(ONE_ROW);
  return inOneRow.width <= WIDEST_ROW ? inOneRow : layOut(TWO_ROWS);
}

/** What shows of a card, or of the pile's top card if that one is hidden or none is meant. */
function boxOfCard({ x, y, cards }: DrawnPile, card?: Card): Box {
  const level = cards.findIndex((each) => card && each.card === card);
  const from = cards.at(level) ?? { x: 0, y: 0 };
  const next = (level >= 0 && cards.at(level + 1)) || from;
  return { x: x + from.x, y: y + from.y, width: next.x - from.x || CARD.width, height: next.y - from.y || CARD.height };
}

/** The foundations that are shown: all of them, or the one that would take this card. */
function foundationsFor({ piles }: Diagram, card?: Spot): DrawnPile[] {
  const all = piles.filter(({ pile }) => isFoundation(pile));
  if (!isCard(card)) return all;
  const own = all.find(({ named }) => named.filter(isKnown).some((each) => suitOf(each) === suitOf(card)));
  const taker = own ?? all.find(({ named }) => !named.length);
  return taker ? [taker] : all;
}

/** Throws if the mark points at something that the diagram does not show. */
export function placeOnDiagram(diagram: Diagram, { from, to }: Mark): PlacedMark {
  const find = (spot: Spot, mover?: Spot): Box => {
    const holds = ({ pile, named }: DrawnPile): boolean => pile === spot || named.some((card) => card === spot);
    const found = spot === 'foundation' ? foundationsFor(diagram, mover) : diagram.piles.filter(holds);
    if (!found.length) {
      throw new CanfieldError(`The position does not name ${spot.replace('foundation', 'home').replace('-', ' ')}.`);
    }
    if (isCard(spot)) return boxOfCard(found[0], spot);
    return boxAround(to ? found.map((each) => boxOfCard(each)) : found);
  };
  return { from: find(from), to: to && find(to, from) };
}

/** All that the picture shows. A pile is read from its lowest card that shows to its top one. */
export function describeDiagram(words: Words, { base }: Sketch, { piles }: Diagram, marks: Mark[]): string {
  const told = piles.map(({ pile, named, cards }) => {
    const shown = cards.flatMap(({ card }) => (card ? words.card(card) : []));
    const rest = !shown.length && words.text(named.length ? 'faceDown' : 'empty');
    return words.sentence([words.join([words.pile(pile), ...shown, rest])]);
  });
  const lead = base ? [words.sentence([words.text('baseRank', { rank: words.rank(base) })])] : [];
  return [...lead, ...told, ...describeMarks(words, marks)].join(' ');
}

export interface Caption extends Box {
  text: string;
}

/** A name over each pile, and one over all the foundations, with the base rank if the sketch gives it. */
export function captionsOf(words: Words, { base }: Sketch, diagram: Diagram): Caption[] {
  const above = ({ x, y, width }: Box, text: string): Caption => ({ x, y: y - CAPTION, width, height: CAPTION, text });
  const foundations = foundationsFor(diagram);
  const name = base ? words.text('baseRank', { rank: words.rankLetter(base) }) : words.text('home');
  return [
    ...diagram.piles.filter((each) => !foundations.includes(each)).map((each) => above(each, words.pile(each.pile))),
    ...(foundations.length ? [above(boxAround(foundations), name)] : []),
  ];
}
