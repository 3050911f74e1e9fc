import { type Rules, sameRules } from '../engine/rules.js';
import { DEVICE, LEDGER, RESULT, TOTALS } from './formats.js';
import { fold, inOrder, isLater, lastEntryOf, type Ledger, NO_TOTALS, outcomeIn, sumUp } from './ledger.js';
import { randomId } from './random-text.js';
import { type Outcome, replaces, type Result, type Statistics, statisticsOf } from './statistics.js';
import type { Store } from './store.js';

/** Past this many results, the older half are added to the totals. */
const MOST_RESULTS = 80;
/** So many of those stay stored, in case another tab is adding up at that moment and stops a little earlier. */
const OVERLAP = 10;

/**
 * The results under one key. Each recent one is an item of its own, so that two tabs never write over each other's;
 * older ones are kept as totals, so that neither the room they take nor the time to read them grows.
 */
export class ResultLog {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  statistics(): Statistics[] {
    this.tidy();
    return sumUp([...this.#ledgers().values()]).map(statisticsOf);
  }

  /** Every game is scored, shown or not, so that the balance cannot be mended by turning the scoring off for a while. */
  balance(rules: Rules): number {
    return sumUp([...this.#ledgers().values()]).find((tally) => sameRules(tally.rules, rules))?.balance ?? 0;
  }

  outcomeOf(id: string): Outcome | undefined {
    return outcomeIn([...this.#ledgers().values()], id);
  }

  isLostSince(id: string, time: number): boolean {
    const results = [...this.#ledgers().values()].flatMap((ledger) => ledger.results);
    return results.some(([each, { outcome, endedAt }]) => each === id && outcome === 'lost' && endedAt >= time);
  }

  /** Tells whether the result counts, which it does not if its game has one as good. */
  add(id: string, result: Omit<Result, 'endedAt'>): boolean {
    const ledgers = [...this.#ledgers().values()];
    if (!replaces(result.outcome, outcomeIn(ledgers, id))) return false;
    const endedAt = Math.max(Date.now(), ...ledgers.map((ledger) => lastEntryOf(ledger) + 1));
    this.#store.write(`result:${id}`, RESULT, { ...result, endedAt });
    this.tidy();
    return true;
  }

  /** Writes the results that there was no room for, and adds the older ones to the totals if there are many. */
  tidy(): void {
    const items = this.#store.list('result:');
    if (items.some((item) => this.#store.isUnwritten(item))) this.#writeLateResults();
    if (items.length <= MOST_RESULTS + OVERLAP) return;
    const stored = inOrder([...this.#store.readAll('result:', RESULT)]);
    const own = this.#own(stored);
    const others = [...this.#others().values()];
    const totals = own.results.length > MOST_RESULTS ? fold(own, others, MOST_RESULTS / 2) : own;
    const folded = stored.filter(([, { endedAt }]) => endedAt <= totals.through).map(([id]) => `result:${id}`);
    const { through, tallies, settled } = totals;
    this.#store.replace(folded.slice(0, -OVERLAP), 'totals', TOTALS, { through, tallies, settled });
  }

  /** Every device's ledger, by the device's id. This one's is left out while it is empty. */
  exportLedgers(): [string, Ledger][] {
    this.tidy();
    return [...this.#ledgers(this.#ensureDeviceId())].filter(([, ledger]) => lastEntryOf(ledger) >= 0);
  }

  importLedgers(ledgers: [string, Ledger][]): void {
    const ownId = this.#store.read('device', DEVICE)?.id;
    for (const [id, ledger] of ledgers) {
      const known = this.#store.read(`ledger:${id}`, LEDGER);
      if (id !== ownId && (!known || isLater(ledger, known))) this.#store.write(`ledger:${id}`, LEDGER, ledger);
    }
  }

  /** Another tab may have added up past a result that was waiting for room, which must then come after that. */
  #writeLateResults(): void {
    const { through } = this.#store.read('totals', TOTALS) ?? NO_TOTALS;
    for (const item of this.#store.list('result:').filter((each) => this.#store.isUnwritten(each))) {
      const result = this.#store.read(item, RESULT);
      const isCounted = this.#own([]).settled.some(([id]) => item === `result:${id}`);
      if (result && result.endedAt <= through && !isCounted) {
        this.#store.write(item, RESULT, { ...result, endedAt: through + 1 });
      }
    }
    this.#store.retry();
  }

  #own(stored: Ledger['results']): Ledger {
    const totals = this.#store.read('totals', TOTALS) ?? NO_TOTALS;
    return { ...totals, results: stored.filter(([, { endedAt }]) => endedAt > totals.through) };
  }

  #others(): Map<string, Ledger> {
    return this.#store.readAll('ledger:', LEDGER);
  }

  #ledgers(ownId: string = ''): Map<string, Ledger> {
    const own = this.#own(inOrder([...this.#store.readAll('result:', RESULT)]));
    return this.#others().set(ownId, own);
  }

  #ensureDeviceId(): string {
    const known = this.#store.read('device', DEVICE);
    const device = known ?? { id: randomId() };
    if (!known) this.#store.write('device', DEVICE, device);
    return device.id;
  }
}
