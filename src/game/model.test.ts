// Players come and go in tabs on two devices, with wrong clocks, late messages, a slow solver, and storage that fills,
// stalls, dies and is erased.
// A model notes what they have done, and the journal must agree with it.
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { createSave, deal, readSave, shuffle } from '../engine.js';
import { calendarOf } from '../journal/calendar.js';
import { totalsOf } from '../journal/statistics.js';
import { solve } from '../solver.js';
import { EASY_DEAL, FakeDevice, openPage, visit } from './testing/page.js';
import { SlowSolver } from './testing/slow-solver.js';
import { useFakeTime } from './testing/time.js';
import { seedsUntil } from '../engine/testing/arbitraries.js';

useFakeTime();

const PUZZLE = createSave(deal(shuffle(7)));
const UNSET = { seed: null, draw: null, deal: null, game: null, winnable: null, difficulty: null };
const TAGS = [
  ...[{}, { seed: '42' }, { seed: '42', draw: 1 }, { deal: EASY_DEAL }, { deal: EASY_DEAL, draw: 1 }, { game: PUZZLE }],
  ...[
    { deal: EASY_DEAL },
    { deal: EASY_DEAL },
    { seed: 'daily' },
    { seed: 'daily', winnable: true },
    { difficulty: 'hard' },
    { winnable: true, draw: 1 },
  ],
];
const WISHES = [{ draw: 1 }, { draw: 3 }, { kind: 'easy' }, { kind: 'winnable' }, { kind: 'none' }, { kind: 'today' }];
const LONG_WAIT = 1;
const CLOCK_ERRORS = [0, -180_000, 180_000, -86_400_000, 400 * 86_400_000];

const pick = (list, number) => list[number % list.length];
const fieldOf = (save, name) => RegExp(`;${name}=([^;]*)`).exec(save)?.[1];
const dealIn = (save) => ['deck', 'table', 'rules'].map((name) => fieldOf(save, name)).join();
const lineIn = (save) => `${dealIn(save)} ${fieldOf(save, 'moves')} ${fieldOf(save, 'at')}`;
const attemptOn = (page) => page.runner.state.table.attempt;

function hasGame(page) {
  try {
    return Boolean(page.runner.state);
  } catch {
    return false;
  }
}

const verdicts = new Map();
function verdictOn(position) {
  const key = JSON.stringify(position);
  if (!verdicts.has(key)) verdicts.set(key, solve(position).verdict);
  return verdicts.get(key);
}

/** Seeds and writers' ids then repeat from run to run, so that a failure can be shrunk. */
function seedRandomness() {
  let state = 1;
  const nextByte = () => (state = (state * 48_271) % 2_147_483_647) >> 8;
  vi.spyOn(crypto, 'getRandomValues').mockImplementation((bytes) => bytes.map(nextByte));
}

class World {
  devices = [0, 1].map(() => ({ device: new FakeDevice(), solver: new SlowSolver(), clockError: 0, tabs: [] }));
  /** The end of each line of play that nobody has carried on from. */
  lines = new Set();
  /** Deals that were won, that New game was pressed on, and that New game has replaced. */
  won = new Set();
  mayBeLost = new Set();
  replaced = new Set();
  /** The saves of the player's wins, which nothing may replace. */
  wins = new Set();
  exports = [];
  faults = { stalls: 0, erasures: 0 };
  proofs = 0;
  #time = Date.now();

