// What each frame of a storyboard shows: the piles that matter, as `<canfield-diagram>` takes them.
import { ruleSentences, showRank } from '../../src/command/conform/failures/sentences.js';
import { type Card, rankOf } from '../../src/engine/cards.js';
import { cardsIn, COLUMNS, FOUNDATIONS, isColumn, isFoundation, type Pile, PILES } from '../../src/engine/position.js';
import type { Spot } from '../../src/notation/marks.js';
import { parseSketch } from '../../src/notation/sketch.js';
import { type Diagram, layOutDiagram } from '../../src/table/geometry/diagram.js';
import type { Figure } from './content.js';
import { type Frame, type Storyboard, storyboardOf } from './storyboard.js';

/** Tags on an example. Each rule is drawn from its examples that have the first. */
export const TAGS = {
  picture: '@picture',
  /** Draws every pile, and not only those that the example touches. */
  wholeTable: '@whole-table',
  /** Shows the cards that the example names, even where they lie face down. */
  faceUp: '@face-up',
  /** Its last position also opens the chapter. */
  frontispiece: '@frontispiece',
};

export interface Drawing extends Pick<Frame, 'marks' | 'label' | 'caption'> {
  position: string;
  reveal: Pile[];
}

export interface Picture {
  title: string;
  drawings: Drawing[];
  notes: string[];
}

/** A stack looks like one with so many cards in it. */
const STACK = 3;
const HIDING = ['reserve', 'stock', 'waste'] as const;

/** The piles whose cards are spread out, because one that matters would be out of sight. */
function revealedIn({ position, card }: Frame, named: Card[], isFaceUp: boolean): Pile[] {
  const wanted = isFaceUp ? named : [card];
  const hides = (cards: Card[], among: (Card | undefined)[]): boolean => cards.some((each) => among.includes(each));
  const isRevealed = {
    reserve: position.rules.reserve === 'open' || hides(position.reserve.slice(0, -1), wanted),
    stock: hides(position.stock, wanted),
    waste: hides(position.waste.slice(0, -STACK), named),
  };
  return HIDING.filter((pile) => isRevealed[pile]);
}

function cardsShown({ position }: Frame, pile: Pile, named: Card[], revealed: Pile[]): Card[] {
  const all = cardsIn(position, pile);
  if (isColumn(pile)) return all;
  if (isFoundation(pile)) return all.slice(-1);
  const deepest = all.findIndex((card) => named.includes(card));
  return revealed.includes(pile) && deepest >= 0 ? all.slice(deepest) : all.slice(-STACK);
}

function draw(frame: Frame, piles: Set<Pile>, named: Card[], isFaceUp: boolean): Drawing {
  const reveal = revealedIn(frame, named, isFaceUp).filter((pile) => piles.has(pile));
  const write = (pile: Pile): string =>
    piles.has(pile) ? cardsShown(frame, pile, named, reveal).join(' ') || '-' : '?';
  const fields = [
    ...HIDING.filter((pile) => piles.has(pile)).map((pile) => `${pile}: ${write(pile)}`),
    `columns: ${COLUMNS.map(write).join(' / ')}`,
    `home: ${FOUNDATIONS.map(write).join(' ')}`,
  ];
  const { marks, label, caption } = frame;
  return { position: [`base: ${frame.position.base}`, ...fields].join('; '), reveal, marks, label, caption };
}

export const layOut = ({ position, reveal }: Drawing): Diagram =>
  layOutDiagram(parseSketch(position), { cards: 'standard', reveal: reveal as Spot[] });

/** A wide diagram has another layout. Foundations are added until all frames have the same, so that no pile jumps. */
function drawAlike({ frames, cards }: Omit<Storyboard, 'piles'>, piles: readonly Pile[], isFaceUp: boolean): Drawing[] {
  const drawings = frames.map((frame) => draw(frame, new Set(piles), cards, isFaceUp));
  const layouts = drawings.map((drawing) =>
    layOut(drawing)
      .piles.map(({ pile, y }, _, [first]) => `${pile} ${y > first.y}`)
      .join(),
  );
  const another = FOUNDATIONS.find((pile) => !piles.includes(pile));
  return new Set(layouts).size > 1 && another ? drawAlike({ frames, cards }, [...piles, another], isFaceUp) : drawings;
}

const sentence = (words: string): string => `${words[0].toUpperCase()}${words.slice(1)}.`;

/** What the cards cannot show. A variant's rules are left to its chapter. */
function notesOn(
  { steps }: Figure['cases'][number],
  { frames: [{ position }], cards, piles }: Storyboard,
  drawings: Drawing[],
): string[] {
  const given = steps.filter(({ kind }) => kind === 'Context').map(({ text }) => text);
  const rules = ruleSentences(position.rules).filter((each) => given.includes(each));
  const redeals = given.filter((text) => text.startsWith('I have used'));
  const isBaseUnseen = cards.some((card) => rankOf(card) === position.base) && !piles.some(isFoundation);
  const isTurnedUp = (pile: Pile): boolean =>
    pile === 'stock' || (pile === 'reserve' && position.rules.reserve !== 'open');
  return [
    ...rules,
    ...redeals,
    ...(isBaseUnseen ? [`the base rank is ${showRank(position.base)}`] : []),
    ...(drawings.some(({ reveal }) => reveal.some(isTurnedUp)) ? ['face-down cards are shown face up'] : []),
  ].map(sentence);
}

/** An outline is drawn from its first row. */
export async function pictureOf({ cases: [example], tags }: Figure): Promise<Picture> {
  const board = await storyboardOf(example.steps);
  const drawings = drawAlike(board, tags.includes(TAGS.wholeTable) ? PILES : board.piles, tags.includes(TAGS.faceUp));
  return { title: example.name, drawings, notes: notesOn(example, board, drawings) };
}

/** Every pile at the example's end. With no base rank given, the diagram labels the foundations by their name. */
export async function wholeTableOf({ cases: [example] }: Figure): Promise<Drawing> {
  const { frames } = await storyboardOf(example.steps);
  const drawing = draw(frames.at(-1)!, new Set(PILES), [], false);
  const caption = `The table after the first draw. The first card home is a ${showRank(frames[0].position.base)}, so that is the base rank.`;
  return { ...drawing, position: drawing.position.replace(/^base: .; /, ''), caption };
}
