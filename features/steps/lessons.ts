import type { Card } from '../../src/engine.js';
import type { Example, StepDefinition } from './example.js';
import { expectSame } from './expect.js';

const inOneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** The attributes of a tag, by the names of their properties. A bare one is `true`. */
export function propertiesIn(tag: string): Record<string, string | true> {
  const attributes = [...tag.replace(/^<\S+/, '').matchAll(/([\w-]+)(?:="([^"]*)")?/g)];
  const propertyOf = (name: string): string => name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
  return Object.fromEntries(attributes.map(([, name, value]) => [propertyOf(name), value ?? true]));
}

const saying = (words: string, isSaid: boolean): StepDefinition => ({
  pattern: `the table ${words} {string}`,
  async check({ example }, text: string) {
    const said = inOneLine(await example.driver.read());
    if (said.includes(text) !== isSaid) throw new Error(`The table says "${said}"`);
  },
});

const pressing = (pattern: string, name: 'tryPuzzleAgain' | 'showSolution'): StepDefinition => ({
  pattern,
  act: async (example: Example) => (await example.table())[name](),
});

/** Positions, moves, marks and goals, as a page writes them. */
export const LESSON_STEPS: StepDefinition[] = [
  {
    pattern: 'a page has this game:',
    arrange(sketch, tag: string) {
      sketch.properties = propertiesIn(tag);
    },
  },
  { pattern: 'the page seeks move {int}', act: async (example, move: number) => (await example.table()).seek(move) },
  pressing('I try the puzzle again', 'tryPuzzleAgain'),
  pressing('I ask for the solution', 'showSolution'),
  {
    pattern: 'I can see {cards} in the reserve',
    check: async ({ example }, cards: Card[]) => expectSame('what shows', await example.driver.seeReserve(), cards),
  },
  {
    pattern: 'I can see one card in the reserve',
    check: async ({ example }) => expectSame('the cards that show', (await example.driver.seeReserve()).length, 1),
  },
  saying('says', true),
  saying('does not say', false),
  {
    pattern: 'the page has heard that the goal was {string}',
    async check({ example }, expected: string) {
      const goals = (await example.driver.heard()).filter(({ name }) => name === 'goal');
      expectSame('the goal', goals.map(({ reached }) => (reached ? 'met' : 'missed')).join(', '), expected);
    },
  },
  {
    pattern: 'no game has been counted',
    check: async ({ example }) => expectSame('the statistics', await example.driver.statistics(), []),
  },
  {
    pattern: 'a page has this diagram:',
    async act(example, tag: string) {
      example.diagram = await example.driver.showDiagram(propertiesIn(tag));
    },
  },
  {
    pattern: 'the diagram reads:',
    recall: (example, text: string) => expectSame('the diagram', example.diagram, inOneLine(text)),
  },
];
