import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { type Card, createSave, type Move, play, type Position, type Refusal, type Step } from '../../src/engine.js';
import { DOUBLE_TAP_MS } from '../../src/game/play/interaction.js';
import { DESKTOP, PHONE, SCRIPT, Site } from '../../tests/support/site.js';
import { type Point, Table } from '../../tests/support/table.js';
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
  verdictIn,
} from './driver.js';
import { panelsBy } from './panels.js';

const INPUTS = { drag: 'drag', tap: 'tap', keyboard: 'type' } as const;
type Input = keyof typeof INPUTS;

/** Plays the built element in Chromium with real input: a mouse that drags, a finger that taps, or the keyboard. */
class ElementDriver implements Driver {
  hintText = '';
  #heard: Heard[] = [];
  #stock: Point = { x: 0, y: 0 };

  readonly panels = panelsBy({
    press: (label, place) => this.#press(label, place),
    sees: async (label) => (await this.table.button(label).count()) > 0,
    sharedText: () => this.table.element.locator('textarea').inputValue(),
    enter: async (text) => {
      const field = this.table.element.getByRole('textbox', { name: 'Open a friend’s game' });
      await field.fill(text);
      await field.press('Enter');
      await field.waitFor({ state: 'detached' });
    },
    faultIn: async (text) => {
      await this.table.element.getByRole('textbox', { name: 'Open a friend’s game' }).fill(text);
      return this.table.element.locator('.fault').innerText();
    },
    rest: () => this.#returnToTable(),
  });

  constructor(
    private readonly site: Site,
    private readonly table: Table,
    private readonly input: Input,
    readonly close: () => Promise<void>,
  ) {}

  async open(opening: Opening): Promise<void> {
    await this.table.events();
    this.#heard = [];
    const save = 'position' in opening ? createSave(opening.position) : undefined;
    await this.table.page.evaluate(
      async ([settings, save]) => {
        const game = document.createElement('canfield-game');
        for (const [name, value] of Object.entries(settings))
          game.setAttribute(name.replace(/[A-Z]/g, '-$&'), `${value}`);
        document.body.replaceChildren(game);
        await (save ? game.load(save) : game.getState());
      },
      [settingsOf(opening), save] as const,
    );
    this.#stock = await this.table.pointOnPile('stock');
    await this.#returnToTable();
  }

  async openWindow(): Promise<Driver> {
    const page = await this.table.page.context().newPage();
    await page.goto(this.table.page.url());
    return new ElementDriver(this.site, new Table(page), this.input, () => page.close());
  }

  raise(): Promise<void> {
    return this.table.page.bringToFront();
  }

  /** Every look also checks that the table shows the position. */
  look(): Promise<Sight> {
    assert.deepEqual(this.site.thrown, []);
    return this.table.expectShown();
  }

  async play(attempt: Attempt): Promise<Step[] | Refusal> {
    const { table } = this;
    await this.#listen();
    const { position } = await table.state();
    const hasGesture = attempt.type === 'draw' || this.#canGesture(position, attempt);
    // So soon after a draw, a tap is not taken to spend a redeal.
    const isRedeal = attempt.type === 'draw' && !position.stock.length && position.rules.redeals !== 'unlimited';
    if (isRedeal && this.input !== 'keyboard') await setTimeout(DOUBLE_TAP_MS);
    if (hasGesture) await table[INPUTS[this.input]](attempt as Move);
    else await table.call('play', attempt);
    const [event] = await this.#listen();
    assert(event?.name === 'move' || event?.name === 'refuse', 'the input made a move, or was refused');
    assert.equal(event.cause, hasGesture ? 'player' : 'script');
    if (event.name === 'move') return event.steps;
    if (hasGesture) assert.equal(await table.notice().textContent(), await table.speech(), 'the player is told why');
    return event.reason;
  }

  undo(): Promise<void> {
    return this.#command('Undo', 'Control+z');
  }

  redo(): Promise<void> {
    return this.#command('Redo', 'Control+Shift+Z');
  }

  /** The table offers it only once every card has been seen, and until then only a script can ask for it. */
  async finish(): Promise<void> {
    if (await this.table.button('Auto finish').count()) await this.#command('Auto finish', 'a');
    else await this.table.call('finish');
  }

  restart(): Promise<void> {
    return this.#leaveBy(['Menu', 'Restart'], 'Restart');
  }

