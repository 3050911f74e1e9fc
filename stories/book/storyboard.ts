// An example as a row of frames: one for each thing that moves, and one for how it ends.
import type { Driver } from '../../features/drivers/driver.js';
import { type Recorded, Recorder } from '../../features/drivers/recorder.js';
import { Example } from '../../features/steps/index.js';
import { REASONS, showCard, showPile } from '../../src/command/conform/failures/sentences.js';
import { settle } from '../../src/engine/automatic.js';
import { foundationFor } from '../../src/engine/building.js';
import { type Card, isCard } from '../../src/engine/cards.js';
import { layOut } from '../../src/engine/deal.js';
import {
  applyStep,
  cardsIn,
  isColumn,
  isFoundation,
  type Pile,
  pileOf,
  PILES,
  type Position,
  type Step,
} from '../../src/engine/position.js';
import { namedCards, parseSketch } from '../../src/notation/sketch.js';
import type { Line } from './content.js';
import { match, perform } from './perform.js';

export interface Frame {
  position: Position;
  /** As `<canfield-diagram>` reads them. */
  marks: string;
  label: 'You' | 'By itself' | 'Refused' | 'Then';
  caption: string;
  /** The piles that the move touches. */
  piles: Pile[];
  /** A card that the frame must show, even if it lies face down. */
  card?: Card;
}

export interface Storyboard {
  frames: Frame[];
  /** Those that the example names. */
  cards: Card[];
  /** Those that it names or touches. */
  piles: Pile[];
}

const MOST_TOLD = 2;
const COMMANDS = { undo: 'undo', redo: 'redo', restart: 'restart', finish: 'auto finish' };

const spotOf = (pile: Pile): string => (isFoundation(pile) ? 'home' : pile.replace('column-', ''));

function stepFrame(position: Position, { cause, cards, from, to }: Step): Frame {
  const frame = { position, piles: [from, to] };
  if (from === 'stock' || to === 'stock') {
    return { ...frame, marks: `${from}>${to}`, label: 'You', caption: to === 'stock' ? 'draw, which redeals' : 'draw' };
  }
  const [card, target] = [showCard(cards[0]), isFoundation(to) ? 'home' : `to ${showPile(to)}`];
  const captions = {
    player: `move ${card} ${target}`,
    refill: `${card} fills ${showPile(to)}`,
    'auto-play': `${card} goes home`,
  };
  return {
    ...frame,
    marks: `${cards[0]}>${spotOf(to)}`,
    label: cause === 'player' ? 'You' : 'By itself',
    caption: captions[cause],
  };
}

function stepFrames(position: Position, steps: Step[]): Frame[] {
  return steps.map((step) => {
    const frame = stepFrame(position, step);
    position = applyStep(position, step);
    return frame;
  });
}

function refusalFrame({ action, before: position, result }: Recorded): Frame {
  const frame = { position, label: 'Refused', caption: REASONS[result as keyof typeof REASONS] } as const;
  if (action.type !== 'play')
    return { ...frame, marks: position.waste.length ? 'waste>stock' : 'stock', piles: ['stock', 'waste'] };
  const { card } = action;
  const to = action.to === 'foundation' ? foundationFor(position, card) : (action.to as Pile);
  return { ...frame, card, marks: `${card}>${spotOf(to)}`, piles: [pileOf(position, card), to] };
}

function framesOf(recorded: Recorded): Frame[] {
  const { action, before: position, result } = recorded;
  if (typeof result === 'string') return [refusalFrame(recorded)];
  if (action.type === 'draw' || action.type === 'play') return stepFrames(position, result);
  const piles = result.flatMap(({ from, to }) => [from, to]);
  return [{ position, marks: '', label: 'You', caption: COMMANDS[action.type], piles }];
}

/** The last frame tells the example's last Then lines. Of many, it keeps those that its cards do not show. */
function closingFrame(position: Position, lines: Line[]): Frame {
  const outcomes = lines.slice(lines.findLastIndex(({ kind }) => kind !== 'Outcome') + 1);
  const all = outcomes.map(({ text }) =>
    text.startsWith('these cards moved') ? 'nothing more moves by itself' : text,
  );
  const told = all.length > MOST_TOLD ? all.filter((text) => !/ holds | on top of /.test(text)) : all;
  const frame: Frame = {
    position,
    marks: '',
    label: 'Then',
    caption: told.slice(0, MOST_TOLD).join(', and '),
    piles: [],
  };
  const hint = outcomes.find(({ text }) => text.startsWith('the hint is to move'));
  const [card, to] = hint ? (match(hint).values as [Card, Pile]) : [];
  return card ? { ...frame, marks: `${card}>${spotOf(to!)}` } : frame;
}

/** Performs the steps that move cards. The Then lines are left to the example itself, which is a test. */
async function record(lines: Line[]): Promise<Recorder> {
  const recorder = new Recorder();
  const example = new Example(recorder as unknown as Driver);
  for (const line of lines.filter(({ kind, text }) => kind !== 'Outcome' && text !== 'I ask for a hint')) {
    example.refusal = undefined;
    await perform(example, line);
  }
  await example.table();
  return recorder;
}

/** The automatic moves of the deal, for an example that is about the deal. */
function dealFrames({ opening, start, record }: Recorder): Frame[] {
  if (record.length || !('deck' in opening!)) return [];
  const laid = layOut(opening.deck, start.rules);
  return stepFrames(laid, settle(laid).steps);
}

/** Throws if the example needs more than the engine. */
export async function storyboardOf(lines: Line[]): Promise<Storyboard> {
  const recorder = await record(lines);
  const { opening, start } = recorder;
  let frames = [...dealFrames(recorder), ...recorder.record.flatMap(framesOf)];
  if (frames.at(-1)?.label !== 'Refused') frames.push(closingFrame(recorder.position, lines));

  const written = ('properties' in opening! ? opening.properties : {}) as { position?: string; marks?: string };
  // Where the page has marks of its own, an arrow of the book's would be taken for one.
  if (written.marks)
    frames = frames.map((frame) => ({ ...frame, marks: frame.position === start ? written.marks! : '' }));
  const sketch = written.position ? parseSketch(written.position) : undefined;
  const valuesIn = (some: Line[]): unknown[] => [
    ...some.flatMap((line) => match(line).values.flat()),
    ...(sketch ? [...namedCards(sketch), ...sketch.piles.keys()] : []),
  ];
  const [all, own] = [valuesIn(lines), valuesIn(lines.filter(({ isBackground }) => !isBackground))];
  const isNamed = (pile: Pile): boolean => {
    // A Background's columns may be there for its other examples.
    const values = isColumn(pile) ? own : all;
    return (
      values.includes(pile) ||
      frames.some(({ position }) => cardsIn(position, pile).some((card) => values.includes(card)))
    );
  };
  const piles = PILES.filter((pile) => isNamed(pile) || frames.some((frame) => frame.piles.includes(pile)));
  return { frames, cards: all.filter(isCard), piles };
}
