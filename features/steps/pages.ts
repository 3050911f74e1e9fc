import { readSave } from '../../src/engine.js';
import { dailySeed } from '../../src/solver.js';
import type { Example, StepDefinition } from './example.js';
import { expectSame } from './expect.js';

const reopening = (pattern: string, replay: boolean): StepDefinition => ({
  pattern,
  act: async (example) => example.open({ game: await (await example.table()).save(), replay }),
});

const stepping = (words: string, direction: 1 | -1): StepDefinition[] => [
  { pattern: `I step ${words}`, act: ({ driver }) => driver.step(direction) },
  {
    pattern: `I step ${words} {int} times`,
    async act({ driver }, times: number) {
      for (let done = 0; done < times; done++) await driver.step(direction);
    },
  },
];

const hearingOfWin = (words: string, first: boolean): StepDefinition => ({
  pattern: `the page has heard of a ${words} win`,
  async check({ example }) {
    const wins = (await example.driver.heard()).filter(({ name }) => name === 'win');
    expectSame('whether the last win was the first', wins.at(-1)?.first, first);
  },
});

async function changeDevice(example: Example): Promise<void> {
  const records = await example.driver.exportRecords();
  const { seed } = example.deals[0];
  const driver = await example.open({ seed: seed!, rules: example.sketch.rules, winnable: false });
  await driver.importRecords(records);
  await driver.importRecords(records);
}

function faultOf(save: string): string | undefined {
  try {
    readSave(save);
    return undefined;
  } catch (error) {
    return /is refused/.exec((error as Error).message)?.[0];
  }
}

/** What a page and its server do with the game. */
export const PAGE_STEPS: StepDefinition[] = [
  {
    pattern: 'the page sets {word} to {string}',
    act: async (example, name: string, value: string) => (await example.table()).set(name, value),
  },
  reopening('a page opens my game', false),
  reopening('a page replays my game', true),
  ...stepping('forward', 1),
  ...stepping('back', -1),
  { pattern: 'I try to draw', act: ({ driver }) => driver.tryToDraw() },
  { pattern: 'I take my records to another device, twice', act: changeDevice },

  hearingOfWin('first', true),
  hearingOfWin('repeated', false),
  {
    pattern: 'the page has heard of these changes: {string}',
    async check({ example }, expected: string) {
      const kinds = (await example.driver.heard()).flatMap(({ kind }) => (kind && kind !== 'deal' ? kind : []));
      expectSame('the changes', kinds.join(', '), expected);
    },
  },
  {
    pattern: 'the page has heard of these endings: {string}',
    async check({ example }, expected: string) {
      const outcomes = (await example.driver.heard()).flatMap(({ outcome }) => outcome ?? []);
      expectSame('the endings', outcomes.join(', '), expected);
    },
  },
  {
    pattern: 'I have used {int} hint(s), {int} undo(s) and {int} restart(s)',
    check: ({ counts }, hints: number, undos: number, restarts: number) =>
      expectSame('the counts', counts, { hints, undos, restarts }),
  },
  { pattern: 'my score is {int}', check: ({ score }, expected: number) => expectSame('the score', score, expected) },
  { pattern: 'there is no score', check: ({ score }) => expectSame('the score', score, null) },
  {
    pattern: 'a server reads my save as {int} move(s) of the seed {string}',
    async check({ example, position }, moves: number, seed: string) {
      const read = readSave(await example.driver.save());
      expectSame('what the server reads', [read.at, read.seed, read.position], [moves, seed, position]);
    },
  },
  {
    pattern: 'a server refuses my save with an auto finish added',
    async check({ example }) {
      const forged = (await example.driver.save()).replace(';at=', 'f;at=');
      expectSame('what the server says of the move', faultOf(forged), 'is refused');
    },
  },
  {
    pattern: 'a server finds the same seed for {string}',
    check: ({ seed, position }, date: string) => expectSame('the server’s seed', dailySeed(date, position.rules), seed),
  },
];
