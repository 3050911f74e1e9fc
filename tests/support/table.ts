import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import type { Frame, Locator, Page } from 'playwright-core';
import { type Card, type Move, play } from '../../src/engine.js';
import { cardsIn, type Pile, PILES } from '../../src/engine/position.js';
import type { GameState } from '../../src/game/game.js';
import { Words } from '../../src/lang/words.js';
import { DOUBLE_TAP_MS } from '../../src/game/play/interaction.js';

export interface Point {
  x: number;
  y: number;
}

/** Run in a page before its scripts: keeps the element's events in `heard`. */
export function recordEvents() {
  const heard = [];
  globalThis.heard = heard;
  for (const name of ['deal', 'move', 'refuse', 'stuck', 'win', 'end', 'goal', 'change', 'daily', 'choice', 'error']) {
    addEventListener(
      `canfield-${name}`,
      (event) => heard.push({ name, ...event.detail, ...(name === 'choice' && { name, setting: event.detail.name }) }),
      true,
    );
  }
}

/** How far from its mark a pile's cards may lie, in card widths. */
function reachOf(pile: string): Point {
  if (pile === 'waste') return { x: 1.2, y: 1.4 };
  return { x: 0.1, y: pile.startsWith('column') ? Infinity : 0.1 };
}

/** The shortest way to a pile so many places to the right. */
function arrowsFor(rightward: number): string[] {
  // There and back again reaches the pile's top card.
  if (rightward === 0) return ['ArrowRight', 'ArrowLeft'];
  if (rightward <= PILES.length / 2) return Array(rightward).fill('ArrowRight');
  return Array(PILES.length - rightward).fill('ArrowLeft');
}

/** One game in a page, as a player meets it: found by eye, and worked by mouse, finger or keyboard. */
export class Table {
  readonly element: Locator;
  #lastAim?: Point & { name: string };

  constructor(
    readonly page: Page,
    selector = 'canfield-game',
    readonly frame: Page | Frame = page,
  ) {
    this.element = frame.locator(selector);
  }

  /** Calls one of the element's methods. */
  call(method: string, ...args: unknown[]) {
    return this.element.evaluate((game, [name, values]) => game[name](...values), [method, args] as const);
  }

  state(): Promise<GameState> {
    return this.call('getState');
  }

  /** The events since this was last called, each as `{ name, ...detail }`. */
  events() {
    return this.frame.evaluate(() => globalThis.heard.splice(0));
  }

  speech(): Promise<string> {
    return this.element.getByRole('status').textContent();
  }

  notice(): Locator {
    return this.element.locator('[part~="notice"]').first();
  }

  /** A button, a radio button or a switch. */
  button(name: string): Locator {
    const withRole = (role) => this.element.getByRole(role, { name, exact: true });
    return withRole('button').or(withRole('radio')).or(withRole('switch')).last();
  }

  /** Presses these buttons in turn, no faster than a player would. */
  async press(...names: string[]) {
    for (const name of names) await this.pressOn(this.button(name), name);
  }

  /** To spare the time, it does not wait out a new panel's first moments. */
  async pressOn(button: Locator, name: string, byFinger = false) {
    await button.evaluate((node) =>
      node
        .getRootNode()
        .querySelectorAll('.shield')
        .forEach((each) => (each.hidden = true)),
    );
    await button.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await button.boundingBox();
    await this.aimAt({ x: x + width / 2, y: y + height / 2 }, name, byFinger);
    await (byFinger ? button.tap() : button.click());
  }

  panel(): Locator {
    return this.element.getByRole('dialog');
  }

  /** The card's picture. Its button lies over it, so Playwright clicks it only with `force`. */
  card(card: Card): Locator {
    return this.element.locator(`[data-card="${card}"]`);
  }

  pile(pile: string): Locator {
    return this.element.locator(`[data-pile="${pile === 'foundation' ? 'foundation-1' : pile}"]`);
  }

  /** Waits for the cards to come to rest. */
  async settled() {
    await this.element.evaluate(async (game) => {
      await game.getState();
      await Promise.allSettled(game.shadowRoot.getAnimations().map(({ finished }) => finished));
    });
  }

  /** A point on the card's index, which shows even when the card is fanned. */
  async pointOnCard(card: Card): Promise<Point> {
    const { x, y, width } = await this.card(card).boundingBox();
    return { x: x + width * 0.25, y: y + Math.min(6, width * 0.08) };
  }

  /** The same point of the pile's bottom card, so that a card carried there covers the pile. */
  async pointOnPile(pile: string): Promise<Point> {
    const { x, y, width } = await this.pile(pile).boundingBox();
    return { x: x + width * 0.25, y: y + Math.min(6, width * 0.08) };
  }

  /** A test is quicker than any player, and pressing something new in the same spot would pass for a double-tap. */
  async aimAt(point: Point, name: string, byFinger = false): Promise<Point> {
    const last = this.#lastAim;
    if (last && last.name !== name && Math.hypot(last.x - point.x, last.y - point.y) < (byFinger ? 45 : 12)) {
      await setTimeout(DOUBLE_TAP_MS);
    }
    this.#lastAim = { ...point, name };
    return point;
  }

  async dragBetween(from: Point, to: Point) {
    const { mouse } = this.page;
    await mouse.move(from.x, from.y);
    await mouse.down();
    await mouse.move(to.x, to.y, { steps: 2 });
    await mouse.up();
  }

  /** Plays with the mouse. */
  async drag(move: Move) {
    if (move.type === 'draw') return this.click(await this.pointOnPile('stock'));
    await this.dragBetween(
      await this.aimAt(await this.pointOnCard(move.card), move.card),
      await this.pointOnPile(move.to),
    );
  }

