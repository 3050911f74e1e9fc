// The diagrams that open a rule. They are worked out from its first example's own steps, so they cannot drift from it.
import { html, nothing, type TemplateResult } from 'lit';
import type { Opening } from '../../features/drivers/driver.js';
import { type Card, deal, type Move, type Pile, play, type Position, shuffle } from '../../src/engine.js';
import { foundationFor } from '../../src/engine/building.js';
import { isCard } from '../../src/engine/cards.js';
import { cardsIn, COLUMNS, FOUNDATIONS, isColumn, isFoundation, pileOf, PILES } from '../../src/engine/position.js';
import type { Spot } from '../../src/notation/marks.js';
import { parseSketch } from '../../src/notation/sketch.js';
import { layOutDiagram } from '../../src/table/geometry/diagram.js';
import { withCards } from './cards.js';
import type { Case, Line } from './content.js';
import { isDefined, match, rehearse } from './perform.js';

/** A stack looks like one with so many cards in it. */
const STACK = 3;
/** In pixels. Cards are this wide, unless a long pile would make the diagram taller than that. */
const [CARD_WIDTH, TALLEST] = [76, 440];

function startOf(opening: Opening): Position | undefined {
  if ('position' in opening) return opening.position;
  if ('deck' in opening) return deal(opening.deck, opening.rules);
  if ('seed' in opening) return opening.winnable ? undefined : deal(shuffle(opening.seed), opening.rules);
  return undefined;
}

/** The moves that a step makes, if that is all it does. */
function movesOf(line: Line): Move[] | undefined {
  const { step, values } = match(line);
  const [card, to] = values;
  if (step.pattern.startsWith('I move')) return [{ type: 'play', card, to } as Move];
  if (step.pattern.startsWith('I draw')) return Array(values[0] ?? 1).fill({ type: 'draw' });
  return /^(I deal the seed|the cards are dealt)/.test(step.pattern) ? [] : undefined;
}

function pilesMoved(position: Position, move: Move): Pile[] {
  if (move.type === 'draw') return ['stock', 'waste'];
  return [move.to === 'foundation' ? foundationFor(position, move.card) : move.to];
}

interface Subject {
  cards: Card[];
  piles: Set<Pile>;
}

/** The piles in which a card that matters would be hidden. */
function revealedIn({ reserve, stock, waste }: Position, { cards }: Subject): Pile[] {
  const hidden = { reserve: reserve.slice(0, -1), stock, waste: waste.slice(0, -STACK) };
  return (['reserve', 'stock', 'waste'] as const).filter((pile) => hidden[pile].some((card) => cards.includes(card)));
}

function cardsShown(position: Position, pile: Pile, subject: Subject): Card[] {
  const all = cardsIn(position, pile);
  if (isColumn(pile)) return all;
  if (isFoundation(pile)) return all.slice(-1);
  if (pile !== 'waste' && !revealedIn(position, subject).includes(pile)) return all.slice(-STACK);
  return all.slice(all.findIndex((card) => subject.cards.includes(card)));
}

/** The piles that matter, in the notation of `<canfield-diagram>`. */
function sketchOf(position: Position, subject: Subject): string {
  const write = (pile: Pile): string =>
    subject.piles.has(pile) ? cardsShown(position, pile, subject).join(' ') || '-' : '?';
  const single = (['reserve', 'waste', 'stock'] as const).map((pile) => `${pile}: ${write(pile)}`);
  const four = [`columns: ${COLUMNS.map(write).join(' / ')}`, `home: ${FOUNDATIONS.map(write).join(' ')}`];
  return [`base: ${position.base}`, ...single, ...four].join('; ');
}

function subjectOf(lines: Line[], positions: Position[], moved: Pile[]): Subject {
  const values = lines.flatMap((line) => match(line).values.flat());
  const cards = values.filter(isCard);
  const named = PILES.filter((pile) => values.includes(pile));
  const holding = positions.flatMap((position) => cards.map((card) => pileOf(position, card)));
  return { cards, piles: new Set([...named, ...holding, ...moved]) };
}

