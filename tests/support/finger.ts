import type { CDPSession, Page } from 'playwright-core';
import type { Point } from './table.js';

/** A finger that can move, which Playwright's touchscreen cannot. The browser treats it as real touch. */
export class Finger {
  private constructor(private readonly devtools: CDPSession) {}

  static async on(page: Page) {
    return new Finger(await page.context().newCDPSession(page));
  }

  async swipe(from: Point, to: Point, ending: 'touchEnd' | 'touchCancel' = 'touchEnd') {
    const touch = (type, touchPoints) => this.devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', [from]);
    for (const share of [0.2, 0.4, 0.7, 1]) {
      await touch('touchMove', [{ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }]);
    }
    await touch(ending, []);
  }
}