  async step(action, place, number) {
    this.here = this.devices[place % 2];
    this.tab = place >> 1;
    vi.setSystemTime((this.#time += 1000) + this.here.clockError);
    if (!this.page) await this.open(number);
    await this[action](number);
    await this.here.device.settle();
    for (const page of this.here.tabs) if (page) this.#checkProof(page);
  }

  get page() {
    return this.here.tabs[this.tab];
  }

  /** A tab has no game while its first deal is being sought. */
  get #isDealt() {
    try {
      return this.page.snapshot.mode !== 'dealing';
    } catch {
      return false;
    }
  }

  #checkProof(page) {
    if (page !== this.page || !this.#isDealt) return;
    const { source, stage, proof } = attemptOn(page);
    const isChosen = source === 'random' || source === 'daily';
    const wasAsked = page.runner.asked.winnable || page.runner.asked.difficulty !== 'any';
    const isOffered = isChosen && stage === 'untouched' && wasAsked && page.snapshot.settings.winnable;
    if (!isOffered && proof === 'none') return;
    expect(verdictOn(page.snapshot.origin.start)).toBe('winnable');
    this.proofs++;
  }

  async #change(act) {
    if (!this.#isDealt) return void (await act());
    const { page } = this;
    // Any action first lets the game see the date.
    await page.press('wake');
    if (!this.#isDealt) return;
    const { save: before, stage: stageBefore } = attemptOn(page);
    page.events();
    const acting = act();
    const [{ save, source, stage }, events] = [attemptOn(page), page.events()];
    if (stage !== 'untouched' && events.some(({ name }) => name === 'change')) {
      if (stageBefore !== 'won') this.lines.delete(lineIn(before));
      this.lines.add(lineIn(save));
    }
    if (stage === 'won') this.wins.add(save);
    if (source !== 'loaded' && events.some(({ name }) => name === 'win')) this.won.add(dealIn(save));
    await acting;
  }

  async mend() {
    this.here.device.isFull = false;
    await this.here.device.answer();
  }

  /** A tab that is closed while storage fails cannot keep anything, so it is mended first. */
  async close() {
    if (this.page) await this.mend();
    await this.page?.close();
    this.here.tabs[this.tab] = undefined;
  }

  async open(tag) {
    await this.close();
    const { device, solver } = this.here;
    // Grading is slow and tested elsewhere. Here any proved seed will do.
    const runJob = (job, signal) => solver.run(job.grade ? { ...job, type: 'winnableSeed' } : job, signal);
    this.here.tabs[this.tab] = await openPage(
      { storageKey: 'k', scoring: 'casino', ...pick(TAGS, tag) },
      device,
      runJob,
    );
    if (device.isStalled) await this.wait(LONG_WAIT);
  }

  move = () => this.#change(() => this.page.draw());
  undo = () => this.#change(() => this.page.press('undo'));
  restart = () => this.#change(() => this.page.press('restart'));
  win = () => this.#change(() => this.page.press('finish'));
  retag = (tag) => this.page.ask({ ...UNSET, ...pick(TAGS, tag) });
  deal = (wish) => this.#giveUp(() => hasGame(this.page) && this.page.deal(pick(WISHES, wish)));
  playDay = () => this.page.press('playDay');
  newGame = (number) => this.#giveUp(() => this.page.press('newGame', { seed: pick(['', '', 'daily', '42'], number) }));
  /** A call may wait for the solver, so these are not awaited. */
  load = () => void this.page.methods.load(PUZZLE);
  answer = () => this.here.solver.answerAll();
  wait = (number) => vi.advanceTimersByTimeAsync(number % 2 ? 2000 : 300);
  stop = () => this.page.press('stopDealing');
  lookAway = () => this.page.hide().then((page) => page.show());
  midnight = () => (this.#time += 86_400_000);
  setClock = (error) => (this.here.clockError = pick(CLOCK_ERRORS, error));
  fill = (number) => (this.here.device.isFull = number % 2 === 1);
  delay = (number) => (this.here.device.holdsMessages = number % 3 > 0);

  kill = () => this.here.device.killConnections();

  stall() {
    this.here.device.isStalled = true;
    this.kill();
    this.faults.stalls++;
  }

  /** After a backup, so that the model loses nothing. The device must then hold the games on its tables alone. */
  async erase() {
    const { device, tabs } = this.here;
    const open = tabs.filter(Boolean);
    device.holdsMessages = false;
    await this.mend();
    for (const page of open) await page.hide();
    await this.answer();
    await this.backUp();
    const shown = open.flatMap((page) => (hasGame(page) ? lineIn(attemptOn(page).save) : []));
    await device.erase('k');
    for (const page of open) await page.show();
    const left = await (await visit(device, { seed: 'visitor' })).call('getHistory');
    expect(shown).toEqual(expect.arrayContaining(left.map(({ save }) => lineIn(save))));
    this.faults.erasures++;
  }

  async resume(number) {
    const { page } = this;
    void page.methods
      .getHistory()
      .then((games) => games.length && page.methods.resume(pick(games, number).id).catch(() => {}));
  }

  async #giveUp(press) {
    const { page } = this;
    await page.press('wake');
    const { save, source, stage } = hasGame(this.page) ? attemptOn(page) : {};
    await press();
    if (stage !== 'started' || source === 'loaded') return;
    this.mayBeLost.add(dealIn(save));
    if (this.#isDealt && dealIn(attemptOn(page).save) !== dealIn(save)) this.replaced.add(dealIn(save));
  }

  async backUp() {
    await this.here.device.answer();
    this.exports.push(await (await visit(this.here.device, { seed: 'visitor' })).call('exportRecords'));
  }

  async restore(number) {
    if (!this.exports.length || this.here.device.isFull || this.here.device.isStalled) return;
    await (await visit(this.here.device, { seed: 'visitor' })).call('importRecords', pick(this.exports, number));
  }

  async sync() {
    await this.backUp();
    this.here = this.devices.find((other) => other !== this.here);
    await this.restore(this.exports.length - 1);
  }

  /** Closes every tab, and gives what each device and a new one hold once they have all the exports, in any order. */
  async end(order) {
    for (this.here of this.devices) {
      await this.mend();
      for (this.tab of [0, 1]) await this.close();
      await this.backUp();
    }
    const devices = [...this.devices.map(({ device }) => device), new FakeDevice()];
    const records = [];
    for (const [index, device] of devices.entries()) {
      const page = await visit(device, { seed: 'visitor' });
      const left = [...this.exports];
      while (left.length) await page.call('importRecords', left.splice((order + index * 7) % left.length, 1)[0]);
      const entries = await page.runner.journal.readResults();
      const calendar = calendarOf(entries, '2031-03-14');
      records.push({ totals: totalsOf(entries), games: await page.call('getHistory'), calendar });
    }
    return records;
  }
}

const ACTIONS =
  `move move move move move move undo restart win win newGame newGame open open retag retag deal playDay load resume
  answer answer wait stop lookAway close midnight setClock fill stall stall kill erase mend delay delay backUp restore sync sync`.split(
    /\s+/,
  );
const anyStep = fc.tuple(fc.constantFrom(...ACTIONS), fc.nat(3), fc.nat(59));

test(
  'no move is lost, no win is replaced, totals agree, a deal counts once, only New game gives up, and winnable is proved',
  { tags: 'slow' },
  async () => {
    const met = { lines: 0, lost: 0, won: 0, proofs: 0, stalls: 0, erasures: 0 };
    const anySteps = fc.array(anyStep, { minLength: 10, maxLength: 50, size: 'max' });
    const property = fc.asyncProperty(anySteps, fc.nat(99), async (steps, order) => {
      vi.setSystemTime(new Date(2031, 2, 14, 12));
      seedRandomness();
      const world = new World();
      for (const step of steps) await world.step(...step);
      const [record, ...others] = await world.end(order);
      expect(others).toEqual([record, record]);

      const { games, totals } = record;
      expect(games.map(({ save }) => lineIn(save))).toEqual(expect.arrayContaining([...world.lines]));
      expect(games.map(({ save }) => save)).toEqual(expect.arrayContaining([...world.wins]));
      const counted = games.filter(({ save }) => fieldOf(save, 'deck'));
      const lost = new Set(counted.filter(({ outcome }) => outcome === 'lost').map(({ save }) => dealIn(save)));
      const ended = new Set([...world.won, ...lost]);
      const givenUp = counted.filter(({ outcome, save }) => outcome === 'lost' && readSave(save).status !== 'stuck');
      expect([...world.mayBeLost]).toEqual(expect.arrayContaining(givenUp.map(({ save }) => dealIn(save))));
      expect([...ended]).toEqual(expect.arrayContaining([...world.replaced]));
      const sum = (name) =>
        [...totals.values()].reduce((total, { statistics }) => total + (statistics?.[name] ?? 0), 0);
      expect([sum('played'), sum('won')]).toEqual([ended.size, world.won.size]);

      const counts = {
        lines: world.lines.size,
        lost: lost.size,
        won: world.won.size,
        proofs: world.proofs,
        ...world.faults,
      };
      for (const name in met) met[name] += counts[name];
    });
    const { MODEL_RUNS = 40 } = process.env;
    for (const seed of seedsUntil(() => Math.min(...Object.values(met)) > 2)) {
      await fc.assert(property, { seed, numRuns: Number(MODEL_RUNS) });
    }
  },
);
