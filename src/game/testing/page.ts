import { runToEnd } from '../../base/slices.js';
import { FakeDevice } from '../../journal/testing/device.js';
import { Words } from '../../lang/words.js';
import { workOn } from '../../solver/jobs.js';
import { OFFERS } from '../../table/input/offers.js';
import { describeReason } from '../../table/text/mistakes.js';
import { speak, wordingShown } from '../../table/text/notices.js';
import { Methods } from '../methods.js';
import { stateOf } from '../play/status.js';
import { Runner } from '../runner.js';
import { FIRST_SCREEN } from '../screen.js';
import { snapshotOf } from '../snapshot.js';

export { FakeDevice };

export const WORDS = new Words('en');

export const DRAW = { type: 'draw' };

/** A deal that auto finish wins at once, in either draw. */
export const EASY_DEAL = `
  KC QC JC TC 9C 8C 7C 6C 5C 4C 3C 2C AC  AD  2D 3D 4D 5D  8D 7D 6D JD TD 9D AH KD QD
  4H 3H 2H 7H 6H 5H TH 9H 8H KH QH JH 3S 2S AS 6S 5S 4S 9S 8S 7S QS JS TS KS`;

export const solveAtOnce = async (job) => runToEnd(workOn(job));

/** A game with no DOM, used as the element uses it. Each action resolves once the device's tabs have come to rest. */
export class Page {
  /** What a screen reader was last given to say. */
  said = '';
  sounds = [];
  screen = FIRST_SCREEN;
  #offersFinish;
  #speech;
  #heard = [];
  #attributes = {};

  constructor(device = new FakeDevice(), runJob = solveAtOnce, session = device.newSession()) {
    Object.assign(this, { device, runJob, session });
    const { openDB, openChannel, localStorage } = device;
    this.runner = new Runner({
      device: { openDB, openChannel, localStorage, sessionStorage: () => session },
      runJob,
      workOn,
      show: (screen, snapshot) => {
        this.#offersFinish = snapshot?.offersFinish;
        if (snapshot && screen.speech !== this.#speech) this.said = speak(WORDS, snapshot, screen.speech.notices);
        if (snapshot) this.#speech = screen.speech;
        this.screen = screen;
      },
      playSound: (name) => this.sounds.push(name),
      emit: ({ name, detail }) => this.#heard.push({ ...detail, name, ...(detail.name && { setting: detail.name }) }),
    });
    this.methods = new Methods(this.runner, (mistake) => describeReason(WORDS, mistake));
  }

  get state() {
    return stateOf(this.runner.state);
  }

  get snapshot() {
    return snapshotOf(this.runner.state);
  }

  /** The notice that the table shows, with its `text`, `note` and `offers`. */
  get notice() {
    return wordingShown(WORDS, this.snapshot, this.screen);
  }

  /** Changes attributes, all in one go. The first call puts the game in a page. */
  async ask(attributes = {}) {
    Object.assign(this.#attributes, attributes);
    for (const [name, value] of Object.entries(attributes)) this.runner.set(name, value);
    this.runner.wake();
    return this.show();
  }

  /** Calls one of the element's methods, as a script does. */
  call(method, ...values) {
    return this.methods[method](...values).finally(() => this.device.settle());
  }

  /** Sends an intent, as the table does for the player. Until every card has been seen, only a script can finish. */
  async press(type, details = {}, cause = type === 'finish' && !this.#offersFinish ? 'script' : 'player') {
    const reply = this.runner.send({ type, ...details }, cause);
    await this.device.settle();
    return reply;
  }

  /** Presses a button of the notice that shows, and waits for any answer. */
  async accept(offer) {
    if (!this.notice?.offers?.includes(offer)) throw new Error(`The table does not offer ${offer}.`);
    this.runner.send(OFFERS[offer], 'player');
    await this.runner.answerOf('question');
    await this.device.settle();
  }

  /** Types in Share's field, and gives what that is read as. */
  async paste(text) {
    if (this.screen.panel?.type !== 'share') await this.press('openPanel', { name: 'share' });
    await this.press('paste', { text });
    await this.runner.answerOf('paste');
    return this.screen.panel.read;
  }

  choose(name, value) {
    return this.press('choose', { choice: { name, value } });
  }

  /** Presses Deal in the New game panel, with these of its choices changed. */
  deal({ kind, variant, ...rules } = {}) {
    this.runner.send({ type: 'openPanel', name: 'newGame' }, 'player');
    for (const picked of [kind && { kind }, variant && { variant }, rules]) {
      if (picked) this.runner.send({ type: 'pickNext', picked }, 'player');
    }
    return this.press('deal', { next: this.screen.panel?.next });
  }

  /** Opens My games, and gives what it shows. */
  async overview() {
    await this.call('showPanel', 'games');
    return this.screen.panel.overview;
  }

  /** Presses a button of one of the games in My games. */
  async takeUp(use, place = 0) {
    await this.press('takeUpStored', { use, attempt: (await this.overview()).games[place].attempt });
    await this.call('getState');
  }

  async draw(times = 1) {
    let result;
    for (let drawn = 0; drawn < times; drawn++) result = await this.press('play', { move: DRAW });
    return result;
  }

  async watchItWon() {
    await this.call('canBeWon');
    await this.watch();
  }

  /** Has the solver play out the win that it has found, without its pauses. */
  async watch() {
    this.runner.send({ type: 'demonstrate' }, 'player');
    while (this.runner.state.mode.type === 'demonstrating') this.runner.send({ type: 'waited' });
    await this.device.settle();
  }

  statistics() {
    return this.call('getStatistics');
  }

  /** The record under each set of rules, such as `1/3` for one win in three games. */
  async tally() {
    return (await this.statistics()).map(({ won, played }) => `${won}/${played}`).join(' ');
  }

  /** Merges in another page's records. */
  async importFrom(other) {
    await this.call('importRecords', await other.call('exportRecords'));
  }

  /** A new page in the same window, with the same attributes. */
  async reload() {
    await this.close();
    return new Page(this.device, this.runJob, this.session).ask(this.#attributes);
  }

  hide() {
    return this.#present('hidden');
  }

  show() {
    return this.#present('shown');
  }

  close() {
    return this.#present('removed');
  }

  /** The events since this was last called. */
  events() {
    return this.#heard.splice(0);
  }

  eventNames() {
    return this.events().map(({ name }) => name);
  }

  errors() {
    return this.events().filter(({ name }) => name === 'error');
  }

  async #present(presence) {
    this.runner.present(presence);
    await this.device.settle();
    return this;
  }
}

export const openPage = (attributes, device, runJob) => new Page(device, runJob).ask(attributes);

/** Opens a page under the key `k`, draws so many times and leaves. */
export async function visit(device, attributes = {}, draws = 0) {
  const page = await openPage({ storageKey: 'k', ...attributes }, device);
  await page.draw(draws);
  return page.close();
}
