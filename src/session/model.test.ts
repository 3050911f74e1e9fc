// Players come and go in tabs, over days, with storage that fills up. A model notes what each is owed.
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { readSave } from '../engine.js';
import { EASY_DEAL, FakeStorage, openPage, passMidnight, useFakeTime } from './testing/page.js';

useFakeTime();

const TAGS = [{}, { seed: '42' }, { seed: '42', draw: 1 }, { seed: 'daily' }, { deal: EASY_DEAL }];
const UNSET = { seed: null, draw: null, deal: null };
const TABS = 3;

const deckOf = ({ origin }) => `${origin.deck} ${origin.start.rules.draw}`;

class World {
  storage = new FakeStorage();
  tabs = [];
  /** For each deck in play: how many moves the tab that last moved in it has made. */
  owed = new Map();
  /** How often a player has left a started game or won one. */
  endings = 0;
  wins = 0;

  #note(page, moves) {
    const deck = deckOf(page.snapshot);
    if (moves === undefined) this.owed.delete(deck);
    else this.owed.set(deck, moves);
  }

  #leave(page) {
    if (!page.snapshot.inProgress) return;
    this.endings++;
    this.#note(page);
  }

  async open(tab, tag) {
    this.close(tab);
    this.tabs[tab] = await openPage({ storageKey: 'k', ...TAGS[tag] }, this.storage);
  }

  /** A tab that is closed while there is no room cannot keep anything, so room is made first. */
  close(tab) {
    this.fill(tab, false);
    this.tabs[tab]?.hide();
    this.tabs[tab] = undefined;
  }

  async move(tab) {
    const page = this.tabs[tab];
    if (!(await page?.draw())?.ok) return;
    page.hasMoved = true;
    this.#note(page, page.state.moves);
  }

  async win(tab) {
    const page = this.tabs[tab];
    if (!(await page?.run('finish', 'player'))) return;
    page.hasMoved = true;
    this.endings++;
    this.wins++;
    this.#note(page);
  }

  async newGame(tab, choice) {
    const page = this.tabs[tab];
    if (!page) return;
    this.#leave(page);
    await page.run('newGame', 'player', { seed: choice % 2 ? 'daily' : undefined });
  }

  async retag(tab, tag) {
    const page = this.tabs[tab];
    if (!page) return;
    if (page.hasMoved) this.#leave(page);
    await page.ask({ ...UNSET, ...TAGS[tag] });
  }

  async lookAway(tab) {
    this.tabs[tab]?.hide();
    await this.tabs[tab]?.show();
  }

  async midnight() {
    passMidnight();
    for (const page of this.tabs) await page?.ask();
  }

  wait() {
    vi.advanceTimersByTime(1000);
  }

  fill(_, choice) {
    this.storage.fill(choice % 2 === 1);
  }
}

const ACTIONS = 'open open open move move move move win newGame retag lookAway close midnight wait fill'.split(' ');
const anyStep = fc.tuple(fc.constantFrom(...ACTIONS), fc.nat(TABS - 1), fc.nat(TAGS.length - 1));

test('no started game vanishes, and no result appears unless a player left or won that game', async () => {
  const met = { owed: 0, played: 0, won: 0 };
  const property = fc.asyncProperty(fc.array(anyStep, { minLength: 10, maxLength: 40, size: 'max' }), async (steps) => {
    const world = new World();
    for (const [action, tab, choice] of steps) await world[action](tab, choice);
    for (let tab = 0; tab < TABS; tab++) world.close(tab);

    const visitor = await openPage({ storageKey: 'k', seed: 'a visitor' }, world.storage);
    const kept = JSON.parse(visitor.session.exportRecords()).games.map(({ save }) => {
      const { start, at } = readSave(save);
      return `${/deck=(\w+)/.exec(save)[1].match(/../g)} ${start.rules.draw}: ${at}`;
    });
    expect(kept).toEqual(expect.arrayContaining([...world.owed].map(([deck, moves]) => `${deck}: ${moves}`)));

    const total = (name) => visitor.statistics.reduce((sum, entry) => sum + entry[name], 0);
    expect(total('played')).toBeLessThanOrEqual(world.endings);
    expect(total('won')).toBeLessThanOrEqual(world.wins);
    expect(total('won') > 0).toBe(world.wins > 0);
    met.owed += world.owed.size;
    met.played += total('played');
    met.won += total('won');
  });
  await fc.assert(property, { seed: 1, numRuns: Number(process.env.MODEL_RUNS ?? 120) });
  expect(Math.min(...Object.values(met))).toBeGreaterThan(5);
});
