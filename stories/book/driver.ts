import {
  type Attempt,
  balanceIn,
  type Calendar,
  type Driver,
  type GameRecord,
  type Heard,
  type Opening,
  READ_FROM,
  type Review,
  settingsOf,
  type Sight,
  type Statistics,
  type Verdict,
} from '../../features/drivers/driver.js';
import { panelsBy } from '../../features/drivers/panels.js';
import { type Card, createSave, type Move, type Refusal, type Step } from '../../src/engine.js';
import { english } from '../../src/lang/en.js';
import { Words } from '../../src/lang/words.js';

type Game = HTMLCanfieldGameElement;

const PATIENCE_MS = 60_000;
const TURNING_MS = 300;

/** Plays a real `<canfield-game>` from inside the page: by its methods, and by its buttons where it has none. */
export class PageDriver implements Driver {
  hintText = '';
  /** What came of the moves that the reader has made by hand. The step that asks for them does not make them again. */
  readonly madeByHand: (Step[] | Refusal)[] = [];
  #game?: Game;
  #heard: Heard[] = [];

  readonly panels = panelsBy({
    press: (label, place) => this.#press(label, place),
    sees: async (label) => this.#button(label) !== undefined,
    sharedText: async () => this.game.shadowRoot!.querySelector('textarea')!.value,
    enter: async (text) => {
      const field = Object.assign(this.game.shadowRoot!.querySelector('input.text-field')!, { value: text });
      field.dispatchEvent(new Event('input'));
      field.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter' }));
      await this.#until(() => !field.isConnected);
    },
    faultIn: async (text) => {
      const root = this.game.shadowRoot!;
      Object.assign(root.querySelector('input.text-field')!, { value: text }).dispatchEvent(new Event('input'));
      await this.#until(() => root.querySelector('.fault') !== null);
      return root.querySelector('.fault')!.textContent;
    },
    rest: async () => void (await this.game.getState()),
  });

  /** The game is put in `place`. Each other window's game lies there too, hidden. */
  constructor(
    private readonly place: HTMLElement,
    private readonly windows: PageDriver[] = [],
  ) {
    windows.push(this);
  }

