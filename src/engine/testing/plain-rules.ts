// The rules of docs/rules.md written a second time, as plainly as possible and with no code of the engine's.
const RING = 'A23456789TJQKA';

const heightOf = ({ base }, card) => (RING.indexOf(card[0]) - RING.indexOf(base) + 13) % 13;
const homeOf = ({ foundations }, card) =>
  foundations.find((pile) => pile[0]?.[1] === card[1]) ?? foundations.find((pile) => !pile.length);
const isDue = (table, card) => !!card && homeOf(table, card).length === heightOf(table, card);
const sources = ({ reserve, columns, waste }) => [reserve, ...columns, waste];

const suitsFit = (card, top) => ({
  alternate: 'DH'.includes(card[1]) !== 'DH'.includes(top[1]),
  suit: card[1] === top[1],
  any: true,
});

const fitsOn = ({ base, rules }, card, top) =>
  RING.includes(card[0] + top[0]) &&
  suitsFit(card, top)[rules.build ?? 'alternate'] &&
  (rules.buildOnBase === 'allow' || top[0] !== base);

function makeAutomaticMoves(table) {
  const limit = { off: 0, base: 2, all: 13 }[table.rules.autoPlay];
  for (;;) {
    const space = table.columns.find((pile) => !pile.length);
    const from = sources(table).find((pile) => isDue(table, pile.at(-1)) && heightOf(table, pile.at(-1)) < limit);
    if (space && table.reserve.length && table.rules.reserve !== 'open') space.push(table.reserve.pop());
    else if (from) homeOf(table, from.at(-1)).push(from.pop());
    else return table;
  }
}

function draw(table) {
  if (table.stock.length) {
    for (let turned = 0; turned < table.rules.draw && table.stock.length; turned++) table.waste.push(table.stock.pop());
    return true;
  }
  if (!table.waste.length || table.redealsUsed >= table.rules.redeals) return false;
  while (table.waste.length) table.stock.push(table.waste.pop());
  table.redealsUsed++;
  return true;
}

function mayChangeColumn({ rules }, run, left, column) {
  const mayLeave = { any: true, 'top-or-whole': run.length === 1 || !left.length, whole: !left.length };
  return mayLeave[rules.runs ?? 'any'] && (column.length > 0 || rules.spaces !== 'waste');
}

function carry(table, { card, to }) {
  const from = sources(table).find((pile) => pile.includes(card));
  if (!from) return false;
  const run = from.splice(from.indexOf(card));
  if (to === 'foundation') return run.length === 1 && isDue(table, card) && homeOf(table, card).push(card);
  const column = table.columns[to.at(-1) - 1];
  if (column === from) return false;
  if (table.columns.includes(from) ? !mayChangeColumn(table, run, from, column) : run.length > 1) return false;
  return (!column.length || fitsOn(table, card, column.at(-1))) && column.push(...run);
}

const copy = (value) => (Array.isArray(value) ? value.map(copy) : value);

/** The position after the move, or nothing if the move is not allowed. */
export function after(position, move) {
  const table = Object.fromEntries(Object.entries(position).map(([name, value]) => [name, copy(value)]));
  return (move.type === 'draw' ? draw(table) : carry(table, move)) ? makeAutomaticMoves(table) : undefined;
}

const countHome = ({ foundations }) => foundations.flat().length;
const keyOf = (table) =>
  JSON.stringify({ ...table, redealsUsed: table.rules.redeals === 'unlimited' ? 0 : table.redealsUsed });

/** Changes exactly when a card goes home or leaves the reserve or the waste for good. */
export const progressOf = (table) =>
  [countHome(table), table.reserve.length, table.stock.length + table.waste.length].join();

/**
 * Tries every sequence of moves, and gives the length of the shortest that makes progress, or `Infinity`.
 * Gives nothing if it meets more than `mostTables` positions first.
 */
export function plainDistance(start, mostTables = Infinity) {
  const reached = new Map([[keyOf(start), [start, 0]]]);
  for (const [table, distance] of reached.values()) {
    const cards = [...table.reserve.slice(-1), ...table.columns.flat(), ...table.waste.slice(-1)];
    const places = ['foundation', 'column-1', 'column-2', 'column-3', 'column-4'];
    for (const move of [{ type: 'draw' }, ...cards.flatMap((card) => places.map((to) => ({ card, to })))]) {
      const next = after(table, move);
      if (next && progressOf(next) !== progressOf(start)) return distance + 1;
      if (next && !reached.has(keyOf(next))) reached.set(keyOf(next), [next, distance + 1]);
    }
    if (reached.size > mostTables) return undefined;
  }
  return Infinity;
}

export const plainlyStuck = (table) => countHome(table) < 52 && plainDistance(table) === Infinity;

/** Sends home what can go, else draws, until it cannot or a position comes again. Gives where that ends. */
export function plainFinish(table) {
  for (const seen = new Set(); !seen.has(keyOf(table));) {
    seen.add(keyOf(table));
    const card = sources(table)
      .map((pile) => pile.at(-1))
      .find((top) => isDue(table, top));
    table = after(table, card ? { card, to: 'foundation' } : { type: 'draw' }) ?? table;
  }
  return table;
}