  newGame(): Promise<void> {
    return this.#leaveBy(['New game'], 'Deal');
  }

  /** Reads the hint off the table, from what is lit. */
  async hint(): Promise<Attempt | null> {
    await this.#command('Hint', 'h');
    const answer = this.table.notice().filter({ hasText: /Hint|stuck/ });
    this.hintText = await answer.textContent();
    if (await this.table.button('Hint anyway').count()) {
      await this.#press('Hint anyway');
      await this.#returnToTable();
    }
    const { cards, pile } = await this.table.element.evaluate(({ shadowRoot }) => {
      const lit = shadowRoot!.querySelector('[part="highlight"]')?.getBoundingClientRect();
      const hinted = [...shadowRoot!.querySelectorAll<HTMLElement>('.hinted')];
      const under = [...shadowRoot!.querySelectorAll<HTMLElement>('[data-pile]')].findLast((node) => {
        const { x, y } = node.getBoundingClientRect();
        return lit && Math.abs(x - lit.x) < 12 && y < lit.y + 12;
      });
      return {
        cards: hinted
          .sort((a, b) => Number(a.style.zIndex) - Number(b.style.zIndex))
          .map(({ dataset }) => dataset.card as Card),
        pile: under?.dataset.pile,
      };
    });
    if (!pile) return null;
    return pile === 'stock'
      ? { type: 'draw' }
      : { type: 'play', card: cards[0], to: pile.replace(/(?<=foundation).*/, '') };
  }

  async offersReview(): Promise<boolean> {
    await this.#press('Menu');
    const offers = await this.table.element.getByRole('dialog').getByText('Review this game').count();
    await this.#press('Close');
    await this.#returnToTable();
    return offers > 0;
  }

  /** The method joins the review that the button has started. */
  async review(): Promise<Review | null> {
    await this.#openReview();
    const review = await this.table.call('review');
    await this.#press('Back to the game');
    await this.#returnToTable();
    return review;
  }

  async practise(move: Attempt): Promise<boolean> {
    await this.#openReview();
    await this.table.call('review');
    await this.#press('Practise my mistakes');
    await this.table.practise(move as Move, INPUTS[this.input]);
    const verdict = await this.table.element
      .locator('.practice')
      .getByText(/^(Yes|No),/)
      .textContent();
    await this.#press('Back to the game');
    await this.#returnToTable();
    return verdict!.startsWith('Yes');
  }

  async tryAgain(): Promise<void> {
    await this.#openReview();
    await this.table.call('review');
    await this.#press('Show that position');
    await this.#press('Try from here');
  }

  async canBeWon(): Promise<Verdict> {
    await this.#press('Menu');
    await this.#press('Can this still be won?');
    const answer = await this.table
      .notice()
      .filter({ hasText: /^(Yes|No)/ })
      .textContent();
    await this.#returnToTable();
    return verdictIn(answer!);
  }

  async goBack(): Promise<void> {
    // With nowhere to go back to, the answer has no such button.
    if (!(await this.table.button('Back to a winnable position').count())) return;
    await this.#press('Back to a winnable position');
    await this.table
      .notice()
      .filter({ hasText: /can be won from here/ })
      .waitFor();
  }

  async watch(): Promise<void> {
    await this.#press('Watch it won');
    await this.table.notice().filter({ hasText: 'The solver won' }).waitFor();
  }

  step(direction: 1 | -1): Promise<void> {
    return direction > 0 ? this.#command('Next move', 'ArrowRight') : this.#command('Previous move', 'ArrowLeft');
  }

