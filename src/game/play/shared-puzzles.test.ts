// `reveal`, and each way in which a shared puzzle can arrive. The rule book has the plain cases.
import { describe, expect, test } from 'vitest';
import { readSave } from '../../engine.js';
import { previewOf, sharedIn, shareOf } from '../../table/text/share.js';
import { openPage, WORDS } from '../testing/page.js';
import { useFakeTime } from '../testing/time.js';

useFakeTime();

const position = 'base: A; reserve: 6S 7H; columns: 8S / QD; waste: 7D';
const TERMS = { goal: 'reserve', maxMoves: 2, reveal: 'reserve' };
const move = (page, card) => page.press('play', { move: { type: 'play', card, to: 'column-1' } });
const share = (page, url = null, subject = 'shareDeal') =>
  shareOf(WORDS, sharedIn(page.snapshot), subject, url).address;
const shared = async (url?: string, attributes = { position, ...TERMS }) => share(await openPage(attributes), url);

describe('reveal', () => {
  test('lets a covered card be marked, and calls it covered', async () => {
    const page = await openPage({ position, reveal: ' Reserve ', marks: '6S' });
    expect([page.errors(), page.snapshot.commentary.marks.length]).toEqual([[], 1]);
    await move(page, '6S');
    expect(page.notice.text).toBe('That card is covered.');
  });

  test.each([
    [{ seed: '21', reveal: 'reserve' }, 'It needs a position.'],
    [{ position, reveal: 'stock' }, 'A game can reveal only its reserve.'],
  ])('shows nothing with %o, and says why', async (attributes, cause) => {
    const page = await openPage(attributes);
    expect([page.snapshot.terms.reveal, page.errors().length]).toEqual([undefined, 1]);
    expect(page.notice.text).toContain(cause);
  });
});

describe.each([
  ['a save', null],
  ['a link', 'https://example.com/?game={game}'],
])('a puzzle that is shared as %s', (_, url) => {
  test('keeps its terms through open(), a reload, a restart and being passed on', async () => {
    const text = await shared(url);
    let page = await openPage({ seed: 'daily', storageKey: 'k' });
    await page.call('open', text);
    await move(page, '7H');
    page = await page.reload();
    expect([page.snapshot.terms, page.snapshot.puzzle.movesLeft]).toEqual([{ ...TERMS, start: 0 }, 1]);
    await page.call('restart');
    expect(share(page, url)).toBe(text);
  });

  test('keeps them in `game`, also on a page with another puzzle', async () => {
    const page = await openPage({ position: 'reserve: KD', goal: 'KD', maxMoves: 1, game: await shared(url) });
    await move(page, '7H');
    await move(page, '6S');
    expect(page.events().filter(({ name }) => name === 'goal')).toMatchObject([{ reached: true, cause: 'player' }]);
  });

  test('names its goal in Share’s field', async () => {
    const { readings } = await (await openPage()).paste(await shared(url));
    expect(previewOf(WORDS, readings[0]).detail).toBe('Goal: empty the reserve.');
  });

  test.each([{ goal: 'TD' }, { goal: 'win', maxMoves: 99 }])('can be a seed’s deal with %o', async (terms) => {
    const page = await openPage({ game: await shared(url, { seed: '21', ...terms }) });
    expect(page.snapshot.terms).toEqual({ ...terms, start: 0 });
    expect(page.state.position).toEqual((await openPage({ seed: '21' })).state.position);
  });
});

test('the same cards with another goal are another game', async () => {
  const page = await openPage({ storageKey: 'k' });
  await page.call('open', await shared());
  await move(page, '7H');
  await page.call('open', await shared(null, { position, goal: '7D' }));
  expect([page.snapshot.puzzle.goal, page.state.moves]).toEqual(['7D', 0]);
});

test('save() holds the cards alone, since the page has the goal', async () => {
  expect(await (await openPage({ position, ...TERMS })).call('save')).not.toMatch(/;(goal|limit|reveal)=/);
});

test.each([
  ['goal=reserve', 'goal=11S', 'there is no goal "11S"'],
  ['limit=2', 'limit=two', '"limit" cannot be "two"'],
  ['reveal=reserve', 'reveal=stock', '"stock" cannot be revealed'],
])('a save with %s changed to %s is refused', async (field, damaged, fault) => {
  const save = (await shared()).replace(field, damaged);
  expect(() => readSave(save)).toThrow(fault);
});
