import { expect, test } from 'vitest';
import { Finger } from '../support/finger.js';
import { PHONE } from '../support/site.js';
import { useSite } from '../support/use-site.js';
import { SEED, winGame } from './support/play.js';

const { openGame } = useSite();

test('a whole game is won by finger on a phone in Chromium, with motion on', async () => {
  const table = await openGame(`seed="${SEED}"`, { ...PHONE, reducedMotion: 'no-preference' });
  const finger = await Finger.on(table.page);
  const tap = (move) => table.tap(move);
  const slide = async (move) =>
    move.type === 'draw'
      ? tap(move)
      : finger.swipe(await table.pointOnCard(move.card), await table.pointOnPile(move.to));

  await winGame(table, [slide, tap], (x, y) => table.page.touchscreen.tap(x, y));
  expect((await table.events()).filter(({ name }) => name === 'win')).toMatchObject([{ cause: 'player' }]);
});