  async click({ x, y }: Point) {
    await this.page.mouse.click(x, y);
  }

  /** Plays with a finger; the page must have touch. It stops after one tap if that picks nothing up. */
  async tap(move: Move) {
    const tapAt = (point: Point, name: string) =>
      this.aimAt(point, name, true).then(({ x, y }) => this.page.touchscreen.tap(x, y));
    if (move.type === 'draw') return tapAt(await this.pointOnPile('stock'), 'stock');
    await tapAt(await this.pointOnCard(move.card), move.card);
    if (!(await this.#isHolding())) return;
    // A tap on a column's card that the held one cannot go on also picks that card up. The felt below only refuses.
    const isRefused = move.to.startsWith('column') && !play((await this.state()).position, move).ok;
    await tapAt(await (isRefused ? this.pointBelow(move.to) : this.pointOnPile(move.to)), move.to);
  }

  /** A point on the felt just below a column's cards. */
  async pointBelow(column: Pile): Promise<Point> {
    const top = cardsIn((await this.state()).position, column).at(-1);
    const { x, y, width, height } = await (top ? this.card(top) : this.pile(column)).boundingBox();
    return { x: x + width / 2, y: y + height + 4 };
  }

  /** Puts keyboard focus on the table, where Tab would. */
  focus() {
    return this.element.getByRole('application').locator('[tabindex="0"]').focus();
  }

  /** Plays with the arrow keys and Enter; the table must have focus. */
  async type(move: Move) {
    const { keyboard } = this.page;
    if (move.type === 'draw') return keyboard.press('d');
    const { position } = await this.state();
    const pile = PILES.find((each) => cardsIn(position, each).includes(move.card));
    await this.#arrowTo(pile);
    const depth = cardsIn(position, pile).toReversed().indexOf(move.card);
    for (let step = 0; step < depth; step++) await keyboard.press('ArrowUp');
    await keyboard.press('Enter');
    if (!(await this.#isHolding())) return;
    await this.#arrowTo(move.to === 'foundation' ? 'foundation-1' : move.to);
    await keyboard.press('Space');
  }

  /** Makes a move of a top card in practice, where the game's own position is not the one that is shown. */
  async practise(move: Move, by: 'drag' | 'tap' | 'type') {
    await this.settled();
    if (by === 'drag' || move.type === 'draw') return this[by](move);
    const card = this.element.getByRole('application').getByRole('button', { name: new Words('en').card(move.card) });
    for (const button of [card, this.pile(move.to).getByRole('button').last()]) {
      await (by === 'tap' ? button.tap() : button.press('Enter'));
    }
  }

  /** Checks that the page shows exactly the engine's position, and gives the state. Cards must be at rest. */
  async expectShown(): Promise<GameState> {
    const { state, isRevealed, cards, piles, backs } = await this.element.evaluate(async (game) => {
      const state = await game.getState();
      const isRevealed = state.seed === null && (Boolean(game.reveal) || (await game.save()).includes(';reveal='));
      const all = (selector) => [...game.shadowRoot.querySelectorAll(selector)];
      const boxOf = (node) => ({ ...node.getBoundingClientRect().toJSON(), z: +getComputedStyle(node).zIndex });
      return {
        state,
        isRevealed,
        cards: Object.fromEntries(all('[data-card]').map((node) => [node.dataset.card, boxOf(node)])),
        piles: Object.fromEntries(all('[data-pile]').map((node) => [node.dataset.pile, boxOf(node)])),
        backs: all('[part~="card-back"]').length,
      };
    });
    const isOpen = isRevealed || state.position.rules.reserve === 'open';
    const faceUp = (pile) =>
      pile === 'stock' ? [] : cardsIn(state.position, pile).slice(pile === 'reserve' && !isOpen ? -1 : 0);
    assert.deepEqual(Object.keys(cards).sort(), PILES.flatMap(faceUp).sort(), 'the face-up cards');
    assert.equal(backs + Object.keys(cards).length, 52);
    for (const pile of PILES) {
      const mark = piles[pile];
      const isColumn = pile.startsWith('column') || (pile === 'reserve' && isOpen);
      const reach = reachOf(isColumn ? 'column' : pile);
      faceUp(pile).forEach((card, level, list) => {
        const [box, beneath] = [cards[card], cards[list[level - 1]]];
        const isWithin = (axis) =>
          box[axis] - mark[axis] > -0.1 * mark.width && box[axis] - mark[axis] <= reach[axis] * mark.width;
        assert(isWithin('x') && isWithin('y'), `${card} lies on ${pile}`);
        if (beneath)
          assert(box.z > beneath.z && (!isColumn || box.y > beneath.y), `${card} lies on ${list[level - 1]}`);
      });
    }
    return state;
  }

  async #isHolding() {
    return (await this.element.locator('[data-pile] [aria-pressed="true"]').count()) > 0;
  }

  async #arrowTo(pile: string) {
    const { from, to } = await this.element.evaluate((game, wanted) => {
      const order = [...game.shadowRoot.querySelectorAll('[data-pile]')];
      const from = order.findIndex((node) => node.contains(game.shadowRoot.activeElement));
      return { from, to: order.findIndex((node) => node.dataset.pile === wanted) };
    }, pile);
    assert(from >= 0, 'focus is on the table');
    const rightward = (to - from + PILES.length) % PILES.length;
    for (const key of arrowsFor(rightward)) await this.page.keyboard.press(key);
  }
}
