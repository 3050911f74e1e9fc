import type { CDPSession, Page } from 'playwright-core';
import type { Point } from './table.js';

/** A finger that can move, which Playwright's touchscreen cannot. The browser treats it as real touch. */
export class Finger {
  private constructor(private readonly devtools: CDPSession) {}

  static async on(page: Page) {
    return new Finger(await page.context().newCDPSession(page));
  }

  async swipe(from: Point, to: Point, ending: 'touchEnd' | 'touchCancel' = 'touchEnd') {
    await this.#touch('touchStart', [from]);
    for (const share of [0.2, 0.4, 0.7, 1]) {
      await this.#touch('touchMove', [{ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }]);
    }
    await this.#touch(ending, []);
  }

  async tapWhileResting(rest: Point, tap: Point) {
    const [first, second] = [
      { ...rest, id: 1 },
      { ...tap, id: 2 },
    ];
    await this.#touch('touchStart', [first]);
    await this.#touch('touchStart', [first, second]);
    await this.#touch('touchEnd', [second]);
    await this.#touch('touchEnd', []);
  }

  #touch(type, touchPoints) {
    return this.devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
}
