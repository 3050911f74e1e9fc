import { expect, test } from 'vitest';
import { PHONE } from '../support/site.js';
import { useSite } from '../support/use-site.js';
import { playMoves, SEED } from './support/play.js';

const { openGame } = useSite();

test('a whole game is won by finger on a phone in Chromium, with motion on', async () => {
  const table = await openGame(`seed="${SEED}"`, { ...PHONE, reducedMotion: 'no-preference' });
  // Playwright's touchscreen can only tap.
  const device = await table.page.context().newCDPSession(table.page);
  const touch = (type, ...touchPoints) => device.send('Input.dispatchTouchEvent', { type, touchPoints });

  async function slide(move) {
    if (move.type === 'draw') return table.tap(move);
    const [from, to] = [await table.pointOnCard(move.card), await table.pointOnPile(move.to)];
    await touch('touchStart', from);
    await touch('touchMove', { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
    await touch('touchMove', to);
    await touch('touchEnd');
  }

  await playMoves(table, [slide, (move) => table.tap(move)]);
  expect(await table.state()).toMatchObject({ status: 'won', assisted: false });
});
