import { joinAll, type Outcome, replaces, type Result, type Tally, tallyOf } from './statistics.js';

/** A device's older results, added up. */
export interface Totals {
  /** They hold every result that ended by then. */
  through: number;
  tallies: Tally[];
  /** The ids and outcomes of the last games in them, oldest first, so that none of those counts again. */
  settled: [id: string, outcome: Outcome][];
}

/** All that one device has recorded. Only that device changes it, so of two copies the later one holds everything. */
export interface Ledger extends Totals {
  /** The results since `through`, by their games' ids. */
  results: [id: string, result: Result][];
}

export const NO_TOTALS: Totals = { through: -1, tallies: [], settled: [] };

const MOST_SETTLED = 400;

export const lastEntryOf = ({ through, results }: Ledger): number =>
  results.reduce((last, [, { endedAt }]) => Math.max(last, endedAt), through);

export const isLater = (one: Ledger, other: Ledger): boolean =>
  (lastEntryOf(one) - lastEntryOf(other) || one.through - other.through) > 0;

/** By the time they ended, and then by id, so that every device puts them in one order. */
export function inOrder(results: Ledger['results']): Ledger['results'] {
  return results.toSorted(
    ([id, result], [otherId, other]) => result.endedAt - other.endedAt || (id < otherId ? -1 : 1),
  );
}

function settledOutcomes(ledgers: Totals[]): Map<string, Outcome> {
  const outcomes = new Map<string, Outcome>();
  for (const [id, outcome] of ledgers.flatMap(({ settled }) => settled)) {
    if (replaces(outcome, outcomes.get(id))) outcomes.set(id, outcome);
  }
  return outcomes;
}

/** A tally for each game among these results, less what the ledgers' totals already hold of it. */
function tallyOnce(results: Ledger['results'], ledgers: Totals[]): Tally[] {
  const settled = settledOutcomes(ledgers);
  const counted = new Map<string, Result>();
  for (const [id, result] of inOrder(results)) {
    if (replaces(result.outcome, counted.get(id)?.outcome ?? settled.get(id))) counted.set(id, result);
  }
  return [...counted].map(([id, result]) => tallyOf(result, !settled.has(id)));
}

/** What all devices have recorded together. A game that was played on two of them counts once. */
export function sumUp(ledgers: Ledger[]): Tally[] {
  const results = ledgers.flatMap((ledger) => ledger.results);
  return joinAll([...ledgers.flatMap(({ tallies }) => tallies), ...tallyOnce(results, ledgers)]);
}

export function outcomeIn(ledgers: Ledger[], id: string): Outcome | undefined {
  const recent = ledgers.flatMap(({ results }) => results).filter(([each]) => each === id);
  return recent.reduce(
    (earlier, [, { outcome }]) => (replaces(outcome, earlier) ? outcome : earlier),
    settledOutcomes(ledgers).get(id),
  );
}

/** The ledger's totals with all but its last `kept` results added in. */
export function fold(own: Ledger, others: Ledger[], kept: number): Totals {
  const ordered = inOrder(own.results);
  const through = ordered[ordered.length - kept - 1][1].endedAt;
  const folded = ordered.filter(([, { endedAt }]) => endedAt <= through);
  const outcomes = folded.map(([id, { outcome }]): [string, Outcome] => [id, outcome]);
  return {
    through,
    tallies: joinAll([...own.tallies, ...tallyOnce(folded, [own, ...others])]),
    settled: [...own.settled, ...outcomes].slice(-MOST_SETTLED),
  };
}
