import { describe, expect, test } from 'vitest';
import { createSave } from '../src/engine.js';
import { RANKS } from '../src/engine/cards.js';
import { longColumn, NEARLY_WON, OPEN, position } from './support/positions.js';
import { PHONE } from './support/site.js';
import { useSite } from './support/use-site.js';

const { openPosition, openGame } = useSite();
const MOVING = { reducedMotion: 'no-preference' } as const;
const SIDEWAYS = { ...PHONE, viewport: { width: 844, height: 390 } };

describe('always in view', () => {
  test('empty foundations show and announce the base rank, whichever it is', async () => {
    const table = await openGame();
    for (const base of RANKS) {
      await table.call('load', createSave(position({}, { base })));
      const letter = base === 'T' ? '10' : base;
      const name = { A: 'Ace', J: 'Jack', Q: 'Queen', K: 'King' }[base] ?? letter;
      expect(await table.pile('foundation-4').textContent()).toBe(letter);
      expect(await table.pile('foundation-4').ariaSnapshot()).toContain(`Foundation 4, empty, starts with ${name}`);
    }
  });

  test('the faces of the cards, with nothing painted over them', async () => {
    const table = await openPosition(OPEN);
    const before = await table.card('QC').screenshot();
    await table.element.evaluate(({ style }) => style.setProperty('--canfield-court-gold', 'lime'));
    expect((await table.card('QC').screenshot()).equals(before)).toBe(false);
  });

  test('the base rank and the counts, even with no controls', async () => {
    const table = await openPosition(OPEN, 'controls="none"');
    const captions = await table.element.locator('[part="caption"]').allTextContents();
    expect(captions).toEqual(['Base rank 7', 'Reserve 3', 'Waste 3', `Stock ${OPEN.stock.length}`]);
  });

  test('moves, cards home and the redeals that are left', async () => {
    const table = await openPosition({ ...OPEN, rules: { ...OPEN.rules, redeals: 2 }, redealsUsed: 1 });
    await table.card('9S').dblclick({ force: true });
    expect(await table.element.locator('[part="status"]').textContent()).toMatch(
      /Moves 1Foundations 3\/52Time 0:0\dRedeals left 1House rules Custom deal$/,
    );
  });

  test('a face-down card gives its identity away nowhere in the DOM', async () => {
    const table = await openGame();
    const markupOf = async (each) => {
      await table.call('load', createSave(each));
      return table.element.evaluate(({ shadowRoot }) => shadowRoot.querySelector('[part="table"]').innerHTML);
    };
    const swapped = {
      ...OPEN,
      stock: ['KD', ...OPEN.stock.slice(1).toReversed()],
      reserve: ['4C', OPEN.stock[0], '9S'],
    };
    await markupOf(OPEN);
    expect(await markupOf(swapped)).toBe(await markupOf(OPEN));
  });
});

describe('fans', () => {
  /** The cards whose rank or suit is covered, too small to read, or off the table. */
  const unreadable = (table, cards: string[]) =>
    table.element.evaluate(({ shadowRoot }, cards) => {
      const felt = shadowRoot.querySelector('[part="table"]').getBoundingClientRect();
      return cards.filter((card) => {
        const node = shadowRoot.querySelector(`[data-card="${card}"]`);
        const [rank, suit] = [...node.querySelector('.index').children].map((each) => each.getBoundingClientRect());
        const shows = (x, y) => shadowRoot.elementsFromPoint(x, y).find((each) => each.matches('.card')) === node;
        const isWhole = shows(rank.x + rank.width / 2, suit.bottom - 1) && shows(suit.right - 2, suit.bottom - 1);
        return !isWhole || suit.height < 7 || node.getBoundingClientRect().bottom > felt.bottom;
      });
    }, cards);

  test.each([
    [320, 568],
    [390, 844],
    [844, 390],
    [1440, 900],
  ])('at %d×%d the waste and a column of 20 show every rank and suit', async (width, height) => {
    const table = await openPosition(longColumn(20), '', { ...PHONE, viewport: { width, height } });
    await table.call('play', { type: 'draw' });
    const { waste, columns } = (await table.state()).position;
    expect(waste).toHaveLength(3);
    expect(await unreadable(table, [...waste, ...columns[1]])).toEqual([]);
  });

  test('on a phone held sideways, each card of a column of 20 can be tapped', async () => {
    const table = await openPosition(longColumn(20), '', SIDEWAYS);
    for (const card of longColumn(20).columns[1]) {
      const { x, y } = await table.pointOnCard(card);
      await table.page.touchscreen.tap(x, y);
      expect(await table.element.locator('.held').count()).toBe(20 - longColumn(20).columns[1].indexOf(card));
    }
  });

  test('a column of 38 folds, and opens round each card that the keyboard reaches', async () => {
    const table = await openPosition(longColumn(38), '', SIDEWAYS);
    await table.focus();
    await table.page.keyboard.press('2');
    for (const card of longColumn(38).columns[1].toReversed()) {
      expect(await unreadable(table, [card])).toEqual([]);
      await table.page.keyboard.press('ArrowUp');
    }
  });
});

describe('endings', () => {
  test('auto finish names the base rank and the wrap, and the win is told with its buttons', async () => {
    const table = await openPosition(NEARLY_WON, '', MOVING);
    expect(await table.button('Auto finish').getAttribute('title')).toMatch(/from 7, with Ace after King/);
    expect(await table.notice().textContent()).toMatch(/from 7, with Ace after King/);
    await table.button('Auto finish').click();
    expect(await table.notice().textContent()).toContain('You won!');
    expect(await table.speech()).toBe('Auto finish. You won! Review this game, New game');
  });
});

describe('the game in progress', () => {
  test('survives every panel, a turn of the phone and a slip onto New game', { tags: 'slow' }, async () => {
    const table = await openGame('seed="21"', PHONE);
    await table.tap({ type: 'draw' });
    const { position } = await table.state();
    for (const entry of ['How to play', 'My games', 'Share', 'Settings', 'Restart']) {
      await table.press('Menu', entry, 'Close');
    }
    await table.page.setViewportSize(SIDEWAYS.viewport);
    await table.press('New game', 'Rainbow', 'Off', 'Hard', 'Close');
    expect(await table.expectShown()).toMatchObject({ position, moves: 1, seed: '21' });
  });

  test('has a clock that starts at the first move, and rests while the page is hidden', async () => {
    const table = await openGame('seed="21"');
    const { clock } = table.page;
    const setHidden = (hidden) =>
      table.page.evaluate((value) => {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }, hidden);
    await clock.install();
    await clock.pauseAt(Date.now() + 60_000);
    await table.drag({ type: 'draw' });
    await clock.runFor(5000);
    await setHidden(true);
    await clock.runFor(600_000);
    await setHidden(false);
    await clock.runFor(2000);
    expect((await table.state()).elapsedMs).toBe(7000);
    expect(await table.element.locator('time').textContent()).toBe('0:07');
  });

  test('has help that is true to its rules', async () => {
    const table = await openGame('seed="42" draw="1" redeals="2" auto-play="off" build-on-base="forbid"');
    await table.focus();
    await table.page.keyboard.press('?');
    const help = await table.element.getByRole('dialog').textContent();
    for (const fact of [
      'from 9 to 8',
      'turns 1 card at',
      '2 redeals are',
      'No card goes to a foundation',
      'Nothing may be built',
      'hidden cards',
    ]) {
      expect(help).toContain(fact);
    }
  });
});