  /** Aims at the place where the stock was dealt, since a paused game hides it. */
  tryToDraw(): Promise<void> {
    const { keyboard, touchscreen } = this.table.page;
    if (this.input === 'keyboard') return keyboard.press('d');
    return this.input === 'tap' ? touchscreen.tap(this.#stock.x, this.#stock.y) : this.table.click(this.#stock);
  }

  async read(): Promise<string> {
    await this.table.state();
    return (await this.table.element.locator(READ_FROM).allTextContents()).join(' ');
  }

  async seeReserve(): Promise<Card[]> {
    const { reserve } = (await this.table.state()).position;
    const faces = this.table.element.locator('[data-card]');
    const faceUp = await faces.evaluateAll((nodes) => nodes.map((node) => node.dataset.card));
    return reserve.filter((card) => faceUp.includes(card));
  }

  tryPuzzleAgain(): Promise<void> {
    return this.#leaveBy(['Try again'], 'Restart');
  }

  async showSolution(): Promise<void> {
    await this.#press('Solution');
    await this.table.notice().filter({ hasText: 'That is the solution' }).waitFor();
  }

  seek(move: number): Promise<void> {
    return this.table.call('seek', move);
  }

  async showDiagram(properties: object): Promise<string> {
    const { page } = this.table;
    await page.evaluate(
      (given) => document.body.replaceChildren(Object.assign(document.createElement('canfield-diagram'), given)),
      properties,
    );
    return (await page.getByRole('img').getAttribute('aria-label'))!;
  }

  async balance(): Promise<number> {
    await this.table.state();
    return balanceIn(await this.table.element.locator('[part~="status"]').textContent());
  }

  async set(attribute: string, value: string): Promise<void> {
    await this.table.element.evaluate((game, [name, text]) => game.setAttribute(name, text), [attribute, value]);
    await this.table.state();
  }

  async heard(): Promise<Heard[]> {
    await this.#listen();
    return this.#heard;
  }

  save(): Promise<string> {
    return this.table.call('save');
  }

  statistics(): Promise<Statistics[]> {
    return this.table.call('getStatistics');
  }

  history(): Promise<GameRecord[]> {
    return this.table.call('getHistory');
  }

  resume(id: string): Promise<void> {
    return this.table.call('resume', id);
  }

  calendar(): Promise<Calendar> {
    return this.table.call('getCalendar');
  }

  exportRecords(): Promise<string> {
    return this.table.call('exportRecords');
  }

  importRecords(records: string): Promise<void> {
    return this.table.call('importRecords', records);
  }

  /** The events since this was last called. */
  async #listen() {
    const events = await this.table.events();
    this.#heard.push(...events);
    return events;
  }

  /** No gesture names a hidden card or a card's own column; and a tap or a key on the reserve picks up its card. */
  #canGesture(position: Position, { card, to }: { card: Card; to: string }): boolean {
    const { reserve, waste, rules, columns, foundations } = position;
    const showing = [
      reserve.at(-1),
      ...waste.slice(-rules.draw),
      ...columns.flat(),
      ...foundations.map((cards) => cards.at(-1)),
    ];
    const isOwnColumn = columns.some((cards, index) => to === `column-${index + 1}` && cards.includes(card));
    // A tap asks for a move that will be refused on the felt below the column, and a very long one leaves none.
    const hasNoFelt = columns.some((cards, index) => to === `column-${index + 1}` && cards.length > 12);
    if (this.input === 'tap' && hasNoFelt && !play(position, { type: 'play', card, to } as Move).ok) return false;
    return showing.includes(card) && !isOwnColumn && (this.input === 'drag' || /^(column|foundation)/.test(to));
  }

  async #openReview(): Promise<void> {
    await this.#press('Menu');
    await this.#press('Review this game');
    await this.table.element.getByRole('heading', { name: 'Review', exact: true }).waitFor();
  }

  async #press(name: string, place?: number): Promise<void> {
    const { table } = this;
    const button =
      place === undefined
        ? table.button(name)
        : table.element.getByRole('listitem').nth(place).getByRole('button', { name });
    if (this.input === 'keyboard') await button.press('Space');
    else await table.pressOn(button, name, this.input === 'tap');
    // My games reads the journal before it shows anything.
    await table.state();
  }

  #command(name: string, key: string): Promise<void> {
    return this.input === 'keyboard' ? this.table.page.keyboard.press(key) : this.#press(name);
  }

  /** Presses the buttons, and confirms if the game asks. */
  async #leaveBy(names: string[], confirmation: string): Promise<void> {
    for (const name of names) await this.#press(name);
    if (await this.table.element.getByRole('dialog').count()) await this.#press(confirmation);
    await this.#returnToTable();
  }

  async #returnToTable(): Promise<void> {
    if (this.input === 'keyboard') await this.table.focus();
  }
}

export async function createElementDriver(input: string): Promise<Driver> {
  if (!(input in INPUTS))
    throw new Error(`There is no driver "${input}"; there are engine, ${Object.keys(INPUTS).join(', ')}.`);
  const site = await Site.start();
  const page = await site.newPage(input === 'tap' ? PHONE : DESKTOP);
  await page.goto(site.publish(SCRIPT));
  return new ElementDriver(site, new Table(page), input as Input, () => site.close());
}
