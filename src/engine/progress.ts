// Progress is a card going home, or leaving the reserve or the waste. Until then only two things can change, and
// neither depends on the other: how far the stock is turned, and how the columns are arranged.
import { nextAutomaticStep } from './automatic.js';
import { columnRefusal, foundationRefusal } from './building.js';
import { type Card, ORDERED_DECK } from './cards.js';
import { drawStep, legalMoves, type Move, playLegal, runRefusal } from './moves.js';
import { applyStep, COLUMNS, isColumn, isWon, type Position, type Step } from './position.js';
import { newShapesFilter } from './shapes.js';

/** Columns that column-to-column moves lead to, and the first of those moves. */
interface Arrangement {
  columns: Card[][];
  first?: Move;
}

const isProgress = ({ from, to }: Step): boolean =>
  from !== 'stock' && to !== 'stock' && !(isColumn(from) && isColumn(to));

/** The positions after 0, 1, 2… draws, with no auto-play, until the draws run out or repeat. */
function afterDraws(start: Position): Position[] {
  const positions = [start];
  for (let position = start; ;) {
    const step = drawStep(position);
    if (typeof step === 'string') return positions;
    position = applyStep(position, step);
    if (positions.some(({ stock }) => stock.length === position.stock.length)) return positions;
    positions.push(position);
  }
}

/** The arrangements one column-to-column move away. */
function rearrangements(start: Position, { columns, first }: Arrangement): Arrangement[] {
  const found: Arrangement[] = [];
  for (const source of columns) {
    source.forEach((card, place) => {
      columns.forEach((target, index) => {
        if (target === source || runRefusal(start.rules, source.length - place, source, target)) return;
        if (columnRefusal(start, card, target.at(-1))) return;
        const moved = columns.map((cards) => (cards === source ? cards.slice(0, place) : cards));
        moved[index] = target.concat(source.slice(place));
        found.push({ columns: moved, first: first ?? { type: 'play', card, to: COLUMNS[index] } });
      });
    });
  }
  return found;
}

/** How many moves it takes to make progress from these columns without rearranging them, or `Infinity`. */
function distanceByDraws(drawn: Position[], columns: Card[][], due: Card[]): number {
  const [start] = drawn;
  const tops = columns.map((cards) => cards.at(-1));
  const canPlay = (card?: Card): boolean =>
    card !== undefined && (due.includes(card) || tops.some((top) => !columnRefusal(start, card, top)));
  const needsNoDraw = canPlay(start.reserve.at(-1)) || tops.some((top) => top && due.includes(top));
  const draws = needsNoDraw ? 0 : drawn.findIndex(({ waste }) => canPlay(waste.at(-1)));
  if (draws < 0) return Infinity;
  return nextAutomaticStep({ ...drawn[draws], columns }) ? draws : draws + 1;
}

/** A breadth-first search of the arrangements, for a position where progress takes more than one move. */
function searchForProgress(start: Position): Move[] {
  const drawn = afterDraws(start);
  // A card is due if it could go home, were it uncovered.
  const due = ORDERED_DECK.filter((card) => !foundationRefusal(start, card));
  const isNew = newShapesFilter(start.rules, due);
  const ways: { first: Move; length: number }[] = [];
  let shortest = Infinity;
  let frontier: Arrangement[] = [{ columns: start.columns }].filter(isNew);
  for (let depth = 0; frontier.length; depth++) {
    for (const { columns, first } of frontier) {
      const length = depth + distanceByDraws(drawn, columns, due);
      if (length < Infinity) ways.push({ first: first ?? { type: 'draw' }, length });
      shortest = Math.min(shortest, length);
    }
    if (depth === shortest) break;
    frontier = frontier.flatMap((arrangement) => rearrangements(start, arrangement).filter(isNew));
  }
  return [...new Set(ways.filter(({ length }) => length === shortest).map(({ first }) => first))];
}

/**
 * First moves of shortest ways to make progress, through draws and column-to-column moves; none if there is no way.
 * Whichever is played, the way left is shorter, so following these never goes in circles.
 */
export function movesTowardProgress(position: Position): Move[] {
  const direct = legalMoves(position).filter((move) => playLegal(position, move).steps.some(isProgress));
  return direct.length ? direct : searchForProgress(position);
}

/** Whether no sequence of draws and column-to-column moves gets a card home or out of the reserve or the waste. */
export const isStuck = (position: Position): boolean => !isWon(position) && !movesTowardProgress(position).length;
