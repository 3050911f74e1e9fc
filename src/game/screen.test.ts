// What the player is shown and told, from an intent to its sentence.
import { describe, expect, test, vi } from 'vitest';
import { LAST_PASS, LOST_BY_A_MISTAKE, NEARLY_STUCK, NEARLY_WON, OPEN } from '../../tests/support/positions.js';
import { betterLineOf } from '../coach/review/branches.js';
import { createSave } from '../engine.js';
import { bundled } from '../solver/testing/bundled.js';
import { runToEnd } from '../base/slices.js';
import { stepOf } from '../table/text/teaching.js';
import { DRAW, FakeDevice, openPage, visit, WORDS } from './testing/page.js';
import { SlowSolver } from './testing/slow-solver.js';
import { useFakeTime } from './testing/time.js';

useFakeTime();

const solveQuickly = async (job) => runToEnd(bundled.workOn(job));
const openAt = (position, attributes = {}) => openPage({ game: createSave(position), ...attributes });

describe('a hint', () => {
  test('that is fair does not give away that the unseen stock is of no use', async () => {
    const page = await openPage({ seed: '2026-12-20', hints: 'fair' });
    expect([page.state.status, await page.call('hint')]).toEqual(['stuck', DRAW]);
    expect(page.said).toBe('Hint: draw from the stock. It shows more of the stock.');
  });

  test('that sees all does say so, but only when it is asked', async () => {
    const page = await openPage({ seed: '2026-12-20' });
    await page.draw();
    expect([page.notice, page.said]).toEqual([undefined, expect.stringMatching(/^Drew 3; Waste shows [^.]+\.$/)]);
    expect(await page.call('hint')).toBeNull();
    expect(page.said).toMatch(/^This game cannot be won from here\. Hint anyway/);
    await page.accept('hintAnyway');
    expect(page.said).toBe('Hint: draw from the stock.');
  });

  test('in a game that is proved lost says so, and offers the way back', async () => {
    const page = await openPage({ game: LOST_BY_A_MISTAKE.replace('at=81', 'at=40') }, undefined, solveQuickly);
    await page.call('hint');
    expect(page.said).toBe('This game cannot be won from here. Hint anyway, Back to a winnable position');
    await page.accept('goBack');
    expect([page.state.moves, page.notice.text]).toEqual([36, 'Went back 4 moves. This game can be won from here.']);
  });

  test('from a known line is dropped too, if a change gets in first', async () => {
    const page = await openPage({ seed: '21' });
    await page.call('play', await page.call('hint'));
    expect(await Promise.all([page.call('hint'), page.call('step', 'undo')])).toEqual([null, true]);
    expect(page.screen.hint).toBeUndefined();
  });
});

describe('the solver’s answer', () => {
  test('is "not sure" when it cannot tell, and a hint still shows a move', async () => {
    const page = await openPage({ seed: '21' }, undefined, async () => ({ verdict: 'unknown' }));
    await page.call('canBeWon');
    expect(page.said).toMatch(/^Not sure/);
    expect(await page.call('play', await page.call('hint'))).toMatchObject({ ok: true });
  });

  test('is withdrawn when the page turns hints off', async () => {
    const page = await openPage({ seed: '21' });
    await page.call('canBeWon');
    expect(page.said).toBe('Yes, this game can still be won. Watching to the end counts as a game lost. Watch it won');
    await page.ask({ hints: 'off' });
    expect(page.notice).toBeUndefined();
  });
});

test('a slow deal is announced, and so is its stopping', async () => {
  const page = await openPage({ seed: '21' }, undefined, new SlowSolver().run);
  await page.deal({ kind: 'hard' });
  await vi.advanceTimersByTimeAsync(250);
  expect(page.said).toBe('Dealing… Stop');
  await page.press('stopDealing');
  expect(page.said).toBe('Back to the game.');
});

test('a stuck game says so, until undo frees it', async () => {
  const page = await openAt(NEARLY_STUCK, { sound: 'on' });
  await page.press('input', { input: { type: 'send', card: '8S' } });
  expect([page.notice.text, page.said]).toEqual(Array(2).fill(expect.stringContaining('You are stuck')));
  await page.press('undo');
  expect([page.notice, page.sounds]).toEqual([undefined, ['move', 'undo']]);
});

test('a bad game is named on the table and to the page', async () => {
  const page = await openPage({ seed: '21', game: createSave(OPEN).slice(0, -10) });
  expect(page.notice.text).toMatch(/^This game cannot be opened\. .+/);
  expect([page.errors(), page.state.seed]).toMatchObject([[{ code: 'bad-attribute', attribute: 'game' }], '21']);
});