function diagramView(position: string, marks: string, revealed: Pile[], label?: string): TemplateResult {
  const { width, height } = layOutDiagram(parseSketch(position), { cards: 'standard', reveal: revealed as Spot[] });
  const style = `width: ${width * Math.min(CARD_WIDTH / 100, TALLEST / height)}px`;
  const reveal = revealed.join(' ');
  return html`<div>
    ${label ? html`<p class="label">${label}</p>` : nothing}
    <canfield-diagram lang="en" position=${position} marks=${marks} reveal=${reveal} style=${style}></canfield-diagram>
  </div>`;
}

interface Scene {
  before: Position;
  moves: Move[];
  /** The piles that those moves lead to. */
  moved: Pile[];
  /** Absent if the move is refused. */
  after?: Position;
}

/** The move that the example shows to be refused, or else its first moves, as far as the engine alone can make them. */
function sceneOf(start: Position, lines: Line[]): Scene {
  const first: Scene = { before: start, moves: [], moved: [], after: start };
  let [position, isFirst] = [start, true];
  for (const line of lines) {
    if (line.kind === 'Outcome' && first.moves.length) isFirst = false;
    const moves = line.kind === 'Action' ? movesOf(line) : [];
    if (!moves) break;
    for (const move of moves) {
      const [result, moved] = [play(position, move), pilesMoved(position, move)];
      if (!result.ok) return { before: position, moves: [move], moved };
      position = result.position;
      if (isFirst)
        Object.assign(first, { moves: [...first.moves, move], moved: [...first.moved, ...moved], after: position });
    }
  }
  return first;
}

const sentenceOf = ({ text }: Line): string => `${text.replace('the', 'The')}.`;

function notesOn(lines: Line[], positions: Position[], subject: Subject): string[] {
  const [{ rules }, { piles }] = [positions[0], subject];
  const revealed = positions.flatMap((position) => revealedIn(position, subject));
  const base = FOUNDATIONS.some((pile) => piles.has(pile))
    ? []
    : lines.filter(({ text }) => /^the base rank/.test(text));
  const isTurnedUp = revealed.includes('stock') || (revealed.includes('reserve') && rules.reserve !== 'open');
  return [...base.slice(0, 1).map(sentenceOf), ...(isTurnedUp ? ['Face-down cards are shown face up.'] : [])];
}

/** Gives nothing for an example in which no card or pile matters, or that has a fault. */
export async function illustrate({ steps }: Case): Promise<TemplateResult | undefined> {
  const { opening } = (await rehearse(steps)) ?? {};
  const written = opening && 'properties' in opening && (opening.properties as { position?: string }).position;
  if (written) return html`<figure>${diagramView(written, '', ['reserve'])}</figure>`;
  const start = opening && startOf(opening);
  if (!start || !steps.every(isDefined)) return undefined;
  const { before, moves, moved, after } = sceneOf(start, steps);
  const positions = after && moves.length ? [before, after] : [before];
  const subject = subjectOf(steps, positions, moved);
  if (!subject.piles.size || (!subject.cards.length && 'seed' in opening)) return undefined;

  const drawArrow = before.stock.length ? 'stock>waste' : 'waste>stock';
  const arrow = moves
    .slice(0, 1)
    .map((move) => (move.type === 'draw' ? drawArrow : `${move.card}>${move.to}`))
    .join();
  const refusals = after ? [] : steps.filter(({ text }) => text.startsWith('the move is refused'));
  const labels = positions.length > 1 ? ['Before', 'After'] : refusals.map(() => 'Not allowed');
  const notes = [...refusals.slice(0, 1).map(sentenceOf), ...notesOn(steps, positions, subject)];
  return html`<figure>
    ${positions.map((each, index) => diagramView(sketchOf(each, subject), index ? '' : arrow, revealedIn(each, subject), labels[index]))}
    ${notes.length ? html`<figcaption>${withCards(notes.join(' '))}</figcaption>` : nothing}
  </figure>`;
}
