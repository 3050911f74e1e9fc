// Releases 1 and 2 kept each device's results without their deals, and added the older ones up.
// Those ledgers are kept as they were, and give the figures that the journal's own results are added to.
import { formatRules } from '../../engine/rules.js';
import { fingerprint } from '../../saves/fingerprint.js';
import { compareText, groupBy } from '../../base/lists.js';
import { type Attempt, type Outcome, replaces, rootOf } from '../attempt.js';
import type { Result, Tally } from '../tally.js';

export interface Ledger {
  kind: 'ledger';
  /** The device. */
  name: string;
  /** The tallies hold every result that ended by then. */
  through: number;
  tallies: Tally[];
  /** The ids and outcomes of the last games in the tallies. */
  settled: [id: string, outcome: Outcome][];
  results: [id: string, result: Result][];
}

/** All ledgers together. No game is both in the tallies and among the results, unless it was won after a loss. */
export interface Opening {
  tallies: Tally[];
  settled: Map<string, Outcome>;
  results: Map<string, Result>;
}

const inOrder = (results: Ledger['results']): Ledger['results'] =>
  [...results].sort(([id, result], [otherId, other]) => result.endedAt - other.endedAt || compareText(id, otherId));

/** The fuller totals are kept, so a backup restores those that were damaged and begun again. */
export function joinLedgers(known: Ledger, other: Ledger): Ledger {
  const played = ({ tallies }: Ledger): number => tallies.reduce((sum, tally) => sum + tally.played, 0);
  const isFuller = (played(other) - played(known) || other.through - known.through) > 0;
  const endings = groupBy([...known.results, ...other.results], ([id, { endedAt }]) => `${id} ${endedAt}`);
  if (!isFuller && endings.size === known.results.length) return known;
  return { ...(isFuller ? other : known), results: inOrder([...endings.values()].map(([first]) => first)) };
}

export function openingOf(ledgers: Ledger[]): Opening {
  const { settled, results }: Omit<Opening, 'tallies'> = { settled: new Map(), results: new Map() };
  for (const [id, outcome] of ledgers.flatMap((ledger) => ledger.settled)) {
    if (replaces(outcome, settled.get(id))) settled.set(id, outcome);
  }
  const recent = ledgers.flatMap((ledger) => ledger.results.filter(([, { endedAt }]) => endedAt > ledger.through));
  for (const [id, result] of inOrder(recent)) {
    if (replaces(result.outcome, results.get(id)?.outcome ?? settled.get(id))) results.set(id, result);
  }
  const byDevice = [...ledgers].sort((one, other) => compareText(one.name, other.name));
  return { tallies: byDevice.flatMap(({ tallies }) => tallies), settled, results };
}

/** The id that every device gave to one daily deal. */
const dailyId = (day: string, seed: string | null, rules: string): string =>
  `${day}-${fingerprint(`${seed};${rules}`)}`;

/** The ids under which a ledger may know this attempt. */
export const ledgerIdsOf = (attempt: Attempt): string[] =>
  attempt.day ? [rootOf(attempt), dailyId(attempt.day, attempt.seed, attempt.rules)] : [rootOf(attempt)];

/** The outcome of each daily deal that the ledgers know, by its day. */
export function daysIn({ results, settled }: Opening): [day: string, outcome: Outcome][] {
  const outcomes = [...settled, ...[...results].map(([id, { outcome }]) => [id, outcome] as const)];
  return outcomes.flatMap(([id, outcome]) => {
    const day = /^\d{4}-\d\d-\d\d/.exec(id)?.[0];
    return day ? [[day, outcome]] : [];
  });
}

/** One device's tally may hold a win whose game another has counted, but together they cannot have won more than they played. */
export function checkLedgers(ledgers: Ledger[]): void {
  const tallies = ledgers.flatMap((ledger) => ledger.tallies);
  for (const same of groupBy(tallies, ({ rules }) => formatRules(rules)).values()) {
    if (same.reduce((lead, { played, won }) => lead + won - played, 0) > 0) {
      throw new Error('More games are won than played');
    }
  }
}
