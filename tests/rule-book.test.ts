// The rule book's own machinery. It needs no browser.
import { describe, expect, test } from 'vitest';
import { EngineDriver } from '../features/drivers/engine.js';
import { Example, STEPS } from '../features/steps/index.js';
import { readDiagram } from '../src/components/canfield-diagram/reading.js';
import { layOut, pictureOf, TAGS } from '../stories/book/picture.js';
import { actionsOf } from '../stories/book/perform.js';
import { readChapter } from '../stories/config/chapters.js';
import { chapterFiles } from '../stories/config/parts.js';

describe('an example fails loudly', () => {
  const saying =
    (kind) =>
    (pattern, ...values) => [STEPS.find((step) => step.pattern === pattern), kind, values];
  const [given, when, then] = ['Context', 'Action', 'Outcome'].map(saying);
  const base = given('the base rank is {rank}', '7');
  const holds = (pile, cards) => given('{pile} holds {cards}', pile, cards.split(' '));
  const move = (card, to) => when('I move {card} to {destination}', card, to);
  const tenAndNine = [holds('column-1', 'TS'), holds('waste', '9H')];

  async function run(...steps) {
    const example = new Example(new EngineDriver());
    for (const step of steps) await example.run(...step);
    example.end();
  }

  test('but not if it is sound', async () => {
    const check = then('{pile} holds {cards}', 'column-1', ['TS', '9H']);
    await expect(run(...tenAndNine, move('9H', 'column-1'), check)).resolves.toBeUndefined();
  });

  test.each([
    ['it moves a card that it did not place', [...tenAndNine, move('9D', 'column-1')], /depends on 9D/],
    ['it builds on a column that it did not describe', [...tenAndNine, move('9H', 'column-2')], /depends on .., which/],
    [
      'filler goes home by itself',
      [
        base,
        given('the game is draw {int}', 1),
        holds('foundation-1', '7S'),
        holds('reserve', 'KD'),
        when('I draw {int} times', 46),
      ],
      /depends on [78]., which/,
    ],
    ['it asks whether filler is stuck', [...tenAndNine, then('the game goes on')], /must say where every card is/],
    ['it asks for a hint among filler', [...tenAndNine, when('I ask for a hint')], /must say where every card is/],
    ['any base rank would take one of its cards', [holds('waste', 'AS 3S 5S 7S 9S JS KS')], /base rank matters here/],
    ['a card of its own would go home at once', [base, holds('column-1', '7H')], /automatic move is pending: 7H/],
    ['its piles are not lawful', [holds('column-1', 'TS 9C')], /9C may not lie on TS/],
    ['it places a card twice', [holds('column-1', 'TS'), holds('column-2', 'TS')], /TS is there twice/],
    ['it describes a pile twice', [holds('column-1', 'TS'), holds('column-1', 'JS')], /column-1 twice/],
    ['the other cards have nowhere to go', [holds('stock', '2C'), holds('waste', '3C')], /no place for/],
    ['a move is refused unexpectedly', [...tenAndNine, move('9H', 'foundation')], /was refused/],
    [
      'a move that should be refused is not',
      [...tenAndNine, move('9H', 'column-1'), then('the move is refused because {reason}', 'card-covered')],
      /was allowed/,
    ],
    [
      'a move is refused for another reason',
      [...tenAndNine, move('9H', 'foundation'), then('the move is refused because {reason}', 'card-covered')],
      /Expected the reason/,
    ],
    ['it sets the table after play has begun', [when('I draw'), base], /cannot be used at this point/],
  ])('if %s', async (_, steps, message) => {
    await expect(run(...steps, when('the cards are dealt'))).rejects.toThrow(message);
  });
});

describe('a picture', () => {
  const figures = chapterFiles()
    .flatMap((file) => readChapter(file).content.rules.flatMap((rule) => rule.figures))
    .filter(({ tags }) => tags.includes(TAGS.picture));
  const named = (name: string) => pictureOf(figures.find(({ cases }) => cases[0].name.startsWith(name)));
  const toldIn = ({ drawings }) => drawings.map(({ label, caption, marks }) => [label, caption, marks]);

  test('has a frame for every move of its example, and a diagram can draw each', async () => {
    expect(figures.length).toBeGreaterThan(80);
    for (const figure of figures) {
      const { title, drawings } = await pictureOf(figure);
      const moves = drawings.filter(({ label }) => label === 'You' || label === 'Refused');
      expect(moves, title).toHaveLength(figure.cases[0].steps.flatMap(actionsOf).length);
      const faults = drawings.flatMap((each) => readDiagram({ ...each, reveal: each.reveal.join(' ') }).faults);
      expect(faults, title).toEqual([]);
    }
  });

  test('tells the automatic moves from the player’s, and ends where an undo leaves the cards', async () => {
    const picture = await named('The refill and the auto-play go back');
    expect(toldIn(picture)).toEqual([
      ['You', 'move Q♠ to column 2', 'QS>2'],
      ['By itself', '2♦ fills column 1', '2D>1'],
      ['By itself', '7♥ goes home', '7H>home'],
      ['By itself', '8♠ goes home', '8S>home'],
      ['You', 'undo', ''],
      ['Then', 'the table is as it was at the start', ''],
    ]);
    expect(picture.drawings.at(-1).position).toBe(picture.drawings[0].position);
  });

  test('of a refused move shows the card, even if it is face down, and says why', async () => {
    const picture = await named('A card further down');
    expect(toldIn(picture)).toEqual([['Refused', 'the card is face down', '4C>2']]);
    expect([picture.drawings[0].reveal, picture.notes]).toEqual([['reserve'], ['Face-down cards are shown face up.']]);
  });

  test('leaves out the piles that its example does not touch', async () => {
    const { drawings } = await named('A card further down');
    expect(layOut(drawings[0]).piles.map(({ pile }) => pile)).toEqual(['reserve', 'column-2']);
  });

  test('of a page’s marks has those marks, and no others', async () => {
    const { drawings } = await named('They go when a card is moved');
    expect(drawings.map(({ marks }) => marks)).toEqual(['7H>1 reserve', '', '7H>1 reserve']);
  });
});
