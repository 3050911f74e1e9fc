import { isDeepStrictEqual } from 'node:util';
import { isList, isObject } from '../../base/checks.js';
import { COLUMNS, isWon, type Position } from '../../engine/position.js';
import { isStuck } from '../../engine/progress.js';
import { type Received, type Reply, type Request, startOf } from './protocol.js';

const POSITION_FIELDS = ['base', 'foundations', 'reserve', ...COLUMNS, 'waste', 'stock', 'redealsUsed'] as const;

export type Field = (typeof POSITION_FIELDS)[number] | 'columns' | 'refused' | 'won' | 'reason' | 'steps' | 'stuck';

export interface Difference {
  field: Field;
  expected: unknown;
  received: unknown;
}

/** The foundations that have started, in a fixed order, since an engine may keep them in any. */
const startedFoundations = (piles: unknown): unknown =>
  isList(piles) && piles.every(isList) ? piles.filter(({ length }) => length).sort() : piles;

function fieldsOf(position: Received | Position): Partial<Record<Field, unknown>> {
  const { base, foundations, reserve, columns, waste, stock, redealsUsed } = position;
  const hasFour = isList(columns) && columns.length === COLUMNS.length;
  const byColumn = hasFour ? Object.fromEntries(COLUMNS.map((name, index) => [name, columns[index]])) : {};
  return { base, foundations: startedFoundations(foundations), reserve, ...byColumn, waste, stock, redealsUsed };
}

/** Steps that do not say which foundation, for the same reason. */
function plainSteps(steps: unknown): unknown {
  if (!isList(steps) || !steps.every(isObject)) return steps;
  return steps.map(({ cause, cards, from, to }) => ({
    cause,
    cards,
    from,
    to: typeof to === 'string' ? to.replace(/^foundation-[1-4]$/, 'foundation') : to,
  }));
}

const differ = (field: Field, expected: unknown, received: unknown): Difference[] =>
  isDeepStrictEqual(expected, received) ? [] : [{ field, expected, received }];

export function comparePositions(expected: Position, received: Received | Position): Difference[] {
  const [ours, theirs] = [fieldsOf(expected), fieldsOf(received)];
  if (!('column-1' in theirs)) return differ('columns', expected.columns, received.columns);
  return POSITION_FIELDS.flatMap((field) => differ(field, ours[field], theirs[field]));
}

/** Many languages write a field that has no value as `null`. */
const isGiven = (value: unknown): boolean => value !== undefined && value !== null && value !== '';

/** What is wrong with a reply. Only the first kind of fault is given, since the others may follow from it. */
export function compare(request: Request, expected: Reply, received: Received): Difference[] {
  const isRefused = 'refused' in expected;
  if (isRefused !== (received.refused === true)) return differ('refused', isRefused, !isRefused);
  const position = isRefused ? startOf(request) : expected.position;
  const ifGiven = (field: Field, ours: () => unknown, theirs: unknown = received[field]): Difference[] =>
    isGiven(theirs) ? differ(field, ours(), theirs) : [];
  const checks = [
    (): Difference[] => (isObject(received.position) ? comparePositions(position, received.position) : []),
    (): Difference[] => (isRefused ? ifGiven('won', () => isWon(position)) : differ('won', expected.won, received.won)),
    (): Difference[] => ifGiven('reason', () => (isRefused ? expected.reason : undefined)),
    (): Difference[] => ifGiven('steps', () => plainSteps(isRefused ? [] : expected.steps), plainSteps(received.steps)),
    (): Difference[] => ifGiven('stuck', () => isStuck(position)),
  ];
  return checks.map((check) => check()).find(({ length }) => length) ?? [];
}
