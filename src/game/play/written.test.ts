// Pages that write their own game. The rule book has the plain cases.
import { describe, expect, test, vi } from 'vitest';
import { createSave, parsePosition } from '../../engine.js';
import { DRAW, FakeDevice, openPage, visit } from '../testing/page.js';
import { useFakeTime } from '../testing/time.js';

useFakeTime();

const position = 'base: A; reserve: 6S 7H; columns: 8S / QD; waste: 7D';
const PUZZLE = { position, goal: 'reserve', maxMoves: 2 };
const move = (page, card) => page.press('play', { move: { type: 'play', card, to: 'column-1' } });
const goalsOf = (page) =>
  page.events().flatMap(({ name, reached, cause }) => (name === 'goal' ? [[reached, cause]] : []));

describe('a written game', () => {
  test('ranks after a save and before a deal, and is never the daily deal', async () => {
    const page = await openPage({ position, seed: 'daily', game: createSave(parsePosition('reserve: KD')) });
    expect(page.state.position.reserve).toEqual(['KD']);
    await page.ask({ game: null });
    expect([page.state.position.reserve, page.snapshot.todaysDeal]).toEqual([['6S', '7H'], undefined]);
    await page.ask({ position: null });
    expect(page.state.day).not.toBeNull();
  });

  test('is read under the page’s rules, whichever attribute comes first', async () => {
    const page = await openPage({ position: 'columns: 9S 8S', build: 'suit', moves: 'draw' });
    expect([page.errors(), page.state.position.waste.length]).toEqual([[], 3]);
    await page.ask({ draw: 1 });
    expect(page.state).toMatchObject({ moves: 1, position: { waste: { length: 1 } } });
  });

  test('stays on the table after a mistake, which is reported once and shown until it is mended', async () => {
    const page = await openPage({ position });
    await page.draw();
    await page.ask({ position: 'reserve: 7X' });
    await page.ask({ theme: 'dark' });
    expect(page.errors()).toMatchObject([{ code: 'bad-attribute', attribute: 'position', value: 'reserve: 7X' }]);
    expect([page.state.moves, page.snapshot.badAttribute.attribute]).toEqual([1, 'position']);
    await page.ask({ position });
    expect([page.state.moves, page.snapshot.badAttribute]).toEqual([1, undefined]);
  });

  test.each([
    [{ moves: 'draw' }, /never change/],
    [{ moves: 'draw', seed: 'daily' }, /never change/],
    [{ position, moves: '7H>2' }, /Move 1, 7H>2, is refused \(column-builds-down\)/],
    [{ position, moves: 'finish' }, /Move 1, finish, is refused/],
    [{ maxMoves: 0 }, /unlimited, or a whole number from 1/],
    [{ goal: 'soon' }, /win, reserve, or a card/],
    [{ marks: 'there' }, /Mark 1, "there"/],
  ])('%j is a mistake that the table shows', async (attributes, message) => {
    const page = await openPage(attributes);
    expect(page.errors().map((error) => error.message)).toEqual([page.snapshot.badAttribute.message]);
    expect(page.snapshot.badAttribute.message).toMatch(message);
  });

  test('gives no face-down card away by a mark, and tells the table and the page once', async () => {
    const page = await openPage({ position, marks: '7H 6S' });
    await page.ask({ theme: 'dark' });
    const { commentary, badAttribute } = page.snapshot;
    expect([commentary.marks, badAttribute.message]).toEqual([[], expect.stringMatching(/6S is face down/)]);
    expect(page.errors()).toMatchObject([{ code: 'bad-attribute', attribute: 'marks', message: badAttribute.message }]);
  });

  test('is not begun again when only its spelling or its comments change', async () => {
    const page = await openPage({ position, moves: '{One.} draw' });
    await page.draw();
    await page.ask({ position: position.toLowerCase(), moves: 'DRAW {Two.}' });
    expect(page.state.moves).toBe(2);
  });

  test('comes back as the player left it, and counts for nothing', async () => {
    const device = new FakeDevice();
    await visit(device, { seed: '21', moves: 'draw' }, 2);
    const page = await openPage({ seed: '21', moves: 'draw', storageKey: 'k' }, device);
    expect(page.state.moves).toBe(3);
    await page.call('newGame');
    expect(await page.statistics()).toEqual([]);
  });
});