test('the table says why the page’s move was refused, but only a player hears that there is nothing to undo', async () => {
  const page = await openAt(OPEN);
  await page.call('play', { type: 'play', card: OPEN.stock[0], to: 'foundation' });
  await page.call('step', 'undo');
  expect(page.notice.text).toBe('That card is face down.');
  await page.press('undo');
  expect(page.notice.text).toBe('Nothing to undo.');
});

test('marks that are cleared and set again in one go show at the position on the table', async () => {
  const page = await openPage({ seed: '21', marks: 'reserve' });
  await page.draw();
  expect(page.snapshot.commentary.marks).toEqual([]);
  page.runner.set('marks', null);
  await page.ask({ marks: 'reserve' });
  expect(page.snapshot.commentary.marks).toEqual([{ from: 'reserve' }]);
});

describe('a review', () => {
  test('closes when the page changes the game under it', async () => {
    const page = await openPage({ game: createSave(LAST_PASS) }, undefined, new SlowSolver().run);
    expect(await Promise.all([page.call('review'), page.call('play', DRAW)])).toMatchObject([null, { ok: true }]);
    expect(page.snapshot.review).toBeUndefined();
  });

  test('says each step back through a better line', async () => {
    const page = await openPage({ game: LOST_BY_A_MISTAKE }, undefined, solveQuickly);
    await page.call('review');
    const [mistake] = page.snapshot.review.mistakes;
    await page.press('showBranch', { branch: betterLineOf(mistake), made: mistake.instead.length });
    const said = [];
    while (page.snapshot.lesson) {
      const { type, ...details } = stepOf(WORDS, page.snapshot, -1);
      await page.press(type, details);
      said.push(page.said);
    }
    expect(said.length).toBeGreaterThan(1);
    expect(said.pop()).toMatch(`Move ${mistake.move - 1} of 81.`);
    for (const sentence of said) expect(sentence).toMatch(/^Undone/);
  });
});

describe('a panel', () => {
  test('is not needed for a new game after one that is over', async () => {
    const page = await openAt(NEARLY_WON);
    await page.press('finish');
    await page.press('offerNewGame');
    expect([page.state.moves, page.screen.panel]).toEqual([0, undefined]);
  });

  test('of My games lists the games of a storage key that changes under it', async () => {
    const device = new FakeDevice();
    await visit(device, {}, 2);
    const page = await openPage({ storageKey: 'guest' }, device);
    expect((await page.overview()).games).toEqual([]);
    await page.ask({ storageKey: 'k' });
    await page.call('getState');
    expect(page.screen.panel.overview.games).toMatchObject([{ attempt: { moves: 2 } }]);
  });

  test('of Share forgets its text when another panel takes its place', async () => {
    const page = await openPage({ seed: '21' });
    await page.paste('42');
    for (const name of ['help', 'share']) await page.call('showPanel', name);
    await page.press('openPasted');
    expect([page.screen.panel.text, page.state.seed]).toEqual(['', '21']);
  });

  test('of Share opens text on an Enter that comes before it has been read, unless it is then changed', async () => {
    const page = await openPage({ seed: '21' });
    const hurry = (...steps) => {
      for (const text of steps) page.runner.send(text ? { type: 'paste', text } : { type: 'openPasted' }, 'player');
      return page.device.settle();
    };
    await page.call('showPanel', 'share');
    await hurry('41', null, '43');
    expect([page.said, page.state.seed]).toEqual(['Deal 43 · Canfield', '21']);
    await hurry('42', null);
    expect([page.state.seed, page.screen.panel]).toEqual(['42', undefined]);
  });
});

test.each([
  [{ seed: '21', moves: 'draw {see [7H>2}' }, 'need both their [ and their ]'],
  [{ seed: '21', moves: 'draw', replay: true, goal: 'win' }, 'A replay cannot have one.'],
  [{ position: 'columns: 8S, QC' }, 'put / between two columns'],
  [{ position: 'reserve 9C' }, '"reserve" needs a colon after it'],
  [{ position: 'base: 5; reserve 9C; rest: home' }, '"reserve" needs a colon after it'],
])('a mistake in a lesson is shown with its real cause: %j', async (attributes, cause) => {
  const page = await openPage(attributes);
  expect([page.notice.text, page.errors().length]).toEqual([expect.stringContaining(cause), 1]);
});

test('one tap on the card that a hint leads to plays the hint, once no second tap has come', async () => {
  const page = await openPage({ seed: '21' });
  let hint;
  while ((hint = await page.call('hint')).to?.startsWith('column') !== true) await page.call('play', hint);
  const { moves, position } = page.state;
  const card = position.columns[hint.to.at(-1) - 1].at(-1);
  await page.press('input', { input: { type: 'tap', target: { pile: hint.to, card }, time: 0 } });
  expect(page.state.moves).toBe(moves);
  await vi.advanceTimersByTimeAsync(450);
  expect(page.events().findLast(({ name }) => name === 'move')).toMatchObject({ move: hint, cause: 'player' });
});
