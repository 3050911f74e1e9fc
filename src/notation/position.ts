import { settle } from '../engine/automatic.js';
import { columnRefusal } from '../engine/building.js';
import type { Card } from '../engine/cards.js';
import { CanfieldError } from '../base/errors.js';
import type { Position } from '../engine/position.js';
import { completeRules, type Rules } from '../engine/rules.js';
import { validatePosition } from '../engine/validate.js';
import { buildPosition } from './builder.js';
import { namedCards, parseSketch, type Sketch } from './sketch.js';

/** The engine would refuse these too, but an author needs to hear of the usual cause. */
export function checkColumns(position: Position, text: string = ''): void {
  for (const [index, cards] of position.columns.entries()) {
    for (const [depth, card] of cards.entries()) {
      const refusal = columnRefusal(position, card, cards[depth - 1]);
      if (!refusal) continue;
      const fault = `In column ${index + 1}, ${card} may not lie on ${cards[depth - 1]} (${refusal}).`;
      const hasComma = /columns\s*:[^:/;]*[,，、][^:/;]*(;|$|\s\w+\s*:)/i.test(text);
      if (hasComma) {
        throw new CanfieldError('In columns, put / between two columns, as in "8S / QC". A comma does not part them.');
      }
      throw new CanfieldError(`${fault} A pile is listed from its bottom card to its top one.`);
    }
  }
}

/**
 * Reads a position such as `base: 5; reserve: 9C 7H; columns: 8S / QC`, and makes any automatic move that is due.
 * It throws an error that names the place and the cause.
 */
export function parsePosition(text: string, rules?: Partial<Rules>): Position {
  return positionOf(parseSketch(text), completeRules(rules), text);
}

export function positionOf(sketch: Sketch, rules: Rules, text?: string): Position {
  const built = buildPosition(sketch, rules);
  checkColumns(built, text);
  const { position, steps } = settle(built);
  const named = namedCards(sketch);
  const [first] = steps[0]?.cards ?? [];
  if (first && !named.includes(first)) {
    throw new CanfieldError(`${first} is not named, and would move by itself from any place that is left. Name it.`);
  }
  return validatePosition(position);
}

const formatPile = (cards: Card[]): string => cards.join(' ') || '-';

/** Names every card, so that `parsePosition` gives the same position back under the same rules. */
export function formatPosition(position: Position): string {
  const { base, reserve, columns, waste, stock, foundations, redealsUsed } = validatePosition(position);
  const started = foundations.slice(0, Math.max(1, foundations.findLastIndex(({ length }) => length) + 1));
  const fields = {
    base,
    reserve: formatPile(reserve),
    columns: columns.map(formatPile).join(' / '),
    waste: formatPile(waste),
    stock: formatPile(stock),
    home: started.map((cards) => formatPile(cards.slice(-1))).join(' '),
    ...(redealsUsed > 0 && { redealt: redealsUsed }),
  };
  return Object.entries(fields)
    .map(([name, value]) => `${name}: ${value}`)
    .join('; ');
}
