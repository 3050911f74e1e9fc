import { describe, expect, test } from 'vitest';
import { NEARLY_WON, OPEN, position } from '../../../tests/support/positions.js';
import { play } from '../../engine.js';
import { registerLanguage } from '../../lang/registry.js';
import { Words } from '../../lang/words.js';
import { layOutTable } from '../../table/geometry/layout.js';
import { placeCards } from '../../table/geometry/placement.js';
import { dropTarget } from '../../table/input/targets.js';
import { describeRules } from '../../table/text/rules.js';
import { describeFinish, describeNowhere, describeRefusal } from '../../table/text/speech.js';
import { FIRST_SCREEN } from '../screen.js';
import { react } from './interaction.js';

const layout = layOutTable({ width: 1264, height: 730 }, { hand: 'right' });
const sceneOf = (each) => ({ layout, position: each, placements: placeCards(layout, each) });
const tap = (pile, card, time = 0) => ({ type: 'tap', target: { pile, card }, time });
const move = (card, to) => ({ type: 'move', move: { type: 'play', card, to } });

function resultsOf(inputs, circumstances = {}) {
  let interaction = FIRST_SCREEN.interaction;
  return inputs.map((input) => {
    const reaction = react(interaction, input, OPEN, circumstances);
    ({ interaction } = reaction);
    return reaction.result;
  });
}

describe('with a card held', () => {
  test('a tap on a card that it can go on plays it there', () => {
    expect(resultsOf([tap('waste', '9H'), tap('column-2', 'JD', 900)])[1]).toMatchObject(move('9H', 'column-2'));
  });

  test('a tap on a card that it cannot go on asks for the refusal and picks that card up, and a second tap plays it', () => {
    const taps = [tap('reserve', '9S'), tap('column-2', 'JD', 900)];
    expect(resultsOf([...taps, tap('column-2', 'JD', 1000)])).toMatchObject([
      { type: 'pickedUp', card: '9S' },
      move('9S', 'column-2'),
      move('JD', 'column-3'),
    ]);
    expect(resultsOf([...taps, tap('column-4', undefined, 2000)])[2]).toMatchObject(move('JD', 'column-4'));
  });

  test('a tap on another card of its own column picks that one up, and asks for nothing', () => {
    expect(resultsOf([tap('column-2', 'TC'), tap('column-2', 'JD', 900)])[1]).toEqual({ type: 'pickedUp', card: 'JD' });
  });

  test('the felt below that column, or a key, still asks for the move, so that the refusal says why', () => {
    for (const input of [tap('column-3'), { type: 'press', target: { pile: 'column-3', card: 'QC' } }]) {
      expect(resultsOf([tap('waste', '9H'), input])[1]).toMatchObject(move('9H', 'column-3'));
    }
  });
});

test('a double-tap that drifts along a hint’s target plays the card, and not the hint', () => {
  const taps = [tap('column-2', 'JD'), tap('column-2', 'TC', 150)];
  expect(resultsOf(taps, { hint: move('9H', 'column-2').move })[1]).toMatchObject(move('JD', 'column-3'));
});

test('one tap plays a card where the player has chosen that, but a key still picks it up', () => {
  const press = { type: 'press', target: { pile: 'waste', card: '9H' } };
  expect(resultsOf([tap('reserve', '9S'), tap('column-3', 'QC'), press], { tapMoves: true })).toMatchObject([
    move('9S', 'foundation'),
    { type: 'nowhere' },
    { type: 'pickedUp' },
  ]);
});

test('a tap on a hint’s destination plays it, and a tap elsewhere does not', () => {
  const { move: hint } = move('9H', 'column-2');
  expect(resultsOf([tap('column-2')], { hint })).toMatchObject([{ move: hint }]);
  expect(resultsOf([tap('column-2', 'TC'), { type: 'singleTap' }], { hint })).toMatchObject([
    undefined,
    { move: hint },
  ]);
  expect(resultsOf([tap('column-2', 'JD'), tap('column-2', 'JD', 150)], { hint })).toMatchObject([
    undefined,
    move('JD', 'column-3'),
  ]);
  expect(resultsOf([tap('column-1', 'TS')], { hint })).toMatchObject([{ type: 'pickedUp' }]);
});

test('a drop on the felt below a column plays to it', () => {
  const from = sceneOf(OPEN).placements['9H'];
  const shift = { x: layout.piles['column-1'].x - from.x, y: layout.floor - 40 - from.y };
  const inputs = [
    { type: 'drag', card: '9H' },
    { type: 'drop', pile: dropTarget(sceneOf(OPEN), '9H', shift) },
  ];
  expect(resultsOf(inputs)[1]).toMatchObject(move('9H', 'column-1'));
});

describe('words', () => {
  const refusal = (words, start, card, aim?) => {
    const attempt = move(card, 'foundation').move;
    return describeRefusal(words, start, { move: attempt, reason: play(start, attempt).reason, aim });
  };
  const english = new Words('en');

  test('a refusal names the real fault', () => {
    expect(refusal(english, OPEN, '9H', 'foundation-1')).toBe('That foundation takes only spades.');
    expect(refusal(english, OPEN, '9H', 'foundation-2')).toBe('Each suit starts with the base rank, 7.');
    expect(refusal(english, OPEN, 'JD')).toBe('Cards go to a foundation one at a time.');
    expect(refusal(english, OPEN, '5C')).toBe('That card is covered.');
  });

  test('in a deck of four colours, a refusal names the cards that would do', () => {
    const refused = { move: move('9H', 'column-3').move, reason: 'column-builds-down' };
    expect(describeRefusal(english, OPEN, refused, 4)).toBe('9 of hearts goes on 10 of clubs or 10 of spades.');
  });

  test('a card that could go to an empty column is not said to have nowhere to go', () => {
    const spaced = position({ reserve: '', 'column-1': '', 'column-2': 'QC', 'column-3': '3H', 'column-4': '3D' });
    expect(describeNowhere(english, spaced, 'QC')).toContain('can go only to an empty column');
    expect(describeNowhere(english, OPEN, 'QC')).toBe('Queen of clubs has nowhere to go.');
  });

  test('only a deal that wraps is told of Ace after King', () => {
    const told = (each) => [describeFinish(english, each), describeRules(english, each, {})[0][1]];
    for (const text of told(NEARLY_WON)) expect(text).toContain('Ace after King');
    for (const text of told(position({}, { base: 'A' }))) expect(text).toContain('from Ace to King.');
  });

  test('a site’s own general string also serves for its special cases', () => {
    registerLanguage('nl', { 'card-covered': 'Die kaart is bedekt.' });
    expect(refusal(new Words('nl'), OPEN, 'JD')).toBe('Die kaart is bedekt.');
  });
});