describe('a replay', () => {
  const REPLAY = { seed: '21', moves: 'draw draw draw', replay: true };

  test.each([
    [2, 2],
    [99, 3],
  ])('with at=%i opens at move %i, with its marks', async (at, moves) => {
    const page = await openPage({ ...REPLAY, at, marks: 'waste' });
    expect([page.state.moves, page.snapshot.commentary.marks.length]).toEqual([moves, 1]);
    await page.call('seek', 0);
    expect([page.state.moves, page.snapshot.commentary.marks.length]).toEqual([0, 0]);
  });

  test.each([4, -1, 1.5, '1', undefined])('refuses to seek move %j', async (moves) => {
    await expect((await openPage(REPLAY)).call('seek', moves)).rejects.toThrow(/whole number from 0 to 3/);
  });

  test('tells the page of a comment that marks a face-down card, when it comes to that comment', async () => {
    const page = await openPage({ position, moves: 'draw {Look. [6S]}', replay: true });
    expect(page.errors()).toEqual([]);
    await page.call('seek', 1);
    expect(page.errors()).toMatchObject([{ attribute: 'moves', message: expect.stringMatching(/6S is face down/) }]);
  });

  test('that plays by itself waits while a comment is read', async () => {
    const page = await openPage({ ...REPLAY, moves: `draw draw {${'word '.repeat(20)}} draw` });
    await page.press('togglePlaying');
    const movesAfter = (ms) => vi.advanceTimersByTimeAsync(ms).then(() => page.state.moves);
    expect([await movesAfter(1000), await movesAfter(4000), await movesAfter(3000)]).toEqual([2, 2, 3]);
  });

  test('is the only place to seek', async () => {
    await expect((await openPage({ seed: '21' })).call('seek', 0)).rejects.toThrow(/only in a replay/);
  });
});

describe('a puzzle', () => {
  test('is open again after an undo, and tells the page each outcome and who brought it about', async () => {
    const page = await openPage(PUZZLE);
    await move(page, '7H');
    await page.call('play', DRAW);
    await page.press('undo');
    await move(page, '6S');
    page.runner.send({ type: 'ask', question: 'solution' }, 'player');
    await page.runner.answerOf('question');
    await page.watch();
    expect(goalsOf(page)).toEqual([
      [false, 'script'],
      [true, 'player'],
      [true, 'solver'],
    ]);
    for (const step of ['undo', 'redo']) await page.press(step);
    expect(goalsOf(page)).toEqual([[true, 'solver']]);
    expect(page.state.assisted).toBe(true);
  });

  test('gives no hint that leads away from its goal', async () => {
    const page = await openPage(PUZZLE);
    await move(page, '7D');
    expect(await page.call('hint')).toBeNull();
    expect(page.notice.text).toBe('The goal cannot be reached from here.');
  });

  test('that comes back solved tells the page so', async () => {
    const device = new FakeDevice();
    const first = await openPage({ ...PUZZLE, storageKey: 'k' }, device);
    for (const card of ['7H', '6S']) await move(first, card);
    await first.close();
    expect(goalsOf(await openPage({ ...PUZZLE, storageKey: 'k' }, device))).toEqual([[true, 'restore']]);
  });

  test('has fixed controls and hints that aim at it, and none once it is over', async () => {
    const page = await openPage({ ...PUZZLE, hints: 'fair' });
    expect(page.snapshot.settings).toMatchObject({ controls: 'fixed', hints: 'on' });
    expect(page.snapshot.choosable).not.toContain('hints');
    for (const card of ['7H', '6S']) await page.press('play', { move: { ...(await page.call('hint')), card } });
    expect([page.snapshot.puzzle.status, await page.call('hint')]).toEqual(['met', null]);
  });

  test('hints at auto finish where only that is in time', async () => {
    const page = await openPage({ position: 'base: A; columns: KS / KH; rest: home', goal: 'win', maxMoves: 1 });
    expect([await page.call('hint'), page.notice.text]).toEqual([null, 'Hint: press Auto finish.']);
  });

  test('is not set on other cards when its own have a mistake', async () => {
    const page = await openPage({ ...PUZZLE, position: 'reserve: 7X', marks: 'stock' });
    expect(page.snapshot).toMatchObject({ puzzle: undefined, commentary: { marks: [] } });
  });

  test('keeps the player’s moves if it has no solution', async () => {
    const page = await openPage({ ...PUZZLE, maxMoves: 1 });
    await page.draw();
    page.runner.send({ type: 'ask', question: 'solution' }, 'player');
    expect((await page.runner.answerOf('question')).answer.solution).toBe('none');
    expect(page.state.moves).toBe(1);
  });

  test('from a whole deal is solved by way of the solver’s win', { tags: 'slow' }, async () => {
    const page = await openPage({ seed: '21', goal: 'reserve' });
    page.runner.send({ type: 'ask', question: 'solution' }, 'player');
    await page.runner.answerOf('question');
    await page.watch();
    expect([page.snapshot.puzzle.status, page.state.status]).toEqual(['met', 'playing']);
  });

  test('does not follow the player to other cards', async () => {
    const page = await openPage({ ...PUZZLE, marks: 'stock', moves: '{Hello.}' });
    await page.call('newGame');
    expect(page.snapshot).toMatchObject({ puzzle: undefined, commentary: { comment: '', marks: [] } });
  });
});