  get game(): Game {
    if (!this.#game) throw new Error('No game has been dealt yet.');
    return this.#game;
  }

  async open(opening: Opening): Promise<void> {
    this.#heard = [];
    if ('position' in opening) return (this.#game ?? this.#create({})).load(createSave(opening.position));
    await this.#create(settingsOf(opening)).getState();
  }

  async openWindow(): Promise<Driver> {
    return new PageDriver(this.place, this.windows);
  }

  /** A player takes a moment to turn to another window, in which it hears of the last move. */
  async raise(): Promise<void> {
    const isTurning = this.#game?.hidden;
    for (const window of this.windows) window.#game?.toggleAttribute('hidden', window !== this);
    if (isTurning) await new Promise((turned) => setTimeout(turned, TURNING_MS));
  }

  look(): Promise<Sight> {
    return this.game.getState();
  }

  async play(attempt: Attempt): Promise<Step[] | Refusal> {
    if (this.madeByHand.length) return this.madeByHand.shift()!;
    const result = await this.game.play(attempt as Move);
    return result.ok ? result.steps : result.reason;
  }

  async undo(): Promise<void> {
    if (!this.madeByHand.shift()) await this.game.undo();
  }

  async redo(): Promise<void> {
    if (!this.madeByHand.shift()) await this.game.redo();
  }

  async finish(): Promise<void> {
    if (!this.madeByHand.shift()) await this.game.finish();
  }

  async restart(): Promise<void> {
    if (!this.madeByHand.shift()) await this.game.restart();
  }

  newGame(): Promise<void> {
    return this.game.newGame();
  }

  async hint(): Promise<Attempt | null> {
    const move = await this.game.hint();
    this.hintText = this.#parts('notice')[0]?.textContent ?? '';
    return move;
  }

  async offersReview(): Promise<boolean> {
    if (this.#button(english.backToGame)) await this.#press(english.backToGame);
    await this.#press(english.menu);
    const isOffered = this.#button(english.review) !== undefined;
    await this.#press(english.close);
    return isOffered;
  }

  async review(): Promise<Review | null> {
    const focused = document.activeElement as HTMLElement | null;
    const review = await this.game.review();
    focused?.focus({ preventScroll: true });
    return review;
  }

  async practise(move: Attempt): Promise<boolean> {
    await this.review();
    await this.#press(english.practise);
    const root = this.game.shadowRoot!;
    const places = move.type === 'draw' ? [] : [`[aria-label^="${new Words('en').card(move.card)}"]`];
    const pile = move.type === 'draw' ? 'stock' : move.to.replace('foundation', 'foundation-1');
    for (const selector of [...places, `[data-pile="${pile}"] button:last-of-type`]) {
      root.querySelector<HTMLElement>(selector)!.click();
      await this.game.getState();
    }
    await this.#until(() => root.querySelector('.practice .sign') !== null);
    return root.querySelector('.practice .sign-better') !== null;
  }

  async tryAgain(): Promise<void> {
    await this.#press(english.showTurningPoint);
    await this.#press(english.tryAgain);
  }

  async canBeWon(): Promise<Verdict> {
    return (await this.game.canBeWon()) ?? 'unknown';
  }

  /** Where there is nothing to go back to, the game does not offer to. */
  async goBack(): Promise<void> {
    if (!this.#button(english.goBack)) return;
    await this.#press(english.goBack);
    const [beforeCount] = english.wentBackBy.other.split('{count}');
    await this.#notice(beforeCount, english.neverWinnable, english.unknown);
  }

  async watch(): Promise<void> {
    await this.#press(english.watch);
    await this.#notice(english.solved);
  }

  step(direction: 1 | -1): Promise<void> {
    return direction > 0 ? this.redo() : this.undo();
  }

  async tryToDraw(): Promise<void> {
    this.game.dispatchEvent(new KeyboardEvent('keydown', { key: 'd' }));
    await this.game.getState();
  }

  async read(): Promise<string> {
    await this.game.getState();
    return [...this.game.shadowRoot!.querySelectorAll(READ_FROM)].map(({ textContent }) => textContent).join(' ');
  }

  async seeReserve(): Promise<Card[]> {
    const { reserve } = (await this.look()).position;
    return reserve.filter((card) => this.game.shadowRoot.querySelector(`[data-card="${card}"]`));
  }

  tryPuzzleAgain(): Promise<void> {
    return this.#press(english.tryDeal);
  }

  async showSolution(): Promise<void> {
    await this.#press(english.solution);
    await this.#notice(english.solutionShown, english.noSolution);
  }

  seek(move: number): Promise<void> {
    return this.game.seek(move);
  }

  async showDiagram(properties: object): Promise<string> {
    const diagram = Object.assign(document.createElement('canfield-diagram'), { lang: 'en' }, properties);
    this.place.replaceChildren(diagram);
    await new Promise((rendered) => setTimeout(rendered));
    return diagram.shadowRoot!.querySelector('[role="img"]')!.ariaLabel!;
  }

  async balance(): Promise<number> {
    await this.game.getState();
    return balanceIn(this.#parts('status')[0].textContent);
  }

  async set(attribute: string, value: string): Promise<void> {
    this.game.setAttribute(attribute, value);
    await this.game.getState();
  }

  async heard(): Promise<Heard[]> {
    return this.#heard;
  }

  save(): Promise<string> {
    return this.game.save();
  }

  statistics(): Promise<Statistics[]> {
    return this.game.getStatistics();
  }

  history(): Promise<GameRecord[]> {
    return this.game.getHistory();
  }

  resume(id: string): Promise<void> {
    return this.game.resume(id);
  }

  calendar(): Promise<Calendar> {
    return this.game.getCalendar();
  }

  exportRecords(): Promise<string> {
    return this.game.exportRecords();
  }

  importRecords(records: string): Promise<void> {
    return this.game.importRecords(records);
  }

  #create(properties: object): Game {
    this.#game = Object.assign(document.createElement('canfield-game'), { lang: 'en' }, properties);
    for (const name of ['change', 'win', 'end', 'goal'] as const) {
      this.#game.addEventListener(`canfield-${name}`, ({ detail }) => this.#heard.push({ name, ...detail }));
    }
    const games = this.windows.flatMap((window) => window.#game ?? []);
    for (const child of [...this.place.children]) if (!games.includes(child as Game)) child.remove();
    this.place.append(this.#game);
    // The examples leave nothing behind in the reader's browser.
    const { storageKey } = this.#game;
    if (storageKey) addEventListener('pagehide', () => indexedDB.deleteDatabase(`canfield-game:${storageKey}`));
    return this.#game;
  }

  #parts(name: string): HTMLElement[] {
    return [...this.game.shadowRoot!.querySelectorAll<HTMLElement>(`[part~="${name}"]`)];
  }

  /** `place` picks one of the games in My games. */
  #button(label: string, place?: number): HTMLElement | undefined {
    const row = place === undefined ? undefined : this.game.shadowRoot!.querySelectorAll('.recent li')[place];
    const buttons = this.#parts('button').filter((button) => !row || row.contains(button));
    return buttons.findLast(({ ariaLabel, textContent }) => (ariaLabel ?? textContent) === label);
  }

  async #press(label: string, place?: number): Promise<void> {
    const button = this.#button(label, place);
    if (!button) throw new Error(`The game does not offer “${label}”.`);
    const focused = document.activeElement as HTMLElement | null;
    button.click();
    await this.game.getState();
    // A panel takes focus as it opens, and the reader's place is on the book's own button.
    focused?.focus({ preventScroll: true });
  }

  /** Waits for the table to say one of these. */
  #notice(...texts: string[]): Promise<void> {
    const isSaid = (text: string): boolean =>
      this.#parts('notice').some(({ textContent }) => textContent.includes(text));
    return this.#until(() => texts.some(isSaid));
  }

  async #until(isAnswered: () => boolean): Promise<void> {
    const deadline = Date.now() + PATIENCE_MS;
    while (this.game.isConnected && Date.now() < deadline) {
      if (isAnswered()) return;
      await new Promise((again) => setTimeout(again, 25));
    }
    throw new Error('The game gave no answer.');
  }
}
