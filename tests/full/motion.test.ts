import { expect, test } from 'vitest';
import { NEARLY_WON, position } from '../support/positions.js';
import { useSite } from '../support/use-site.js';

const { openPosition, openGame } = useSite();
const MOVING = { reducedMotion: 'no-preference' } as const;
/** Moving QS to column 2 refills column 1 with 2D, and then 7H goes home from the reserve. */
const CHAIN = position({ 'foundation-1': '7S', reserve: 'KD 7H 2D', 'column-1': 'QS', 'column-2': 'KH' });

test('a move, its refill and its auto-play are seen one after another', async () => {
  const table = await openPosition(CHAIN, '', MOVING);
  const departures = await table.element.evaluate(async (game) => {
    await game.play({ type: 'play', card: 'QS', to: 'column-2' });
    const animations = game.shadowRoot.getAnimations();
    const cards = ['QS', '2D', '7H'].map((card) => game.shadowRoot.querySelector(`[data-card="${card}"]`));
    const centresAt = (ms) => {
      for (const animation of animations) animation.currentTime = ms;
      return cards.map((card) => card.getBoundingClientRect()).map(({ x, width }) => Math.round(x + width / 2));
    };
    const frames = Array.from({ length: 60 }, (_, frame) => centresAt(frame * 16));
    return cards.map((_, index) => ({
      frame: frames.findIndex((centres) => Math.abs(centres[index] - frames[0][index]) > 5),
      places: new Set(frames.map((centres) => centres[index])).size,
    }));
  });
  const [moved, refilled, home] = departures.map(({ frame }) => frame);
  expect(moved > 0 && moved + 10 < refilled && refilled + 10 < home).toBe(true);
  for (const { places } of departures) expect(places).toBeGreaterThan(8);
});

test('a drawn card shows its back until it has turned, and then its face', async () => {
  const table = await openGame('draw="1" seed="21" auto-play="off"', MOVING);
  await table.page.addStyleTag({ content: 'body { --canfield-back-image: linear-gradient(lime, lime) }' });
  const middleOf = async (pile: string) => {
    const { x, y, width, height } = await table.pile(pile).boundingBox();
    const clip = { x: Math.round(x + width / 2), y: Math.round(y + height / 2), width: 8, height: 8 };
    return (await table.page.screenshot({ clip })).toString('base64');
  };
  const holdAt = (ms: number) =>
    table.element.evaluate(async (game, currentTime) => {
      if (!currentTime) await game.play({ type: 'draw' });
      for (const flight of game.shadowRoot.getAnimations()) Object.assign(flight, { currentTime, playbackRate: 0 });
    }, ms);
  const [back, felt] = [await middleOf('stock'), await middleOf('waste')];
  await holdAt(0);
  expect([await middleOf('stock'), await middleOf('waste')]).toEqual([back, felt]);
  await holdAt(270);
  expect([back, felt]).not.toContain(await middleOf('waste'));
});

test('with reduced motion nothing moves, and the cards that arrived are marked', async () => {
  const table = await openPosition(CHAIN);
  const seen = await table.element.evaluate(async (game) => {
    await game.play({ type: 'play', card: 'QS', to: 'column-2' });
    const marked = [...game.shadowRoot.querySelectorAll('[data-card]')].filter(
      (card) => getComputedStyle(card).outlineStyle !== 'none',
    );
    return {
      animations: game.shadowRoot.getAnimations().length,
      marked: marked.map(({ dataset }) => dataset.card).sort(),
    };
  });
  expect(seen).toEqual({ animations: 0, marked: ['2D', '7H', 'QS'] });
});

test('input during an auto finish is not lost, and loses no card', async () => {
  const table = await openPosition(NEARLY_WON, '', MOVING);
  const [from, to] = [await table.pointOnCard('4S'), await table.pointOnPile('foundation')];
  await table.button('Auto finish').click();
  await table.page.keyboard.press('z');
  await table.dragBetween(from, to);
  await table.settled();
  const { position, moves } = await table.expectShown();
  expect([moves, position.columns[0]]).toEqual([1, ['6S', '5H']]);
});

test('each card that moves has one animation, of transform alone, with no delay', async () => {
  const table = await openPosition(CHAIN, '', MOVING);
  const animations = await table.element.evaluate(async (game) => {
    await game.play({ type: 'play', card: 'QS', to: 'column-2' });
    return game.shadowRoot.getAnimations().map(({ effect }) => {
      const names = Object.keys(Object.assign({}, ...effect.getKeyframes()));
      const properties = names.filter((name) => !/offset|easing|composite/i.test(name));
      return [effect.target.dataset.card, properties, effect.getTiming().delay];
    });
  });
  expect(animations.sort()).toEqual(['2D', '7H', 'KD', 'QS'].map((card) => [card, ['transform'], 0]));
});

test('a card in the air flies on through another move, and turns from where it is if that move is its own', async () => {
  const table = await openPosition(CHAIN, '', MOVING);
  const xs = await table.element.evaluate(async (game) => {
    const card = game.shadowRoot.querySelector('[data-card="QS"]');
    const xs = [];
    const look = () => xs.push(Math.round(card.getBoundingClientRect().x));
    look();
    await game.play({ type: 'play', card: 'QS', to: 'column-2' });
    Object.assign(card.getAnimations()[0], { currentTime: 80, playbackRate: 0 });
    look();
    await game.play({ type: 'draw' });
    look();
    for (let move = 0; move < 2; move++) await game.undo();
    look();
    return xs;
  });
  expect(xs[1]).toBeGreaterThan(xs[0] + 20);
  expect(xs.slice(2)).toEqual([xs[1], xs[1]]);
});

test('all the cards wheel before the notice of a win comes in, and any press brings it at once', async () => {
  const table = await openPosition(NEARLY_WON, '', MOVING);
  const seen = () =>
    table.element.evaluate(({ shadowRoot }) => ({
      flying: shadowRoot.getAnimations().filter(({ effect }) => effect.target.dataset.card).length,
      hasNotice: shadowRoot.querySelector('[part="notice"]').getBoundingClientRect().width > 0,
    }));
  await table.element.evaluate(async (game) => {
    await game.finish();
    for (const animation of game.shadowRoot.getAnimations())
      Object.assign(animation, { currentTime: 3000, playbackRate: 0 });
  });
  expect(await seen()).toEqual({ flying: 52, hasNotice: false });
  await table.click({ x: 30, y: 740 });
  expect(await seen()).toEqual({ flying: 0, hasNotice: true });
  await table.expectShown();
});

test('a run glides onto a column that it makes too long for the cards’ size', async () => {
  const columns = 'KS QH JS TH 9S 8H 7S 6H / 5S 4H 3S 2H AS KH / 3D / JC';
  const table = await openGame(`auto-play="off" position="base: A; reserve: 9C 5C; columns: ${columns}"`, MOVING);
  const flying = await table.element.evaluate(async (game) => {
    await game.play({ type: 'play', card: '5S', to: 'column-1' });
    return game.shadowRoot.getAnimations().map(({ effect }) => effect.target.dataset.card);
  });
  expect(flying).toEqual(expect.arrayContaining(['5S', 'KH', '5C']));
});
