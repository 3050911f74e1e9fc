// Save version 1 and storage version 1. Every later release must open them: add fixtures, and never edit these.
import { expect, test } from 'vitest';
import { FakeDevice, openPage } from '../../game/testing/page.js';
import { useFakeTime } from '../../game/testing/time.js';

useFakeTime();

const SEEDED_GAME =
  'canfield=1;seed=caf%C3%A9%2034;rules=3,unlimited,base,allow;' +
  'deck=QD8SJC9S4H6H4S9D2H9HQCKCASAHQSQH4D6S3S6D5H3C6CJHKH2D8C7S5CKS5D8H3H8D7HJDTH3DTSKD2SJSTD5S9C4CADTC2C7D7CAC;' +
  'moves=ddd!dddddJS2dddddddddddJD1ddddddd5H4dddddTH2dd9C2dTC1ddd3C0ddddddddddddddd4C0ddddddd3D04D0QH39H1ddddd8C1dd' +
  '3H08H35D0dddddd7S3ddd7D16S14S16H34H0dddd5C0ddddd6C0dddd7C0ddJH2f;at=10;ms=83250;assisted=1;end';

const GIVEN_POSITION =
  'canfield=1;rules=1,2,off,forbid;table=7,1,5D,5S6S,6D,7C8C9CTCJCQCKCAC2C3C4C,7D8D9DTDJDQDKDAD2D3D4D,' +
  '7H8H9HTHJHQHKHAH2H3H,7S8S9STSJSQSKSAS2S3S4S,6H5C,6C,5H,4H;moves=;at=0;ms=0;assisted=0;end';

const RULES = '"rules":{"draw":3,"redeals":"unlimited","autoPlay":"base","buildOnBase":"allow"}';
const STORAGE = {
  'canfield-game:my%20site:game': `{"version":1,"source":"random","day":null,"id":"k7m2xq9dw4ha","started":true,"tag":"3,unlimited,base,allow;;","movedAt":1798200000000,"save":"${SEEDED_GAME}"}`,
  'canfield-game:my%20site:settings':
    '{"version":1,"choices":{"hand":{"chosen":"left","over":"right"},"theme":{"chosen":"dark","over":"auto"}}}',
  'canfield-game:my%20site:result:a2b3c4d5e6f7': `{"version":1,"outcome":"lost",${RULES},"moves":12,"elapsedMs":30000,"endedAt":1798100000000}`,
  'canfield-game:my%20site:result:g8h9i2j3k4m5': `{"version":1,"outcome":"solved",${RULES},"moves":90,"elapsedMs":60000,"endedAt":1798100001000}`,
  'canfield-game:my%20site:result:n6p7q8r9s2t3': `{"version":1,"outcome":"won",${RULES},"moves":131,"elapsedMs":412000,"endedAt":1798100002000}`,
};

const SEEDED_STATE = {
  seed: 'café 34',
  position: { base: 'A', columns: [['QS'], ['QH', 'JS'], ['4D'], ['6S']], foundations: [['AH'], ['AS', '2S'], [], []] },
  moves: 10,
  elapsedMs: 83_250,
  canRedo: true,
  assisted: true,
};

test('a seeded save opens, with its redo, its auto finish and the move that the solver played', async () => {
  const page = await openPage();
  await page.call('load', SEEDED_GAME);
  expect(page.state).toMatchObject(SEEDED_STATE);
  expect(await page.call('save')).toBe(SEEDED_GAME);
  while (page.state.moves > 3) await page.press('undo');
  expect(page.snapshot.playedBySolver).toBe(true);
  while (page.state.canRedo) await page.call('step', 'redo');
  expect(page.state).toMatchObject({ status: 'won', moves: 117 });
  await page.call('step', 'undo');
  expect(page.state.canFinish).toBe(true);
});

test('a save of a given position opens', async () => {
  const page = await openPage();
  await page.call('load', GIVEN_POSITION);
  expect(page.state).toMatchObject({ seed: null, moves: 0, canRedo: false, assisted: false });
  expect(page.state.position).toMatchObject({
    rules: { draw: 1, redeals: 2, autoPlay: 'off', buildOnBase: 'forbid' },
    base: '7',
    redealsUsed: 1,
    stock: ['5D'],
    waste: ['5S', '6S'],
    reserve: ['6D'],
    columns: [['6H', '5C'], ['6C'], ['5H'], ['4H']],
  });
  expect(await page.call('save')).toBe(GIVEN_POSITION);
});

test('a stored game, settings and results open', async () => {
  const page = await openPage({ storageKey: 'my site' }, new FakeDevice(STORAGE));
  expect(page.state).toMatchObject(SEEDED_STATE);
  expect(page.snapshot.settings).toMatchObject({ hand: 'left', theme: 'dark' });
  expect(await page.statistics()).toMatchObject([
    { played: 3, won: 1, currentStreak: 1, bestTimeMs: 412_000, fewestMoves: 131 },
  ]);
  await page.press('newGame');
  expect(await page.statistics()).toMatchObject([{ played: 4, currentStreak: 0 }]);
  expect(page.errors()).toEqual([]);
});
