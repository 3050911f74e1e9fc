import { describe, expect, test } from 'vitest';
import { LOST_BY_A_MISTAKE } from '../../../tests/support/positions.js';
import { MAX_REVIEWED_MOVES } from '../../coach/review/review.js';
import { deal, shuffle, variants } from '../../engine.js';
import { FakeDevice, openPage } from '../testing/page.js';
import { useFakeTime } from '../testing/time.js';

const NEARLY_LOST = LOST_BY_A_MISTAKE.replace('at=81', 'at=40');

useFakeTime();

describe('graded deals', () => {
  test('an untouched one comes back, unless the page now asks for another grade', async () => {
    const device = new FakeDevice();
    const visit = async (difficulty) => {
      const page = await openPage({ storageKey: 'k', difficulty }, device);
      await page.close();
      return page.state.seed;
    };
    const seeds = [await visit('any'), await visit('easy'), await visit('easy'), await visit('hard')];
    expect(seeds).toEqual([seeds[0], expect.stringMatching(/^e-/), seeds[1], expect.stringMatching(/^h-/)]);
  });

  test('the player’s grade implies winnable deals, and choosing any deal ends it', async () => {
    const page = await openPage({});
    await page.deal({ kind: 'hard' });
    expect([page.snapshot.settings.winnable, page.state.seed]).toEqual([true, expect.stringMatching(/^h-/)]);
    await page.deal({ kind: 'none' });
    expect(page.snapshot.settings).toMatchObject({ winnable: false, difficulty: 'any' });
  });
});

test('where no winnable deal is found, an unproved one is dealt, and both the page and the table are told', async () => {
  const page = await openPage({ seed: '1', difficulty: 'easy', ...variants.casino }, undefined, async () => undefined);
  await page.press('newGame');
  expect(page.errors()).toMatchObject([{ code: 'no-winnable-deal' }]);
  expect(page.snapshot.isUnproved).toBe(true);
  expect(page.state.position).toEqual(deal(shuffle(page.state.seed), variants.casino));
});

test.each([
  ['on', 'fair'],
  ['off', 'off'],
])('under hints="%s", a player who chooses fair hints has %s', async (hints, inForce) => {
  const page = await openPage({ hints });
  await page.choose('hints', 'fair');
  expect(page.snapshot.settings.hints).toBe(inForce);
});

test('a page’s fair hints cannot be turned into those that see all', async () => {
  const page = await openPage({ hints: 'fair' });
  await page.choose('hints', 'on');
  expect([page.snapshot.settings.hints, page.snapshot.choosable.includes('hints')]).toEqual(['fair', false]);
});

