import { describe, expect, test } from 'vitest';
import { playedLineOf, winningLineOf } from '../../coach/review/branches.js';
import { DRAW, movesOf, runJob } from '../../coach/testing/games.js';
import { createSave, deal, shuffle, variants } from '../../engine.js';
import { compose } from '../../solver/testing/positions.js';
import { kindsOffered, variantsOffered } from '../../table/text/new-game.js';
import { openPage, WORDS } from '../testing/page.js';
import { useFakeTime } from '../testing/time.js';

useFakeTime();

/** The Ace of hearts fits on the 2 of clubs, but taking it shifts the stock. */
const SHIFTY = { ...compose({}, '4', '|3D 3S 3H AC|2H JH 3C 2D AH|AS KH|QH|2C|2S AD'), redealsUsed: 1 };
const [ACE] = movesOf('AH3');

async function reviewed() {
  const page = await openPage({ game: createSave(SHIFTY) }, undefined, runJob);
  await page.press('play', { move: ACE });
  await page.call('review');
  return { page, mistake: page.snapshot.review.mistakes[0] };
}

describe('practice', () => {
  async function practise(movesFor) {
    const { page, mistake } = await reviewed();
    await page.press('practise', { mistake });
    const verdicts = [];
    for (const move of movesFor(mistake)) {
      await page.press('play', { move });
      await page.runner.answerOf('practice');
      verdicts.push(page.snapshot.lesson.judgement.verdict);
    }
    return { page, verdicts };
  }

  test('runs on to the play that matters', async () => {
    const { page, verdicts } = await practise(({ instead, keyMove }) => instead.slice(0, keyMove + 1));
    expect([verdicts.pop(), ...new Set(verdicts)]).toEqual(['keeps', 'goesOn']);
    expect([page.said, page.state.moves]).toEqual([expect.stringContaining('Yes, that keeps it at 100%.'), 1]);
  });

  test('is not passed by tapping the stock', async () => {
    const { verdicts } = await practise(() => Array(12).fill(DRAW));
    expect(verdicts).not.toContain('keeps');
  });

  test('gives the reason for a wrong answer, also for one that comes later', async () => {
    const { page, verdicts } = await practise(() => [...movesOf('AD0'), ACE]);
    expect(verdicts).toEqual(['goesOn', 'loses']);
    expect(page.said).toMatch(/^No, that leaves 0%, where another move keeps 100%\. It shifted the stock/);
  });
});

test('the played line ends by saying which play is impossible, and the winning line ends in a win', async () => {
  const { page, mistake } = await reviewed();
  const [played, winning] = [playedLineOf(mistake), winningLineOf(page.snapshot.review)];
  await page.press('showBranch', { branch: played, made: played.moves.length });
  expect(page.said).toMatch(/Now impossible: .+\.$/);
  await page.press('showBranch', { branch: winning, made: winning.moves.length });
  expect([page.snapshot.state.status, page.state.moves]).toEqual(['won', 1]);
});

test('Try from here keeps the better line in view until it has been played', async () => {
  const { page, mistake } = await reviewed();
  await page.press('seek', { moves: 0 });
  await page.press('tryAgain');
  await page.press('play', { move: ACE });
  expect(page.snapshot.guide).toMatchObject({ branch: { moves: mistake.instead }, made: undefined });
  await page.press('undo');
  for (const [made, move] of mistake.instead.entries()) {
    expect(page.snapshot.guide.made).toBe(made);
    await page.press('play', { move });
  }
  expect(page.snapshot.guide).toBeUndefined();
});

describe('a deal that only auto-play makes unwinnable', () => {
  test.each(['hint', 'canBeWon'])('is offered again without it, after %s()', async (method) => {
    const page = await openPage({ seed: '10' }, undefined, runJob);
    await page.call(method);
    await page.accept('withoutAutoPlay');
    expect(await page.call('getState')).toMatchObject({
      seed: '10',
      position: deal(shuffle('10'), { autoPlay: 'off' }),
    });
    expect([page.state.assisted, await page.call('canBeWon')]).toEqual([true, 'winnable']);
  });

  test('is only explained where the page fixes the rules', async () => {
    const page = await openPage({ seed: '10', controls: 'fixed' }, undefined, runJob);
    await page.call('canBeWon');
    expect(page.notice).toMatchObject({ note: WORDS.text('needsAutoPlayOff'), offers: ['restart'] });
  });
});

describe('New game', () => {
  async function offered(variant, changes) {
    const { snapshot } = await openPage({});
    const { draw, autoPlay } = variants[variant];
    const next = { kind: 'none', variant: variant === 'canfield' ? 'page' : variant, draw, autoPlay, ...changes };
    const { line } = variantsOffered(WORDS, snapshot, next).find(({ value }) => value === next.variant);
    return { line, disabled: kindsOffered(WORDS, snapshot, next).filter(({ isDisabled }) => isDisabled).length };
  }

  test.each([
    ['canfield', {}, /67% of its deals/],
    ['canfield', { draw: 1 }, /91% of its deals/],
    ['canfield', { autoPlay: 'off' }, /88% of its deals/],
    ['rainfall', { draw: 3 }, /^Three times through the stock\.$/],
  ])('says of %s with %j only what holds for those rules', async (variant, changes, line) => {
    expect((await offered(variant, changes)).line).toMatch(line);
  });

  test.each([
    ['casino', 3],
    ['storehouse', 3],
    ['rainbow', 0],
  ])('in %s, withholds %i grades', async (variant, count) => {
    expect((await offered(variant)).disabled).toBe(count);
  });
});