describe('a review', () => {
  /** Stands in for the solver, whose own answers are tested beside it. */
  const answers = async ({ type, stretch }) => {
    if (type === 'hindsight') return { deal: 'winnable', loss: null };
    if (!stretch) return { verdict: 'unknown' };
    return { figures: Array(stretch.moves.length + 1).fill({ mean: stretch.unseen.length, margin: 0 }), mistakes: [] };
  };
  const open = (attributes) => openPage({ game: NEARLY_LOST, ...attributes }, undefined, answers);

  test('covers the moves made, and the whole of a replay, which it does not mark', async () => {
    const [played, watched] = [await open(), await open({ replay: true })];
    const reviews = [await played.call('review'), await watched.call('review')];
    expect(reviews.map(({ chances }) => chances.length)).toEqual([41, 82]);
    expect([played.state.assisted, watched.state.assisted]).toEqual([true, false]);
  });

  test('that is stopped goes on from where it was, and counts as one hint', async () => {
    const whole = await (await open()).call('review');
    const page = await openPage({ game: NEARLY_LOST }, undefined, async (job) => {
      if (job.stretch?.unseen.length < 20 && page.snapshot.review.stage === 'running' && !stops++)
        page.runner.send({ type: 'stopReview' });
      return answers(job);
    });
    let stops = 0;
    expect(await page.call('review')).toBeNull();
    expect(page.snapshot.review.chances).toEqual(whole.chances.filter((unseen) => unseen >= 20));
    expect([await page.call('review'), page.state.counts.hints]).toEqual([whole, 1]);
  });

  test('of a game that is only watched becomes help if the player then goes on with it', async () => {
    const page = await open();
    await page.ask({ replay: true });
    await page.call('review');
    await page.ask({ replay: false });
    expect(page.state.assisted).toBe(false);
    await page.press('undo');
    expect(page.state.assisted).toBe(true);
  });

  test('counts as a hint in a stuck game whose stock has not been seen', async () => {
    const page = await openPage({ seed: '2026-12-20' }, undefined, answers);
    await page.call('review');
    expect(page.state).toMatchObject({ status: 'stuck', assisted: true, counts: { hints: 1 } });
  });

  test('judges each move with the cards that undone moves had shown by then', async () => {
    const page = await openPage({ seed: '21' }, undefined, answers);
    await page.draw(3);
    for (let undos = 0; undos < 2; undos++) await page.press('undo');
    await page.draw();
    expect((await page.call('review')).chances).toEqual([45, 36, 36]);
  });

  test('keeps its findings while the game is played on, and opens them again for nothing', async () => {
    const page = await open();
    const { chances } = await page.call('review');
    await page.press('seek', { moves: 5 });
    await page.press('tryAgain');
    await page.draw();
    expect(page.snapshot).toMatchObject({ review: undefined, hasEarlierReview: true });
    await page.press('reopenReview');
    expect([page.snapshot.review.chances, page.snapshot.replay.length, page.state.counts.hints]).toEqual([
      chances,
      40,
      1,
    ]);
    expect((await page.call('review')).chances).toHaveLength(7);
    await page.press('newGame');
    expect(page.snapshot.hasEarlierReview).toBe(false);
  });

  test('keeps its findings while another tab plays the game on, and not once that starts another', async () => {
    const device = new FakeDevice();
    const openTab = () => openPage({ storageKey: 'k', seed: '21' }, device, answers);
    const [page, other] = [await openTab(), await openTab()];
    await page.draw(3);
    const { chances } = await page.call('review');
    await other.draw();
    expect(page.snapshot).toMatchObject({ state: { moves: 4 }, hasEarlierReview: true });
    await other.press('undo');
    expect([(await page.call('review')).chances, page.state.counts.hints]).toEqual([chances, 1]);
    await other.press('newGame');
    expect([page.state.moves, page.snapshot.hasEarlierReview]).toEqual([0, false]);
  });

  test('offers no second try from a position that the game has turned away from', async () => {
    const page = await openPage({ seed: '21' }, undefined, answers);
    await page.draw(3);
    await page.call('review');
    await page.call('restart');
    await page.press('reopenReview');
    await page.press('seek', { moves: 2 });
    expect(page.snapshot.lookBack).toEqual({ mayTryAgain: false });
  });

  test('goes on when its panel is closed, for the page that is waiting for it', async () => {
    const page = await openPage({ game: NEARLY_LOST }, undefined, async (job) => {
      page.runner.send({ type: 'stopLookingBack' }, 'player');
      return answers(job);
    });
    expect((await page.call('review')).chances).toHaveLength(41);
  });

  test('of a lost game is as free from My games as from its notice', async () => {
    const page = await openPage({ seed: '2026-12-20' }, undefined, answers);
    await page.draw(12);
    await page.takeUp('review');
    expect([page.snapshot.review.moves, page.state.counts.hints]).toEqual([12, 0]);
  });

  test('is closed when the game changes', async () => {
    const page = await open();
    const [review] = [page.call('review'), page.call('step', 'undo')];
    expect([await review, page.snapshot.review]).toEqual([null, undefined]);
  });

  test('looks back without changing the game or telling the page, until the game moves on', async () => {
    const page = await open();
    await page.call('review');
    const save = await page.call('save');
    page.events();
    await page.press('seek', { moves: 5 });
    expect([page.snapshot.state.moves, page.snapshot.replay.length]).toEqual([5, 40]);
    expect([await page.call('save'), page.events()]).toEqual([save, []]);
    await page.press('redo');
    expect([page.snapshot.state.moves, page.snapshot.replay]).toEqual([41, undefined]);
  });

  test('offers no second try where the page allows no undo', async () => {
    const page = await open({ undos: 0 });
    await page.press('seek', { moves: 5 });
    await page.press('tryAgain');
    expect([page.snapshot.lookBack.mayTryAgain, page.state.moves]).toEqual([false, 40]);
  });

  test('of a game past the limit is refused at once', async () => {
    const count = MAX_REVIEWED_MOVES + 1;
    const page = await open({ game: NEARLY_LOST.replace(/moves=.*;at=40/, `moves=${'d'.repeat(count)};at=${count}`) });
    await expect(page.call('review')).rejects.toThrow('A game of 10001 moves is too long to review');
    expect(page.state.assisted).toBe(false);
  });
});
